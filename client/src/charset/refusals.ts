import * as vscode from 'vscode';
import { SgfError } from '../../../server/src/core';
import { documentOf } from '../documents';
import { nameOf, plain } from '../services';
import type { Charsets } from './charsets';
import { convert, isInDoubt, reopenWithCharset } from './commands';
import { isAutoSaved } from './document';

const CHOOSE = 'Choose Charset…';
const CONVERT = 'Convert to UTF-8';

/** Offers a way on when a save would have lost something. The file is as it was, and the text is still unsaved. */
export function answerRefusals(charsets: Charsets, report: (error: Error) => void): vscode.Disposable {
  const { fileSystem } = charsets;
  const refused = new WeakSet<vscode.TextDocument>();

  async function ask(document: vscode.TextDocument, { code, message }: SgfError): Promise<void> {
    const name = nameOf(document.uri);
    const isDoubtful = code !== 'invalid-bytes' && isInDoubt(await fileSystem.load(document.uri));
    const question = isDoubtful
      ? `${name} is not saved yet, because its charset is in doubt. Choose the one in which its text reads right.`
      : `${name} was ${message}.`;
    const answers = isDoubtful ? [CHOOSE] : code === 'changed-charset' ? [CHOOSE, CONVERT] : [CONVERT];
    const answer = await vscode.window.showWarningMessage(plain(question), ...answers);
    if (answer === CONVERT) await convert(charsets, document);
    else if (answer === CHOOSE) await (await reopenWithCharset(charsets, document))?.save();
  }

  /** After a failed save, VS Code saves no more by itself. */
  async function resumeAutoSave(document: vscode.TextDocument): Promise<void> {
    if (!isAutoSaved(document)) return;
    try {
      fileSystem.known(document.uri)?.encode(document.getText());
    } catch (error) {
      if (error instanceof SgfError) return;
      throw error;
    }
    refused.delete(document);
    await document.save();
  }

  return vscode.Disposable.from(
    fileSystem.onDidRefuse(({ uri, error }) => {
      const document = documentOf(uri);
      if (!document) return;
      refused.add(document);
      ask(document, error).catch(report);
    }),
    vscode.workspace.onDidSaveTextDocument((document) => refused.delete(document)),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (refused.has(document) && contentChanges.length > 0) resumeAutoSave(document).catch(report);
    }),
  );
}
