import { clearProgress } from './progress';

export const enum Exit {
  Done = 0,
  ProblemsFound = 1,
  Refused = 2,
}

/** Text from a file must not move the cursor, recolour the terminal or reorder a line. Tabs and line feeds stay. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

export const printableLine = (text: string): string => printable(text).replace(/[\t\n\u2028\u2029]/g, ' ');

/** `JSON.stringify` leaves the upper control characters, which some terminals obey. */
export const json = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const jsonLine = (value: unknown): string => `${json(value)}\n`;

export const isTerminal = (): boolean => process.stdout.isTTY === true;

export const hasColor = (): boolean =>
  !process.env.NO_COLOR && (isTerminal() || Boolean(Number(process.env.FORCE_COLOR)));

let isOutputClosed = false;
let isOutputAll = false;

/**
 * A reader such as `head` may leave early. The command then goes on in silence: it may have files left to write,
 * and its exit code is a verdict on them all.
 */
export function watchOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && !isOutputClosed) refuse(`cannot write the output: ${error.message}`);
    isOutputClosed = true;
    if (isOutputAll) process.exit();
  });
}

/** For a command that does nothing but print. */
export function stopWhenOutputCloses(): void {
  isOutputAll = true;
}

/** Writes a result. Await it in a loop, so that a slow reader does not make output pile up in memory. */
export function print(output: string | Uint8Array): Promise<void> {
  if (isOutputClosed) return Promise.resolve();
  clearProgress();
  return new Promise((resume) => process.stdout.write(output, () => resume()));
}

export function raiseExitCode(code: Exit): void {
  process.exitCode = Math.max(Number(process.exitCode ?? Exit.Done), code);
}

export function printAside(text: string): void {
  clearProgress();
  process.stderr.write(text);
}

/** One line on standard error. */
export const note = (message: string): void => printAside(`sgf: ${printableLine(message)}\n`);

export function noteBestReading(path: string): void {
  note(`${path}: the syntax is broken, so this is a best reading; "sgf check" shows where`);
}

/** Reports input that cannot be used, and makes the process exit with 2. The command goes on. */
export function refuse(message: string): void {
  note(message);
  raiseExitCode(Exit.Refused);
}
