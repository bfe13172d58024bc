import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

export interface Editor {
  kind: 'desktop' | 'code-server';
  program: string;
}

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sgf-tools');

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** An installed desktop VS Code; else code-server, installed if micromamba can; else a downloaded VS Code. */
export async function findEditor(): Promise<Editor> {
  const desktop = findDesktop();
  if (desktop) return { kind: 'desktop', program: desktop };
  const codeServer = onPath('code-server') ?? codeServerFromConda();
  if (codeServer) return { kind: 'code-server', program: codeServer };
  if (!hasDisplay()) throw new Error('There is no display for VS Code. Install code-server, or micromamba to get it.');
  return { kind: 'desktop', program: await downloadAndUnzipVSCode({ cachePath: join(CACHE, 'vscode') }) };
}

export function findChromium(): string {
  const program = firstFile([
    ...['chromium', 'chromium-browser', 'google-chrome'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ]);
  if (!program) throw new Error('Testing in code-server needs chromium or google-chrome on PATH.');
  return program;
}

/** The application itself: the `code` command is a launcher that returns at once. */
function findDesktop(): string | undefined {
  if (!hasDisplay()) return undefined;
  const launcher = onPath('code');
  const home = launcher && dirname(dirname(realpathSync(launcher)));
  // Under WSL, `code` belongs to the VS Code of Windows, which cannot use a profile made of Linux paths.
  const isWindows = process.platform === 'win32';
  const names = isWindows ? ['Code.exe'] : ['code', '../../MacOS/Code', '../../MacOS/Electron'];
  const macApplication = '/Applications/Visual Studio Code.app/Contents/MacOS';
  return firstFile([
    ...(home ? names.map((name) => join(home, name)) : []),
    '/usr/share/code/code',
    '/snap/code/current/usr/share/code/code',
    join(macApplication, 'Code'),
    join(macApplication, 'Electron'),
    isWindows ? join(process.env.LOCALAPPDATA ?? '', 'Programs', 'Microsoft VS Code', 'Code.exe') : undefined,
  ]);
}

function codeServerFromConda(): string | undefined {
  const prefix = join(CACHE, 'code-server');
  const program = join(prefix, 'bin', 'code-server');
  if (existsSync(program)) return program;
  const micromamba = onPath('micromamba');
  if (!micromamba) return undefined;
  console.log(`Installing code-server from conda-forge into ${prefix}`);
  execFileSync(micromamba, ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'code-server'], { stdio: 'inherit' });
  return program;
}

function onPath(name: string): string | undefined {
  return firstFile((process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
}

function firstFile(paths: (string | undefined)[]): string | undefined {
  return paths.find((path) => path && statSync(path, { throwIfNoEntry: false })?.isFile());
}
