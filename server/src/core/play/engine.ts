// An engine is a program that is spoken to in lines of text. The host starts it; what is said is up to the core.

export type EngineErrorCode =
  /** There is no such program. */
  | 'engine-not-found'
  /** It could not be started, crashed, stayed silent or answered nonsense. */
  | 'engine-failed'
  /** It cannot take this board, these rules or this position. */
  | 'engine-refused'
  /** This host cannot start programs. */
  | 'no-engines';

/** Its message is for the user. */
export class EngineError extends Error {
  override readonly name = 'EngineError';

  constructor(
    readonly code: EngineErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export interface EngineProcess {
  send(line: string): void;
  /**
   * Gives each line of output to `read`, until that returns an answer. One call at a time. Rejects with an
   * `EngineError` if the engine is gone or takes too long; `question` names what was asked, for that message.
   */
  receive<Answer>(question: string, read: (line: string) => Answer | undefined, signal: AbortSignal): Promise<Answer>;
  /** Ends its input, and then the process and all that it started: at once if an answer is outstanding. */
  close(): Promise<void>;
}

export interface EngineOptions {
  /** A bare name is looked for on the PATH. */
  program: string;
  args: string[];
  /** Seconds for each answer. Before the first answer, each message in the engine's log starts them anew. */
  timeout: number;
  /** Hears the latest message in the log of an engine that is slow to start, at most once a second. */
  onProgress?: (message: string) => void;
}

/** Throws an `EngineError` if there is no such program. */
export type StartEngine = (options: EngineOptions) => EngineProcess;

/** A single quote that follows a letter or a digit is an apostrophe, as in `/home/o'brien`, and opens nothing. */
const QUOTED = /"([^"]*)"?|(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])/gu;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, 'gu');

/** The words of a command, without their quotes. A backslash escapes nothing, as it separates folders on Windows. */
export const splitCommand = (command: string): string[] =>
  (command.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
