import { type Position, TextDocument } from 'vscode-languageserver-textdocument';
import type { Edit } from '../core/host';

/** The protocol says that a lone CR ends a line. These editors show it as `^M` and count it as a character. */
const KEEPS_CR_IN_LINE = /vim|coc|emacs|eglot|helix|kak/i;
const LONE_CR = /\r(?!\n)/g;

/** A text, with its lines as the client counts them. */
export class Lines {
  /**
   * Such an editor sends the same text whether it shows one line full of `^M` or was told that CR ends lines.
   * After one change counted the wrong way we would not even have its text, so the doubt lasts until the file is closed.
   */
  readonly areInDoubt: boolean;
  private readonly keepsCr: boolean;
  private counted: TextDocument;

  constructor(
    public text: string,
    clientName: string,
  ) {
    this.keepsCr = KEEPS_CR_IN_LINE.test(clientName);
    this.areInDoubt = this.keepsCr && text.includes('\r') && !text.includes('\n');
    this.counted = this.count(text);
  }

  offsetAt(position: Position): number {
    return this.counted.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.counted.positionAt(offset);
  }

  apply({ start, end, text }: Edit): void {
    const edited = this.text.slice(0, start) + text + this.text.slice(end);
    // An edit can part a CR from its LF, or join the two, so with a lone CR about the lines are counted anew.
    const isCountedAnew = this.keepsCr && [this.text, edited].some((each) => each.search(LONE_CR) >= 0);
    if (isCountedAnew) {
      this.text = edited;
      this.counted = this.count(edited);
    } else {
      const range = { start: this.positionAt(start), end: this.positionAt(end) };
      this.text = TextDocument.update(this.counted, [{ range, text }], 0).getText();
    }
  }

  private count(text: string): TextDocument {
    return TextDocument.create('', 'sgf', 0, this.keepsCr ? text.replace(LONE_CR, ' ') : text);
  }
}
