import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { basename, delimiter, isAbsolute, join, resolve } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import type { RuleSet } from '../core/games/go/rules';
import { quote } from '../core/properties/text';
import type { Engine, EngineOptions, Reply } from '../core/play/gtp-player';

const WINDOWS = process.platform === 'win32';
/** Where packages put GNU Go. The PATH of an editor that was started from the desktop often lacks them. */
const USUAL_FOLDERS = WINDOWS
  ? ['C:\\Program Files\\gnugo', 'C:\\Program Files (x86)\\gnugo', 'C:\\gnugo']
  : ['/usr/games', '/usr/local/games', '/usr/local/bin', '/opt/homebrew/bin', '/opt/local/bin'];
const HOW_TO_CHOOSE = 'Install GNU Go, or name a GTP engine in the setting sgf.engine.command or with --engine.';

const MAX_REPLY = 1 << 20;
const KEPT_LOG = 1000;
const TIME_TO_QUIT_MS = 500;

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (WINDOWS || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}

/** Left to the system, the search could take in the working directory, where anyone's files may lie. */
function findProgram(name: string, folder: string): string | undefined {
  if (basename(name) !== name) return resolve(folder, name);
  return [...(process.env.PATH ?? '').split(delimiter).filter(isAbsolute), ...USUAL_FOLDERS]
    .map((place) => join(place, WINDOWS && !/\.exe$/i.test(name) ? `${name}.exe` : name))
    .find(isProgram);
}

function gnuGoArguments({ ko, suicide, scoring }: RuleSet): string[] {
  return [
    ...['--mode', 'gtp'],
    ...(scoring === 'area' ? ['--chinese-rules'] : []),
    ...(ko === 'simple' ? [] : [ko === 'situational' ? '--situational-superko' : '--positional-superko']),
    ...(suicide === 'never' ? [] : [suicide === 'always' ? '--allow-all-suicide' : '--allow-suicide']),
  ];
}

/** Starts the command with no shell. `folder` is its working directory, and the base of a relative path to it. */
export function startEngine({ command, timeout, rules }: EngineOptions, folder: string): Engine {
  const words = parseArgsStringToArgv(command).map((word) => word.replace(/^~(?=[\\/])/, homedir));
  const [name = 'gnugo', ...args] = words;
  const program = findProgram(name, folder);
  if (!program) {
    throw new Error(
      words.length === 0 ? `No Go engine was found. ${HOW_TO_CHOOSE}` : `The engine ${quote(name, 200)} was not found.`,
    );
  }
  // The user's own arguments come last, where they prevail.
  if (/^gnugo(?:\.exe)?$/i.test(basename(program))) args.unshift(...gnuGoArguments(rules));
  // In a process group of its own, so that ending it also ends whatever a wrapper script has started.
  return new EngineProcess(spawn(program, args, { cwd: folder, detached: !WINDOWS, windowsHide: true }), timeout);
}

/** A signal would end the process without the chance to end its engines. `stop` gets the customary exit code. */
export function onTermination(stop: (exitCode: number) => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => stop(128 + constants.signals[signal]));
}

class EngineProcess implements Engine {
  private output = '';
  private log = '';
  private failure: Error | undefined;
  /** Set while a command awaits its reply. */
  private wake: (() => void) | undefined;
  private busy = false;
  private readonly ended: Promise<void>;

  constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    private readonly timeout: number,
  ) {
    process.on('exit', this.kill);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.output.length > MAX_REPLY) return this.fail('The engine prints a flood of text that is not GTP.');
      this.output += text.replaceAll('\r', '');
      this.wake?.();
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => (this.log = (this.log + text).slice(-KEPT_LOG)));
    // A broken pipe means that the engine is gone, which `close` reports with the cause.
    child.stdin.on('error', () => {});
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      const problem = code === 'ENOENT' ? 'was not found' : `cannot be started (${code})`;
      this.fail(`The engine ${quote(child.spawnfile, 200)} ${problem}.`);
    });
    child.on('close', (code, signal) =>
      this.fail(`The engine stopped unexpectedly (${signal ?? `exit code ${code}`}).${this.lastWords()}`),
    );
    this.ended = new Promise<void>((done) => child.once('exit', () => done()).once('error', () => done())).then(() => {
      this.kill();
      process.off('exit', this.kill);
    });
  }

  async send(command: string, signal: AbortSignal): Promise<Reply> {
    const silence = (): void =>
      this.fail(`The engine did not answer ${quote(command)} within ${this.timeout} s.${this.lastWords()}`);
    const timer = setTimeout(silence, this.timeout * 1000);
    const wake = (): void => this.wake?.();
    signal.addEventListener('abort', wake);
    this.busy = true;
    this.child.stdin.write(`${command}\n`);
    try {
      for (;;) {
        signal.throwIfAborted();
        const reply = this.takeReply();
        if (reply) return reply;
        if (this.failure) throw this.failure;
        await new Promise<void>((resume) => (this.wake = resume));
      }
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
    }
  }

  async close(): Promise<void> {
    const { stdin, stdout, stderr } = this.child;
    stdin.end('quit\n');
    const timer = setTimeout(this.kill, this.busy ? 0 : TIME_TO_QUIT_MS);
    await this.ended;
    clearTimeout(timer);
    stdout.destroy();
    stderr.destroy();
  }

  /** A reply starts a line with `=` or `?` and ends with an empty one. Some engines print a banner before it. */
  private takeReply(): Reply | undefined {
    const start = this.output.search(/^[=?]\d*\s/m);
    const end = start === -1 ? -1 : this.output.indexOf('\n\n', start);
    if (end === -1) return undefined;
    const reply = this.output.slice(start, end);
    this.output = this.output.slice(end + 2);
    this.busy = false;
    return { ok: reply[0] === '=', text: reply.replace(/^.\d*/, '').trim() };
  }

  private fail(message: string): void {
    this.failure ??= new Error(message);
    this.wake?.();
  }

  private lastWords(): string {
    const line = this.log.trim().split('\n').at(-1)?.trim();
    return line ? ` Its last message was ${quote(line, 200)}.` : '';
  }

  private readonly kill = (): void => {
    const { pid } = this.child;
    if (WINDOWS || pid === undefined) return void this.child.kill();
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has ended already.
    }
  };
}
