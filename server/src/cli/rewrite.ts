import { fstatSync, statSync } from 'node:fs';
import { type ByteFacts, charsetNamed, encode, encodeFile, UTF8 } from '../core/host';
import { diskPath } from '../node/paths';
import { refuseTooLarge } from '../node/read-file';
import { type Input, STDIN } from './inputs';
import { save } from './save';
import { isTerminal, print, printable } from './terminal';

/** Whether a file still reads the same when it follows others in one stream, which has one charset. */
function fitsAfter(earlier: ByteFacts, next: ByteFacts): boolean {
  if (next.ascii) return !charsetNamed(earlier.charset).foreign;
  // UTF-8 is known by its bytes, whatever CA says, but only if all of them are valid.
  if (next.charset === UTF8.name && next.invalid) return false;
  if (next.charset === UTF8.name && earlier.ascii) return true;
  return next.charset === earlier.charset && !(earlier.charset === UTF8.name && earlier.invalid);
}

/** As in `sgf format games > games/all.sgf`. */
function isOutputFile(path: string): boolean {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  if (path === STDIN || !output.isFile()) return false;
  const { dev, ino } = statSync(diskPath(path), { bigint: true });
  return ino === output.ino && dev === output.dev;
}

/** Puts the records that a command has changed into their files, or prints them. */
export class Rewriter {
  /** What decides the charset of the output so far. */
  private printed: ByteFacts | undefined;

  /** Standard input is printed even if `inPlace`. */
  constructor(private readonly options: { inPlace: boolean }) {}

  /**
   * Returns the new bytes, or nothing if the text is the same.
   * If it throws, a record that was to be printed has gone out as it came, so that a filter never loses the text.
   */
  async rewrite(input: Input, text: string): Promise<Uint8Array | undefined> {
    const isPrinted = !this.options.inPlace || input.path === STDIN;
    let changed: { text: string; bytes: Uint8Array } | undefined;
    if (isPrinted) this.refuseMisfit(input);
    try {
      if (text === input.text) return undefined;
      const bytes = encodeFile(text, input);
      if (!isPrinted) {
        refuseTooLarge(input.path, bytes.length, 'the result would be ');
        await save(input.path, bytes, { replacing: input.bytes });
      }
      changed = { text, bytes };
      return bytes;
    } finally {
      if (isPrinted) await this.print(changed ?? input, input.facts);
    }
  }

  private refuseMisfit({ path, facts }: Input): void {
    if (isOutputFile(path)) throw new Error('left out, because the output goes to this file');
    if (isTerminal() || !this.printed || fitsAfter(this.printed, facts)) return;
    throw new Error(
      `left out, because as ${facts.charset} it would be misread after the ${this.printed.charset} before it; ` +
        'print it by itself, or convert the files to UTF-8',
    );
  }

  private async print({ text, bytes }: { text: string; bytes: Uint8Array }, facts: ByteFacts): Promise<void> {
    // A terminal would obey the control characters among the bytes.
    if (isTerminal()) return print(printable(text.replace(/\r\n?/g, '\n')));
    const markLength = this.printed && facts.bom ? encodedMarkLength(facts) : 0;
    if (!this.printed || (this.printed.ascii && !facts.ascii)) this.printed = facts;
    await print(bytes.subarray(markLength));
  }
}

/** A byte order mark belongs only at the start of a file. */
const encodedMarkLength = ({ charset }: ByteFacts): number => encode('\ufeff', charsetNamed(charset)).length;
