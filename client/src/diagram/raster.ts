import * as vscode from 'vscode';

type FromPage = { type: 'drawn'; png: Uint8Array } | { type: 'failed'; reason: string };

/** Some browsers let a page write to the clipboard only after a click in it; the button is for those. */
const SCRIPT = `
const host = acquireVsCodeApi();
const image = document.querySelector('img');
const button = document.querySelector('button');
async function run() {
  await image.decode();
  const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
  canvas.getContext('2d').drawImage(image, 0, 0);
  const blob = await canvas.convertToBlob({ type: 'image/png' });
  const png = new Uint8Array(await blob.arrayBuffer());
  if (!button) return host.postMessage({ type: 'drawn', png });
  const copy = () =>
    navigator.clipboard.write([new ClipboardItem({ 'image/png': blob })]).then(
      () => host.postMessage({ type: 'drawn', png }),
      () => (button.hidden = false),
    );
  button.addEventListener('click', copy);
  if (document.hasFocus()) return copy();
  button.hidden = false;
  addEventListener('focus', copy, { once: true });
}
run().catch((error) => host.postMessage({ type: 'failed', reason: String(error) }));
`;

const STYLE = `
body { display: grid; justify-items: center; gap: 12px; padding: 12px }
img { max-width: 100%; max-height: 80vh }
button { padding: 6px 14px; border: 0; color: var(--vscode-button-foreground); background: var(--vscode-button-background) }
`;

function pageFor(svg: string, toClipboard: boolean): string {
  const nonce = crypto.randomUUID();
  return `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">${STYLE}</style></head><body>
<img alt="The diagram" src="data:image/svg+xml,${encodeURIComponent(svg)}">
${toClipboard ? '<button hidden>Copy Picture</button>' : ''}
<script nonce="${nonce}">${SCRIPT}</script></body></html>`;
}

/**
 * An extension has neither a canvas nor a clipboard for pictures, so a webview opens for a moment to draw the PNG.
 * Gives `undefined` if the user closes it first.
 */
export function rasterise(svg: string, { toClipboard = false } = {}): Promise<Uint8Array | undefined> {
  // By its number, because `ViewColumn.Active` would pass over the board's locked group.
  const { viewColumn } = vscode.window.tabGroups.activeTabGroup;
  const panel = vscode.window.createWebviewPanel('sgf.picture', 'Diagram', viewColumn, {
    enableScripts: true,
    retainContextWhenHidden: true,
    localResourceRoots: [],
  });
  return new Promise((resolve, reject) => {
    panel.onDidDispose(() => resolve(undefined));
    panel.webview.onDidReceiveMessage(async (reply: FromPage) => {
      // A webview that closes while it has the focus takes the focus with it.
      if (panel.active) await vscode.commands.executeCommand('workbench.action.openPreviousRecentlyUsedEditorInGroup');
      if (reply.type === 'drawn') resolve(reply.png);
      else reject(new Error(`The picture could not be drawn: ${reply.reason}`));
      panel.dispose();
    });
    panel.webview.html = pageFor(svg, toClipboard);
  });
}
