import { makeCompactRules, type RuleSet } from '../../games/go/rules';
import { EngineError, type EngineOptions, type EngineProcess, splitCommand, type StartEngine } from '../engine';
import { rulesOf } from '../game-info';
import type { Turn } from '../turn';
import { GtpClient, type GtpReply, refusalOf } from './client';
import { GNU_GO, gnuGoArguments, isGnuGo } from './gnu-go';
import { positionScripts } from './position';

/** GTP has 25 letters for columns. */
const MAX_GTP_SIDE = 25;
const SET_RULES = 'kata-set-rules';
const NO_ENGINE =
  'No Go engine was found. Install GNU Go, or name a GTP engine in the setting sgf.engine.command or with --engine.';

const refused = (message: string): EngineError => new EngineError('engine-refused', message);

const cannotPlay = ({ gameType: { size } }: Turn, reason: string): EngineError =>
  refused(`The engine cannot play on a ${size.columns}x${size.rows} board: ${reason}.`);

/** Plays Go by asking one engine. It is told only what is new, unless the line of play has changed. */
export class GtpPlayer {
  /** What the engine calls itself, such as `GNU Go 3.8`. Empty until it has been started. */
  name = '';
  private client: GtpClient | undefined;
  /** The rules that the running engine was given, as JSON. */
  private rules = '';
  private knownCommands = new Set<string>();
  /** The commands that made the engine's present board. */
  private sent: string[] = [];

  /** An empty command means GNU Go. */
  constructor(
    private readonly startEngine: StartEngine,
    private readonly command: string,
    private readonly options: Pick<EngineOptions, 'timeout' | 'onProgress'>,
  ) {}

  /** Starts the engine if need be, and brings its board to the turn. */
  async prepare(turn: Turn, signal: AbortSignal): Promise<void> {
    const { columns, rows } = turn.gameType.size;
    if (Math.max(columns, rows) > MAX_GTP_SIDE) throw cannotPlay(turn, `GTP ends at ${MAX_GTP_SIDE} lines a side`);
    await this.runWith(rulesOf(turn), signal);
    // Given two numbers, GNU Go's `boardsize` quietly makes a square.
    if (columns !== rows && !this.knownCommands.has('rectangular_boardsize'))
      throw cannotPlay(turn, 'it knows only square boards');
    const sizing = columns === rows ? `boardsize ${columns}` : `rectangular_boardsize ${columns} ${rows}`;

    let failure = '';
    for (const script of positionScripts(turn, this.knownCommands)) {
      const commands = [sizing, 'clear_board', ...script];
      if (!this.sent.every((command, index) => command === commands[index])) this.sent = [];
      for (const command of commands.slice(this.sent.length)) {
        const reply = await this.send(command, signal);
        if (reply.ok) this.sent.push(command);
        else {
          failure = refusalOf(command, reply);
          if (command === sizing) throw cannotPlay(turn, failure);
          break;
        }
      }
      if (this.sent.length === commands.length) return;
    }
    throw refused(`The engine cannot take this position: ${failure}.`);
  }

  async choose(turn: Turn, signal: AbortSignal): Promise<string> {
    await this.prepare(turn, signal);
    const answer = await this.ask(`genmove ${turn.color}`, signal);
    this.sent.push(`play ${turn.color} ${/^pass$/i.test(answer) ? 'pass' : answer.toUpperCase()}`);
    return answer;
  }

  async score(turn: Turn, signal: AbortSignal): Promise<string> {
    await this.prepare(turn, signal);
    const { scoring, tax, button } = rulesOf(turn);
    const isPlainCount = !button && tax === (scoring === 'area' ? 'none' : 'seki');
    if (!isPlainCount && !this.knownCommands.has(SET_RULES))
      throw refused('The engine cannot be told how these rules count a button or eyes. KataGo can.');
    return this.ask('final_score', signal);
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    await client?.close();
  }

  /** Makes sure that an engine is running, and has these rules. */
  private async runWith(rules: RuleSet, signal: AbortSignal): Promise<void> {
    if (this.client && JSON.stringify(rules) === this.rules) return;
    await this.close();
    signal.throwIfAborted();
    this.client = new GtpClient(this.startProcess(rules));
    this.rules = '';
    this.sent = [];
    this.knownCommands = new Set((await this.send('list_commands', signal)).text.split(/\s+/));
    this.name = await this.askName(signal);
    if (this.knownCommands.has(SET_RULES)) {
      // The bonus for a handicap is part of the komi that every engine is sent.
      const command = `${SET_RULES} ${makeCompactRules({ ...rules, handicapBonus: '0' })}`;
      const reply = await this.send(command, signal);
      if (!reply.ok) throw refused(`The engine cannot play by these rules: ${refusalOf(command, reply)}.`);
    }
    this.rules = JSON.stringify(rules);
  }

  private startProcess(rules: RuleSet): EngineProcess {
    const words = splitCommand(this.command);
    const [program = GNU_GO, ...own] = words;
    // The user's own arguments come last, where they prevail.
    const args = isGnuGo(program) ? [...gnuGoArguments(rules), ...own] : own;
    try {
      return this.startEngine({ program, args, ...this.options });
    } catch (error) {
      const isMissing = error instanceof EngineError && error.code === 'engine-not-found';
      throw isMissing && words.length === 0 ? new EngineError(error.code, NO_ENGINE) : error;
    }
  }

  /** Kept to one short line of ASCII, which a record in any charset can hold. */
  private async askName(signal: AbortSignal): Promise<string> {
    const parts: string[] = [];
    for (const command of ['name', 'version'].filter((each) => this.knownCommands.has(each))) {
      const { ok, text } = await this.send(command, signal);
      if (ok) parts.push(/^[ -~]{0,40}/.exec(text)?.[0] ?? '');
    }
    return parts.join(' ').trim();
  }

  private async ask(command: string, signal: AbortSignal): Promise<string> {
    const reply = await this.send(command, signal);
    if (!reply.ok) throw new EngineError('engine-failed', `The engine gave up: ${refusalOf(command, reply)}.`);
    return reply.text;
  }

  /** GTP cannot call off a command, so an engine whose answer is no longer awaited is ended, and later started anew. */
  private async send(command: string, signal: AbortSignal): Promise<GtpReply> {
    try {
      if (!this.client) throw new EngineError('engine-failed', 'The engine has been stopped.');
      return await this.client.send(command, signal);
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}
