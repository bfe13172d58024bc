import spawn from 'cross-spawn';
import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { EngineError, type EngineErrorCode, type EngineOptions, type EngineProcess, quote } from '../core/host';
import { findProgram } from './find-program';

const WINDOWS = process.platform === 'win32';
/** In characters, of output that has not become an answer. */
const MAX_OUTPUT = 1 << 20;
const KEPT_LOG = 1000;
const TIME_TO_QUIT_MS = 500;
const PROGRESS_INTERVAL_MS = 1000;

const inHome = (word: string): string => word.replace(/^~(?=[\\/])/, homedir);
const notFound = (program: string): string => `The engine ${quote(program, 200)} was not found.`;

/** Starts the program with no shell. `folder` is its working directory, and the base of a relative path to it. */
export function startEngine(options: EngineOptions, folder: string): EngineProcess {
  const program = findProgram(inHome(options.program), folder);
  if (!program) throw new EngineError('engine-not-found', notFound(options.program));
  // Node's own `spawn` cannot run a batch file. In a process group of its own, the engine can be ended together with
  // whatever a wrapper script has started.
  const child = spawn(program, options.args.map(inHome), { cwd: folder, detached: !WINDOWS, windowsHide: true });
  return new ChildEngine(child as ChildProcessWithoutNullStreams, { ...options, program });
}

function killTree({ pid, exitCode, signalCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (WINDOWS) {
    // Once the process has ended, its number may be another's.
    if (exitCode !== null || signalCode !== null) return;
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    return void spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

class ChildEngine implements EngineProcess {
  private unread = '';
  /** How much was read since the last answer. */
  private readLength = 0;
  private log = '';
  private failure: EngineError | undefined;
  private hasAnswered = false;
  private owesAnswer = false;
  private lastProgressAt = performance.now();
  /** These two are set while an answer is awaited. */
  private wake: (() => void) | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly ended: Promise<void>;
  private readonly kill = (): void => killTree(this.child);

  constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly options: EngineOptions,
  ) {
    process.on('exit', this.kill);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.takeOutput(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.takeLog(text));
    // A broken pipe means that the engine is gone, which the `close` event reports with the cause.
    child.stdin.on('error', () => {});
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (code === 'ENOENT') this.fail(notFound(options.program), 'engine-not-found');
      else this.fail(`The engine ${quote(options.program, 200)} cannot be started (${code}).`);
    });
    child.on('close', (code, signal) =>
      this.fail(`The engine stopped unexpectedly (${signal ?? `exit code ${code}`}).${this.lastWords()}`),
    );
    this.ended = new Promise<void>((done) => child.once('exit', () => done()).once('error', () => done())).then(() => {
      this.kill();
      process.off('exit', this.kill);
    });
  }

  send(line: string): void {
    this.child.stdin.write(`${line}\n`);
  }

  async receive<Answer>(
    question: string,
    read: (line: string) => Answer | undefined,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { timeout } = this.options;
    this.timer = setTimeout(
      () => this.fail(`The engine did not answer ${quote(question)} within ${timeout} s.${this.lastWords()}`),
      timeout * 1000,
    );
    const wake = (): void => this.wake?.();
    signal.addEventListener('abort', wake);
    this.owesAnswer = true;
    try {
      for (;;) {
        signal.throwIfAborted();
        for (let line; (line = this.nextLine()) !== undefined;) {
          const answer = read(line);
          if (answer === undefined) continue;
          this.hasAnswered = true;
          this.owesAnswer = false;
          this.readLength = 0;
          return answer;
        }
        if (this.failure) throw this.failure;
        await new Promise<void>((resume) => (this.wake = resume));
      }
    } finally {
      clearTimeout(this.timer);
      this.timer = undefined;
      signal.removeEventListener('abort', wake);
    }
  }

  async close(): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    stdin.end();
    const timer = setTimeout(this.kill, this.owesAnswer ? 0 : TIME_TO_QUIT_MS);
    await this.ended;
    clearTimeout(timer);
    stdout.destroy();
    stderr.destroy();
  }

  private nextLine(): string | undefined {
    const end = this.unread.indexOf('\n');
    if (end === -1) return undefined;
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    this.readLength += end + 1;
    return line;
  }

  private takeOutput(text: string): void {
    if (this.readLength + this.unread.length > MAX_OUTPUT)
      return this.fail('The engine prints a flood of text that is no answer.');
    this.unread += text.replaceAll('\r', '');
    this.wake?.();
  }

  /** At its first start on a GPU, KataGo tunes itself for minutes, and logs each step. */
  private takeLog(text: string): void {
    this.log = (this.log + text).slice(-KEPT_LOG);
    if (this.hasAnswered || !this.timer) return;
    this.timer.refresh();
    if (performance.now() - this.lastProgressAt < PROGRESS_INTERVAL_MS) return;
    this.lastProgressAt = performance.now();
    this.options.onProgress?.(this.lastMessage());
  }

  private fail(message: string, code: EngineErrorCode = 'engine-failed'): void {
    this.failure ??= new EngineError(code, message);
    this.wake?.();
  }

  private lastMessage(): string {
    return (
      this.log
        .trim()
        .split(/[\r\n]/)
        .at(-1) ?? ''
    ).trim();
  }

  private lastWords(): string {
    const message = this.lastMessage();
    return message ? ` Its last message was ${quote(message, 200)}.` : '';
  }
}
