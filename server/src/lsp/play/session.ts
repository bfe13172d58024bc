import type { Connection } from 'vscode-languageserver';
import { restOf } from '../../core/edits/change';
import { colorName } from '../../core/games/game';
import { judge } from '../../core/play/answer';
import { playGame } from '../../core/play/loop';
import type { Answer, Computer, Display, Player, Players } from '../../core/play/roles';
import { type Turn, turnAt, whyUnplayable } from '../../core/play/turn';
import { type PlayMoveParams, type PlayState, PlayStateNotification, type Refusal } from '../../protocol/play';
import type { Place } from '../../core/record/file';
import { playerToMove } from '../../core/record/moves';
import type { SgfDocument } from '../document';
import { DocumentRecord } from './document-record';
import { Waiting } from './waiting';

/** One game in one document. To the loop, the client is both the display and the human. */
export class Session implements Display, Player {
  readonly record: DocumentRecord;
  private readonly stopping = new AbortController();
  private readonly answer = new Waiting<Answer>();
  /** A move that was made at another node, and waits for the loop to come there. */
  private earlyAnswer: Answer | undefined;
  /** Answers the request whose move the loop has in hand. */
  private reply: ((refusal: Refusal | null) => void) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly document: SgfDocument,
    start: Place,
    private readonly players: Players,
    private readonly computer: Computer,
  ) {
    this.record = new DocumentRecord(connection, document, start, this.stopping.signal, (message) =>
      this.publish({ message }),
    );
  }

  /** Resolves when the game is over and its engine gone. */
  async run(): Promise<void> {
    const { record, players, computer } = this;
    const { signal } = this.stopping;
    let last: Partial<PlayState>;
    try {
      if (computer.prepare && Object.values(players).includes('computer')) {
        this.publish({ thinking: true, message: 'Starting the engine…' });
        await computer.prepare(await record.read(), signal);
      }
      last = { message: await playGame({ record, display: this, players, human: this, computer, signal }) };
    } catch (error) {
      last = signal.aborted ? {} : { message: (error as Error).message, failed: true };
    }
    await computer.close?.();
    this.publish({ ...last, ended: true });
  }

  stop(): void {
    this.stopping.abort();
  }

  async submit({ move, offset }: PlayMoveParams): Promise<Refusal | null> {
    if (!this.answer.isAwaited) return { refusal: whyUnplayable(this.record.place.kifu) ?? 'Wait for your turn.' };
    const reached = this.record.place;
    const { index, kifu, node } =
      offset === undefined || move === 'resign' ? reached : this.document.file.locate(offset);
    const obstacle = index === reached.index ? whyUnplayable(kifu) : 'Another game of this file is being played.';
    if (obstacle) return { refusal: obstacle };
    if (node === reached.node) this.answer.give(move);
    else {
      const turn = turnAt(kifu, node);
      if (this.players[turn.color] === 'computer')
        return {
          refusal: `${colorName(turn.color)}, the computer's side, is to play here. Go to the latest move to play on.`,
        };
      // A slip of the mouse while looking back must not take the game back.
      const verdict = judge(turn, move);
      if ('refusal' in verdict) return verdict;
      this.earlyAnswer = move;
      this.record.moveTo(kifu.tree.nodeStart(node));
    }
    return new Promise((reply) => (this.reply = reply));
  }

  async choose(_turn: Turn, signal: AbortSignal): Promise<Answer> {
    const early = this.earlyAnswer;
    this.earlyAnswer = undefined;
    return early ?? this.answer.next(signal);
  }

  update({ board, color }: Turn, message: string, thinking: boolean): void {
    // The loop asks for no move where the game is over.
    if (thinking || board.outcome?.(color)) this.earlyAnswer = undefined;
    if (this.earlyAnswer === undefined) this.publish({ message, thinking });
  }

  refuse(refusal: string): void {
    this.reply?.({ refusal });
    this.reply = undefined;
  }

  private publish(state: Partial<PlayState>): void {
    const { uri, version } = this.document;
    const { index, kifu, node } = this.record.place;
    const hasGame = kifu.tree.nodeCount > 0;
    void this.connection.sendNotification(PlayStateNotification, {
      uri,
      version,
      offset: hasGame ? restOf(kifu.tree, node) : 0,
      reached: { game: index, node },
      players: this.players,
      toPlay: hasGame ? playerToMove(kifu, node) : 'B',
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
