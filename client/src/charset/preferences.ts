import * as vscode from 'vscode';
import type { Preferences } from '../../../server/src/facade/charset';

const MEMORY_KEY = 'sgf.encodingsByRule';
const MEMORY_SIZE = 500;

/** Tells the encodings that the user chose for a document from those that the rule or VS Code did. */
export class UserPreferences implements Preferences {
  choice: string | undefined;
  readonly guess: string | undefined;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly memory: vscode.Memento,
  ) {
    // VS Code restores a tab with its last encoding, and does not say whose that was.
    const { encoding } = document;
    const isOurs = this.remembered().some(([uri, ours]) => uri === document.uri.toString() && ours === encoding);
    // The last step of the rule also follows a file that is renamed or saved under another name.
    if (isOurs || encoding.startsWith('utf8') || encoding === 'iso88591' || encoding === this.setting) return;
    if (this.files().get('autoGuessEncoding') && !encoding.startsWith('utf16')) this.guess = encoding;
    else this.choice = encoding;
  }

  /** UTF-8 is the default, so it says something only when it is set for SGF in particular. */
  get setting(): string | undefined {
    const value = this.files().get<string>('encoding');
    const set = this.files().inspect('encoding');
    const forSgf = set?.globalLanguageValue ?? set?.workspaceLanguageValue ?? set?.workspaceFolderLanguageValue;
    return value?.startsWith('utf8') ? (forSgf ? 'utf8' : undefined) : value;
  }

  /** Notes the encoding that the document is about to get. */
  remember(encoding: string): void {
    const own = this.document.uri.toString();
    const others = this.remembered().filter(([uri]) => uri !== own);
    const all = this.choice === undefined ? [...others, [own, encoding]] : others;
    void this.memory.update(MEMORY_KEY, all.slice(-MEMORY_SIZE));
  }

  private remembered(): [uri: string, encoding: string][] {
    return this.memory.get(MEMORY_KEY, []);
  }

  private files(): vscode.WorkspaceConfiguration {
    return vscode.workspace.getConfiguration('files', this.document);
  }
}
