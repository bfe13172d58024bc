import * as vscode from 'vscode';
import { page, waitUntil } from '../support';
import { clickPoints, playFromEnd } from '../support/play';

describe('Play from Here in the web build', () => {
  it('says that it has no Go engines', async () => {
    await playFromEnd('web-go.sgf', '(;SZ[9])', 'Play Black');
    // VS Code may hold a toast back, but its list has every notification.
    await vscode.commands.executeCommand('notifications.showList');
    await page.locator('.notifications-center').getByText('The web build has no Go engines').first().waitFor();
  });

  it('plays chess against the computer', async () => {
    const { document } = await playFromEnd('web-chess.sgf', '(;GM[3])', 'Play White');
    await clickPoints('e2', 'e4');
    await waitUntil(() => /^\(;GM\[3\]PB\[Computer\]PW\[Human\];W\[e2-e4\];B\[..-..\]\)$/.test(document.getText()));
  });
});
