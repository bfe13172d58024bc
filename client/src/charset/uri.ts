import * as vscode from 'vscode';

/** The scheme of exact documents: those that we read and write, for files that VS Code would not keep byte for byte. */
export const EXACT_SCHEME = 'sgf-exact';

export const isExact = ({ scheme }: vscode.Uri): boolean => scheme === EXACT_SCHEME;

const optionOf = (uri: vscode.Uri, name: string): string | undefined =>
  new URLSearchParams(uri.query).get(name) ?? undefined;

/** A chosen charset is part of the URI. Each reading is then a document of its own, so Undo cannot reach another. */
export function exactUri(file: vscode.Uri, choice?: string): vscode.Uri {
  const options = new URLSearchParams();
  if (file.scheme !== 'file') options.set('scheme', file.scheme);
  if (file.query) options.set('query', file.query);
  if (choice) options.set('charset', choice);
  return file.with({ scheme: EXACT_SCHEME, query: options.toString() });
}

/** The file behind any document. */
export const fileOf = (uri: vscode.Uri): vscode.Uri =>
  isExact(uri) ? uri.with({ scheme: optionOf(uri, 'scheme') ?? 'file', query: optionOf(uri, 'query') ?? '' }) : uri;

export const choiceOf = (uri: vscode.Uri): string | undefined => optionOf(uri, 'charset');
