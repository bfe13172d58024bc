import * as vscode from 'vscode';

/** Loads a view. It may run only our script, and load only our styles and font. */
export function loadPage(
  webview: vscode.Webview,
  extension: vscode.Uri,
  { bundle, title }: { bundle: string; title: string },
): void {
  const folder = vscode.Uri.joinPath(extension, 'dist', 'webview');
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource}; font-src ${webview.cspSource}`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="stylesheet" href="${address(`${bundle}.css`)}">
</head>
<body><script nonce="${nonce}" src="${address(`${bundle}.js`)}"></script></body>
</html>`;
}
