import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from 'playwright-core';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';
import { repositoryPath, testRun } from './run';
import { PATIENCE_MS, waitUntil } from './wait';

export const EXTENSION_ID = `${publisher}.${name}`;

/** The window that the tests run in. It is set before the first test. */
export let page: Page;

const UI_THEMES = { dark: 'vs-dark', light: 'vs', 'high-contrast': 'hc-black', 'high-contrast-light': 'hc-light' };

const originalSettings = new Map<string, unknown>();

export async function connect() {
  const [port] = readFileSync(join(testRun.browserData, 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { artifactsDir: testRun.browserData });
  const [context] = browser.contexts();
  context.setDefaultTimeout(PATIENCE_MS);
  page = await waitUntil(() => context.pages()[0]);
  await page.locator('.monaco-workbench').waitFor();
  await resetWorkbench();
}

/** The content of the visible webview of an extension, such as `vscode.markdown-language-features`. */
export function webviewFrame(extensionId: string) {
  const outer = page.locator(
    `iframe.webview.ready[src*="extensionId=${extensionId}"]:not([src*="purpose=webviewView"]):visible`,
  );
  return outer.contentFrame().frameLocator('#active-frame');
}

export const boardFrame = () => webviewFrame(EXTENSION_ID);

/** Saves the window, or one element, as out/screenshots/NAME.png and returns that path. */
export async function screenshot(name: string, target: Page | Locator = page) {
  const path = repositoryPath(`out/screenshots/${name}.png`);
  await target.screenshot({ path });
  return path;
}

/** Changes a user setting until the test ends. */
export async function setSetting(key: string, value: unknown) {
  const settings = vscode.workspace.getConfiguration();
  if (!originalSettings.has(key)) originalSettings.set(key, settings.inspect(key)?.globalValue);
  await settings.update(key, value, vscode.ConfigurationTarget.Global);
}

/** Changes to the first built-in theme of a kind, until the test ends. Their names differ between versions. */
export async function setTheme(kind: keyof typeof UI_THEMES) {
  const themes: { id: string; uiTheme: string }[] =
    vscode.extensions.getExtension('vscode.theme-defaults')!.packageJSON.contributes.themes;
  await setSetting('workbench.colorTheme', themes.find(({ uiTheme }) => uiTheme === UI_THEMES[kind])!.id);
  await page.locator(`.monaco-workbench.${UI_THEMES[kind]}`).waitFor();
}

/** Drops unsaved edits, closes everything and restores the settings. It runs after every test. */
export async function resetWorkbench() {
  const run = vscode.commands.executeCommand;
  await page.keyboard.press('Escape');
  await run('workbench.action.closeQuickOpen');
  for (const document of vscode.workspace.textDocuments) {
    if (!document.isDirty) continue;
    await vscode.window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await Promise.all(['closeAllGroups', 'closePanel', 'closeSidebar'].map((part) => run(`workbench.action.${part}`)));
  // VS Code shows only three toasts in 800 ms, and nothing tells when that time is over.
  if ((await page.locator('.notification-toast').count()) > 0) await page.waitForTimeout(800);
  await run('notifications.clearAll');
  for (const [key, value] of originalSettings) await setSetting(key, value);
  originalSettings.clear();
}
