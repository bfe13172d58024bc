import JSZip from 'jszip';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { EXTENSION_PAGE } from '../extension-page';
import { onCleanUp } from './processes';

/** The folders of a throw-away editor. */
export interface Profile {
  root: string;
  userData: string;
  extensions: string;
  /** Where our extension is installed. */
  extension: string;
  workspace: string;
  /** If not, the window opens in Restricted Mode. */
  trusted: boolean;
}

const QUIET_WINDOW = {
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

export function createProfile(settings: Record<string, unknown>, trusted = true): Profile {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'sgf-')));
  onCleanUp(() => rmSync(root, { recursive: true, force: true, maxRetries: 10 }));
  const profile: Profile = {
    root,
    userData: join(root, 'data'),
    extensions: join(root, 'extensions'),
    extension: join(root, 'extensions', `${manifest.publisher}.${manifest.name}-${manifest.version}`),
    workspace: join(root, 'games'),
    trusted,
  };
  mkdirSync(profile.workspace);
  const all = { ...QUIET_WINDOW, 'security.workspace.trust.enabled': !trusted, ...settings };
  write(join(profile.userData, 'User', 'settings.json'), JSON.stringify(all));
  return profile;
}

/**
 * A profile whose window starts with this record and its board. In a browser, a file that the address names would take
 * the place of all tabs at every reload, so the record has the name that VS Code opens in an empty window.
 */
export function createProfileWith(record: Buffer, settings = {}): Profile & { file: string } {
  const profile = createProfile({ ...settings, 'sgf.board.autoOpen': true, 'workbench.startupEditor': 'readme' });
  const file = join(profile.workspace, 'README.sgf');
  write(file, record);
  return { ...profile, file };
}

/** Installs the files that `npm run build` left in the checkout. */
export function installCheckout({ extension }: Profile): void {
  if (!existsSync(manifest.main)) throw new Error(`${manifest.main} is missing: run "npm run build".`);
  for (const path of ['package.json', ...manifest.files]) cpSync(path, join(extension, path), { recursive: true });
  cpSync(EXTENSION_PAGE, join(extension, 'README.md'));
}

/** Installs the contents of the .vsix. */
export async function installPackage({ extension }: Profile): Promise<void> {
  const vsix = `${manifest.name}-${manifest.version}.vsix`;
  if (!existsSync(vsix)) throw new Error(`${vsix} is missing: run "npm run package".`);
  const archive = await JSZip.loadAsync(readFileSync(vsix));
  for (const entry of archive.file(/^extension\//)) {
    write(join(extension, entry.name.slice('extension/'.length)), await entry.async('nodebuffer'));
  }
}

/** Without `main`, VS Code runs the `browser` entry point in a web worker, as vscode.dev does. */
export function keepOnlyWebBuild({ extension }: Profile): void {
  const path = join(extension, 'package.json');
  write(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), main: undefined }));
}

function write(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
