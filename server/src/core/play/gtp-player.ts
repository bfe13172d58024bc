import type { RuleSet } from '../games/go/rules';
import { quote } from '../properties/text';
import { positionScripts } from './gtp-position';
import type { Computer } from './roles';
import { rulesOf } from './terms';
import type { Turn } from './turn';

export interface Reply {
  ok: boolean;
  text: string;
}

/** A running GTP engine. */
export interface Engine {
  /** One command at a time. Rejects, with a message for the user, if the engine is gone or stays silent. */
  send(command: string, signal: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
}

export interface EngineOptions {
  /** Empty for GNU Go. */
  command: string;
  /** Seconds for each answer. */
  timeout: number;
  /** GNU Go takes these only as it starts. */
  rules: RuleSet;
}

/** Throws, with a message for the user, if there is no such engine. */
export type StartEngine = (options: EngineOptions) => Engine;

/** GTP has 25 letters for columns. */
const MAX_GTP_SIDE = 25;

const refusal = (command: string, { text }: Reply): string => `it refused ${quote(command)} with ${quote(text, 100)}`;

/** Plays Go by asking an engine. It is told only what is new, unless the line of play has changed. */
export class GtpPlayer implements Computer {
  private engine: Engine | undefined;
  private rules = '';
  private known = new Set<string>();
  /** The commands that made the engine's present board. */
  private sent: string[] = [];

  constructor(
    private readonly start: StartEngine,
    private readonly command: string,
    private readonly timeout: number,
  ) {}

  async prepare(turn: Turn, signal: AbortSignal): Promise<void> {
    const sizing = await this.startFor(turn, signal);
    let failure = '';
    for (const script of positionScripts(turn, this.known)) {
      const commands = [sizing, 'clear_board', ...script];
      if (!this.sent.every((command, index) => command === commands[index])) this.sent = [];
      for (const command of commands.slice(this.sent.length)) {
        const reply = await this.send(command, signal);
        if (reply.ok) this.sent.push(command);
        else {
          failure = refusal(command, reply);
          if (command === sizing) throw cannotPlay(turn, failure);
          break;
        }
      }
      if (this.sent.length === commands.length) return;
    }
    throw new Error(`The engine cannot take this position: ${failure}.`);
  }

  async choose(turn: Turn, signal: AbortSignal): Promise<string> {
    const answer = await this.ask(turn, `genmove ${turn.color}`, signal);
    this.sent.push(`play ${turn.color} ${/^pass$/i.test(answer) ? 'pass' : answer.toUpperCase()}`);
    return answer;
  }

  score(turn: Turn, signal: AbortSignal): Promise<string> {
    return this.ask(turn, 'final_score', signal);
  }

  async close(): Promise<void> {
    const { engine } = this;
    this.engine = undefined;
    await engine?.close();
  }

  /** Returns the command that sets the size of the board. */
  private async startFor(turn: Turn, signal: AbortSignal): Promise<string> {
    const { columns, rows } = turn.game.size;
    if (Math.max(columns, rows) > MAX_GTP_SIDE) throw cannotPlay(turn, `GTP ends at ${MAX_GTP_SIDE} lines a side`);
    const rules = rulesOf(turn);
    if (JSON.stringify(rules) !== this.rules) await this.close();
    if (!this.engine) {
      signal.throwIfAborted();
      this.engine = this.start({ command: this.command, timeout: this.timeout, rules });
      this.rules = JSON.stringify(rules);
      this.sent = [];
      this.known = new Set((await this.send('list_commands', signal)).text.split(/\s+/));
      if (this.known.has('kata-set-rules')) await this.setKataGoRules(rules, signal);
    }
    if (columns === rows) return `boardsize ${columns}`;
    // Given two numbers, GNU Go's `boardsize` quietly makes a square.
    if (!this.known.has('rectangular_boardsize')) throw cannotPlay(turn, 'it knows only square boards');
    return `rectangular_boardsize ${columns} ${rows}`;
  }

  /** By name where KataGo knows it, because a name also settles seki and the compensation for a handicap. */
  private async setKataGoRules(rules: RuleSet, signal: AbortSignal): Promise<void> {
    const { name = 'Japanese', ko, scoring = 'territory', suicide } = rules;
    if ((await this.send(`kata-set-rules ${name.toLowerCase()}`, signal)).ok) return;
    const terms = { ko: ko.toUpperCase(), scoring: scoring.toUpperCase(), suicide: suicide !== 'never' };
    await this.send(`kata-set-rules ${JSON.stringify(terms)}`, signal);
  }

  private async ask(turn: Turn, command: string, signal: AbortSignal): Promise<string> {
    await this.prepare(turn, signal);
    const reply = await this.send(command, signal);
    if (!reply.ok) throw new Error(`The engine gave up: ${refusal(command, reply)}.`);
    return reply.text;
  }

  /** GTP cannot call off a command, so an engine whose answer is no longer awaited is ended, and later started anew. */
  private async send(command: string, signal: AbortSignal): Promise<Reply> {
    try {
      if (!this.engine) throw new Error('The engine has been stopped.');
      return await this.engine.send(command, signal);
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}

const cannotPlay = ({ game: { size } }: Turn, reason: string): Error =>
  new Error(`The engine cannot play on a ${size.columns}x${size.rows} board: ${reason}.`);
