// Here the window starts as under `npm start`, with settings that were there before it, and can be reloaded.
import type { Page } from 'playwright-core';

let page: Page;
const board = () => page.locator('iframe.webview.ready:visible').contentFrame().frameLocator('#active-frame');
const toast = (text: string) => page.locator('.notification-toast', { hasText: text }).waitFor();

async function pick(title: string) {
  await page.locator('.quick-input-list .monaco-list-row:visible', { hasText: title }).first().click();
}

async function runCommand(title: string) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${title}`);
  await pick(title);
}

async function play(players: string) {
  await runCommand('SGF: Play from Here');
  await page.locator('.quick-input-title', { hasText: 'Play from Here' }).waitFor();
  await pick(players);
}

describe('Play in a window of its own', () => {
  before(async function () {
    page = await this.openWindow(Buffer.from('(;SZ[9])'), { 'sgf.engine.command': 'from-the-user-settings' });
    await board().locator('[data-board]').waitFor();
  });

  it('runs the engine of the User settings', async () => {
    await play('Play Black');
    await toast('"from-the-user-settings" was not found');
  });

  it('says that a reload has stopped the game', async () => {
    await play('Play both sides');
    await board().getByText('Your move').waitFor();
    await Promise.all([page.waitForEvent('load'), runCommand('Developer: Reload Window')]);
    await toast('The game in README.sgf is stopped, because the window was reloaded');
  });
});
