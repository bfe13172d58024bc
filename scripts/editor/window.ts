import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { type Editor, findChromium } from './find';
import { type CodeServer, SANDBOX_FLAGS, startCodeServer, startDesktop } from './launch';
import { type Child, startProcess, waitForOutput } from './processes';
import type { Profile } from './profile';

export const DEBUGGING_FLAG = '--remote-debugging-port=0';
export const START_TIMEOUT_MS = 120_000;

const CHROMIUM_FLAGS = [
  '--headless',
  '--window-size=1440,1040',
  '--disable-gpu',
  '--disable-dev-shm-usage',
  '--no-first-run',
  // The rest keep it on loopback.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const browserDataOf = ({ root }: Profile): string => join(root, 'chromium');

/** The first page of a Chromium or an Electron that has just been started with `DEBUGGING_FLAG`. */
async function pageOf(child: Child, { root }: Profile): Promise<Page> {
  const endpoint = await waitForOutput(child, /DevTools listening on (\S+)\s/);
  const [context] = (await chromium.connectOverCDP(endpoint, { artifactsDir: root })).contexts();
  context.setDefaultTimeout(START_TIMEOUT_MS);
  return context.pages()[0] ?? (await context.waitForEvent('page'));
}

/** Starts code-server, and a blank page that is signed in to it. */
export async function startBrowser(
  program: string,
  profile: Profile,
  variables = {},
): Promise<{ server: CodeServer; page: Page }> {
  const flags = [...CHROMIUM_FLAGS, ...SANDBOX_FLAGS, DEBUGGING_FLAG, `--user-data-dir=${browserDataOf(profile)}`];
  const browser = startProcess(findChromium(), [...flags, 'about:blank'], { TMPDIR: profile.root });
  const [server, page] = await Promise.all([startCodeServer(program, profile, variables), pageOf(browser, profile)]);
  await page.request.post(`${server.origin}/login`, { form: { password: server.password }, maxRedirects: 0 });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  return { server, page };
}

/** Opens the record of `createProfileWith` as `npm start` does, in a window that is driven from outside. */
export async function openWindow({ kind, program }: Editor, profile: Profile & { file: string }): Promise<Page> {
  if (kind === 'desktop') return pageOf(startDesktop(program, profile, [DEBUGGING_FLAG, profile.file]), profile);
  const { server, page } = await startBrowser(program, profile);
  await page.goto(server.address());
  return page;
}
