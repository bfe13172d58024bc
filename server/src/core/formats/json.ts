import { SgfError } from '../error';
import { Decoder } from '../properties/decoder';
import { UNKNOWN_GAME, whyNoBoard } from '../properties/header';
import type { TextOptions } from '../properties/text';
import { gameInfoOf } from '../record/game-info';
import type { GameRecord } from '../record/game-record';
import { NONE, type PropertyId, ROOT } from '../syntax/tree';

/** As long as a move. A board has few of these, and a collection repeats each thousands of times. */
const SHORT_PROPERTY = 'B[pd]'.length;
const MOST_REMEMBERED = 10_000;
/** A game is written in pieces: its line can be longer than the longest string. */
const PIECE_LENGTH = 1 << 16;

/** Writes games with their typed values, each as a line of JSON. */
export class JsonWriter {
  /** The JSON of short properties, by their text. It holds for games of one kind. */
  private readonly known = new Map<string, string>();
  private kind = '';

  constructor(
    private readonly options: TextOptions,
    private readonly json: (value: unknown) => string,
  ) {}

  *pieces(record: GameRecord): Generator<string> {
    const { tree, gameCode, boardSize, gameType } = record;
    const { json } = this;
    if (tree.nodeCount === 0) throw new SgfError('no-board', whyNoBoard(record));
    const head = `{"gameType":${json(gameCode === UNKNOWN_GAME ? 'unknown' : gameCode)},"boardSize":${json(boardSize)}`;
    const kind = head + gameType?.id;
    if (kind !== this.kind) this.known.clear();
    this.kind = kind;
    let piece = `${head},"info":${json(gameInfoOf(record))},"nodes":[`;
    for (let node = ROOT; node < tree.nodeCount; node++) {
      const parent = tree.parent(node);
      piece += parent === NONE ? '{"parent":null,"properties":[' : `,{"parent":${parent},"properties":[`;
      for (let first = tree.firstProperty(node), property = first; property < tree.endProperty(node); property++)
        piece += property === first ? this.property(record, property) : `,${this.property(record, property)}`;
      piece += ']}';
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
    yield `${piece}]}\n`;
  }

  private property(record: GameRecord, property: PropertyId): string {
    const { tree } = record;
    const text = tree.slice(tree.propertySpan(property));
    const isShort = text.length <= SHORT_PROPERTY && tree.faults.length === 0;
    let written = isShort ? this.known.get(text) : undefined;
    if (written !== undefined) return written;
    const decoder = new Decoder(record, this.options);
    const values = tree
      .valueIds(property)
      .map((value) => ({ ...decoder.value(property, value), raw: tree.slice(tree.valueSpan(value)) }));
    written = this.json({ id: tree.identifier(property), values });
    if (isShort && this.known.size < MOST_REMEMBERED) this.known.set(text, written);
    return written;
  }
}
