import { TextDocument } from 'vscode-languageserver-textdocument';
import { type ByteFacts, type DecodedFile, decodeFile, encodeFile } from './charset/file';
import type { DiagnosticCode, Severity } from './checks/catalogue';
import { checkText } from './checks/check';
import type { SeverityOverrides } from './checks/collector';
import { repairText } from './checks/fix';
import { setEveryCharset } from './edits/charset';
import { formatText, styleOf } from './edits/format';
import { type NewGame, newGameText } from './edits/new-game';
import { refactor, REFACTORING_NAMES, type RefactoringName, REFACTORINGS } from './edits/refactorings';
import { checkFields, SgfError, wrongValue } from './error';
import { type Doubt, doubtAbout, type LeftAlone } from './record/certainty';
import { type GameRecord, streamRecords } from './record/game-record';
import { applyEdits, type Edit } from './syntax/edit';

/** A fault in a file. Lines and columns count from 1, and the end is exclusive. */
export interface FileDiagnostic {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  severity: Severity;
  code: DiagnosticCode;
  message: string;
}

/** The outcome of a change to a whole file. The file that it came from stays as it was. */
export interface Rewritten {
  file: SgfFile;
  /** The games that were not changed, because their reading is a guess. `game` counts from 1. */
  leftAlone: { game: number; code: Doubt['code']; reason: string }[];
}

export interface ParseOptions {
  /** The charset of the bytes. By default it follows from a byte order mark, the bytes, and CA. */
  encoding?: string;
}

/** What a file was read from. Files that are made from it share this. */
interface Origin {
  decoded?: DecodedFile;
  /** The bytes that each path had when it was last read or written. */
  stored: Map<string, Uint8Array>;
}

/** A text that came as a string is written as its CA says, and otherwise as UTF-8. */
const NO_BYTES: DecodedFile = { text: '', facts: { charset: 'UTF-8', source: 'declared' } };

/** The games of one file, and the text around them. */
export class SgfFile {
  private parsedGames: readonly GameRecord[] | undefined;

  /** @internal */
  constructor(
    private readonly text: string,
    /** @internal */
    readonly origin: Origin,
  ) {}

  /** The list is fixed. To pick or join games, parse their texts: `parse(games.join(''))`. */
  get games(): readonly GameRecord[] {
    return (this.parsedGames ??= Object.freeze([...this.streamGames()]));
  }

  /** @internal The games as they were read, one at a time, so that those not kept take no memory. */
  *streamGames(): Generator<GameRecord> {
    for (const record of streamRecords(this.text)) if (record.tree.nodeCount > 0) yield record;
  }

  /** Every fault, in file order. */
  diagnostics({ severities }: { severities?: SeverityOverrides } = {}): FileDiagnostic[] {
    const text = this.toString();
    const lines = TextDocument.create('', 'sgf', 0, text);
    return checkText(text, { facts: this.facts, severities }, Infinity)
      .diagnostics.sort((a, b) => a.start - b.start)
      .map(({ start, end, severity, code, message }) => {
        const [from, to] = [lines.positionAt(start), lines.positionAt(end)];
        return {
          line: from.line + 1,
          column: from.character + 1,
          endLine: to.line + 1,
          endColumn: to.character + 1,
          severity,
          code,
          message,
        };
      });
  }

  /** Applies the safe fixes, as `sgf check --fix` does. With `unsafe` it also applies the guesses, and lists them. */
  fix(options: { unsafe?: boolean; severities?: SeverityOverrides } = {}): Rewritten & { guesses: string[] } {
    const { text, guesses, leftAlone } = repairText(this.toString(), { ...options, facts: this.facts });
    return { ...this.rewritten(text, leftAlone), guesses };
  }

  /** Changes only white space, as `sgf format` does. `oneLine` gives each game one line, as in a `.sgfs` file. */
  format({ oneLine = false } = {}): Rewritten {
    const before = this.toString();
    const { text, skipped } = formatText(before, { ...styleOf('', before), oneLine });
    const leftAlone = skipped.map(({ index, fault }): LeftAlone => ({
      index,
      doubt: { ...fault, code: 'syntax', reason: 'The game has a syntax error.' },
    }));
    return this.rewritten(text, leftAlone);
  }

  /** Applies one of the editor's refactorings, such as `swap-colors`, to every game. Those that need a cursor are refused. */
  refactor(name: RefactoringName): Rewritten {
    const names = REFACTORING_NAMES.filter((each) => REFACTORINGS[each].scope === 'game');
    if (!names.includes(name)) throw wrongValue(`one of ${names.join(', ')}`, name);
    const text = this.toString();
    const edits: Edit[][] = [];
    const leftAlone: LeftAlone[] = [];
    for (const record of streamRecords(text)) {
      const { edits: own, doubt } = refactor(name, record, { facts: this.facts });
      if (doubt) leftAlone.push({ index: edits.length, doubt });
      edits.push(own);
    }
    return this.rewritten(applyEdits(text, edits.flat()), leftAlone);
  }

  /** The same games with `CA[UTF-8]`, to be written so. Throws if the charset that they were read in is a guess. */
  toUtf8(): SgfFile {
    const text = this.toString();
    for (const record of streamRecords(text)) {
      const doubt = doubtAbout(record, this.facts);
      if (doubt?.code === 'charset')
        throw new SgfError('doubtful-charset', `${doubt.reason} Parse the bytes with the right encoding first.`);
    }
    return new SgfFile(applyEdits(text, setEveryCharset(text, 'UTF-8')), { stored: this.origin.stored });
  }

  toString(): string {
    return this.parsedGames?.some(({ draft }) => draft) ? this.parsedGames.join('') : this.text;
  }

  /** In the file's own charset. What was not edited keeps its bytes. Throws if anything would be lost. */
  toBytes(): Uint8Array {
    const text = this.toString();
    const original = this.origin.decoded ?? NO_BYTES;
    const bytes = encodeFile(text, original);
    if (bytes === original.bytes) return bytes.slice();
    // Where CA decides, an edit can change how the bytes are read: CA is gone, or they happen to be valid UTF-8.
    if (original.facts.source === 'declared' && decodeFile(bytes).text !== text.replace(/^\ufeff/, ''))
      throw new SgfError(
        'changed-charset',
        'The bytes would be read back as another text. Leave CA as it was, and write toUtf8().',
      );
    return bytes;
  }

  /** Edits may have brought characters that the bytes had not. */
  private get facts(): ByteFacts | undefined {
    const { decoded } = this.origin;
    return decoded && (decoded.text === this.toString() ? decoded.facts : { ...decoded.facts, live: true });
  }

  private rewritten(text: string, leftAlone: LeftAlone[]): Rewritten {
    return {
      file: new SgfFile(text, this.origin),
      leftAlone: leftAlone.map(({ index, doubt: { code, reason } }) => ({ game: index + 1, code, reason })),
    };
  }
}

/** Reads a text or the bytes of a file. A bad record never throws: see `diagnostics`. An unknown `encoding` does. */
export function parse(source: string | Uint8Array | ArrayBuffer, { encoding }: ParseOptions = {}): SgfFile {
  if (typeof source === 'string') return new SgfFile(source, { stored: new Map() });
  // Not `instanceof`: the bytes may come from another frame or from a test runner's sandbox.
  if (source?.byteLength === undefined) throw wrongValue('a text or bytes', source);
  const decoded = decodeFile(new Uint8Array(source), encoding);
  return new SgfFile(decoded.text, { decoded, stored: new Map() });
}

/** A file with one new game, which has only its root. */
export function createFile(game: NewGame = {}): SgfFile {
  checkFields(game, ['game', 'size', 'handicap', 'komi', 'rules', 'black', 'white', 'date']);
  if (![undefined, 'go', 'chess'].includes(game.game)) throw wrongValue('the game "go" or "chess"', game.game);
  return parse(newGameText(game));
}
