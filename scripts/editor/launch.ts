import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startProcess, waitForOutput, type Child } from './processes';
import type { Profile } from './profile';

export interface CodeServer {
  child: Child;
  origin: string;
  password: string;
  /** The address of the workspace. `paths` holds start-up options that name a file, such as `extensionTestsPath`. */
  address(paths?: Record<string, string>): string;
}

/** Chromium and Electron refuse to start as root with their sandbox on. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

const profileFlags = ({ userData, extensions, trusted }: Profile): string[] => [
  `--user-data-dir=${userData}`,
  `--extensions-dir=${extensions}`,
  '--disable-telemetry',
  ...(trusted ? ['--disable-workspace-trust'] : []),
];

/** The archive's index goes with the profile too. */
const cacheOf = ({ root }: Profile): Record<string, string> => ({ SGF_CACHE_DIR: join(root, 'cache') });

export function startDesktop(program: string, profile: Profile, args: string[], variables = {}): Child {
  const quiet = ['--disable-updates', '--skip-welcome', '--skip-release-notes'];
  const child = startProcess(
    program,
    [...SANDBOX_FLAGS, ...profileFlags(profile), ...quiet, profile.workspace, ...args],
    { ...cacheOf(profile), ...variables },
  );
  child.stdout.pipe(process.stdout);
  child.stderr.pipe(process.stderr);
  return child;
}

/** Serves the profile on a free loopback port, behind a new password. */
export async function startCodeServer(program: string, profile: Profile, variables = {}): Promise<CodeServer> {
  const password = randomBytes(12).toString('hex');
  const config = join(profile.root, 'code-server.yaml');
  writeFileSync(config, JSON.stringify({ auth: 'password', password }));
  const flags = [`--config=${config}`, '--bind-addr=127.0.0.1:0', '--disable-update-check', '--disable-proxy'];
  const child = startProcess(program, [...flags, ...profileFlags(profile)], {
    ...cacheOf(profile),
    ...variables,
    // The build from conda-forge needs the Node that lies beside it.
    PATH: dirname(program) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    // Its logs and sockets go with the profile.
    XDG_DATA_HOME: profile.root,
    XDG_RUNTIME_DIR: profile.root,
    // These would override the password and the port.
    PASSWORD: undefined,
    HASHED_PASSWORD: undefined,
    PORT: undefined,
  });
  const host = await waitForOutput(child, /listening on http:\/\/([\d.:]+)\//);
  const origin = `http://${host}`;
  const remote = (path: string): string => `vscode-remote://${host}${pathToFileURL(path).pathname}`;
  return {
    child,
    origin,
    password,
    address(paths) {
      const payload = paths && JSON.stringify(Object.entries(paths).map(([option, path]) => [option, remote(path)]));
      return `${origin}/?${new URLSearchParams({ folder: profile.workspace, ...(payload && { payload }) })}`;
    },
  };
}
