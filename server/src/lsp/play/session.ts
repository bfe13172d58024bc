import type { Connection } from 'vscode-languageserver';
import {
  type Answer,
  colorName,
  type Computer,
  cursorAndTurnAt,
  type Display,
  EngineError,
  judge,
  type LocatedNode,
  type Player,
  type Players,
  playGame,
  quote,
  type Turn,
  turnAt,
  whyUnplayable,
} from '../../core/host';
import { type PlayMoveParams, type PlayState, PlayStateNotification, type Refusal } from '../../protocol/play';
import type { SgfDocument } from '../document';
import { DocumentRecorder } from './document-recorder';
import { Waiting } from './waiting';

/** One game in one document. To the loop, the client is both the display and the human. */
export class PlaySession implements Display, Player {
  readonly recorder: DocumentRecorder;
  private readonly computer: Computer;
  private readonly stopping = new AbortController();
  private readonly answer = new Waiting<Answer>();
  /** A move that the human made at another node. It is kept until the loop has gone there and asks for a move. */
  private earlyAnswer: Answer | undefined;
  /** Answers the pending `sgf/play/move` request, once the loop has recorded or refused its move. */
  private reply: ((refusal: Refusal | null) => void) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly document: SgfDocument,
    start: LocatedNode,
    private readonly players: Players,
    computerWith: (onProgress: (message: string) => void) => Computer,
  ) {
    this.computer = computerWith((message) =>
      this.publish({ thinking: true, message: `Starting the engine: ${quote(message, 100)}` }),
    );
    this.recorder = new DocumentRecorder(connection, document, start, this.stopping.signal, (message) =>
      this.publish({ message }),
    );
  }

  /** Resolves when the game is over and its engine gone. */
  async run(): Promise<void> {
    const { recorder, players, computer } = this;
    const { signal } = this.stopping;
    let last: Partial<PlayState>;
    try {
      if (computer.prepare && Object.values(players).includes('computer')) {
        this.publish({ thinking: true, message: 'Starting the engine…' });
        await computer.prepare(await recorder.read(), signal);
      }
      last = { message: await playGame({ recorder, display: this, players, human: this, computer, signal }) };
    } catch (error) {
      const failure = error instanceof EngineError ? error.code : 'other';
      last = signal.aborted ? {} : { message: (error as Error).message, failed: true, failure };
    }
    await computer.close?.();
    this.publish({ ...last, ended: true });
  }

  stop(): void {
    this.stopping.abort();
  }

  async submit({ move, offset }: PlayMoveParams): Promise<Refusal | null> {
    if (!this.answer.isAwaited)
      return { refusal: whyUnplayable(this.recorder.located.record) ?? 'Wait for your turn.' };
    const reached = this.recorder.located;
    const { index, record, node } =
      offset === undefined || move === 'resign' || move === 'undo' ? reached : this.document.file.locate(offset);
    const obstacle = index === reached.index ? whyUnplayable(record) : 'Another game of this file is being played.';
    if (obstacle) return { refusal: obstacle };
    if (node === reached.node) this.answer.give(move);
    else {
      const turn = turnAt(record, node);
      if (this.players[turn.color] === 'computer')
        return {
          refusal: `${colorName(turn.color)}, the computer's side, is to play here. Go to the latest move to play on.`,
        };
      // A slip of the mouse while looking back must not take the game back.
      const verdict = judge(turn, move);
      if ('refusal' in verdict) return verdict;
      this.earlyAnswer = move;
      this.recorder.moveTo(cursorAndTurnAt({ index, record, node }).offset);
    }
    return new Promise((reply) => (this.reply = reply));
  }

  async choose(_turn: Turn, signal: AbortSignal): Promise<Answer> {
    const early = this.earlyAnswer;
    this.earlyAnswer = undefined;
    return early ?? this.answer.next(signal);
  }

  update({ board, color }: Turn, message: string, thinking: boolean): void {
    // No human move will be asked for at this node, so an early one must not be kept for a later node.
    if (thinking || board.outcome?.(color)) this.earlyAnswer = undefined;
    if (this.earlyAnswer === undefined) this.publish({ message, thinking });
  }

  refuse(refusal: string): void {
    this.reply?.({ refusal });
    this.reply = undefined;
  }

  private publish(state: Partial<PlayState>): void {
    const { uri, version } = this.document;
    const { located } = this.recorder;
    void this.connection.sendNotification(PlayStateNotification, {
      uri,
      version,
      ...cursorAndTurnAt(located),
      reached: { game: located.index, node: located.node },
      players: this.players,
      thinking: false,
      message: '',
      ended: false,
      failed: false,
      ...state,
    });
    this.reply?.(null);
    this.reply = undefined;
  }
}
