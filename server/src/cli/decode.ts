import type { Command } from 'commander';
import { Decoder } from '../core/properties/decoder';
import { type Kifu, UNKNOWN_GAME, whyNoBoard } from '../core/properties/kifu';
import { gameInfoOf } from '../core/record/game-info';
import { streamKifus } from '../core/record/parse';
import { breaksGame } from '../core/syntax/fault';
import { NONE, type PropertyId, ROOT } from '../core/syntax/tree';
import { forEachInput, type ReadOptions } from './inputs';
import { encodingOption } from './options';
import { json, noteBestReading, print, stopWhenOutputCloses } from './terminal';

interface DecodeOptions extends ReadOptions {
  keepEscapes?: boolean;
}

/** As long as a move. A board has few of these, and a collection repeats each thousands of times. */
const SHORT_PROPERTY = 'B[pd]'.length;
const MOST_REMEMBERED = 10_000;
/** A game is written in pieces: its line can be longer than the longest string. */
const PIECE_LENGTH = 1 << 16;

class GameWriter {
  /** The JSON of short properties, by their text. It holds for games of one kind. */
  private readonly known = new Map<string, string>();
  private kind = '';

  constructor(private readonly options: DecodeOptions) {}

  *pieces(kifu: Kifu): Generator<string> {
    const { tree, gameType, boardSize, game } = kifu;
    const head = `{"gameType":${json(gameType === UNKNOWN_GAME ? 'unknown' : gameType)},"boardSize":${json(boardSize)}`;
    const kind = head + game?.id;
    if (kind !== this.kind) this.known.clear();
    this.kind = kind;
    let piece = `${head},"info":${json(gameInfoOf(kifu))},"nodes":[`;
    for (let node = ROOT; node < tree.nodeCount; node++) {
      const parent = tree.parent(node);
      piece += parent === NONE ? '{"parent":null,"properties":[' : `,{"parent":${parent},"properties":[`;
      for (let first = tree.firstProperty(node), property = first; property < tree.endProperty(node); property++)
        piece += property === first ? this.property(kifu, property) : `,${this.property(kifu, property)}`;
      piece += ']}';
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
    }
    yield `${piece}]}\n`;
  }

  private property(kifu: Kifu, property: PropertyId): string {
    const { tree } = kifu;
    const text = tree.slice(tree.propertySpan(property));
    const isShort = text.length <= SHORT_PROPERTY && tree.faults.length === 0;
    let written = isShort ? this.known.get(text) : undefined;
    if (written !== undefined) return written;
    const decoder = new Decoder(kifu, this.options);
    const values = tree.valueIds(property).map((value) => decoder.value(property, value));
    written = json({ id: tree.identifier(property), values });
    if (isShort && this.known.size < MOST_REMEMBERED) this.known.set(text, written);
    return written;
  }
}

function decode(path: string, options: DecodeOptions): Promise<void> {
  stopWhenOutputCloses();
  return forEachInput([path], options, async ({ text }) => {
    const writer = new GameWriter(options);
    let broken = false;
    for (const kifu of streamKifus(text)) {
      if (kifu.tree.nodeCount === 0) throw new Error(whyNoBoard(kifu));
      broken ||= kifu.tree.faults.some(breaksGame);
      for (const piece of writer.pieces(kifu)) await print(piece);
    }
    if (broken) noteBestReading(path);
  });
}

export const declareDecode = (program: Command): Command =>
  program
    .command('decode')
    .description('print typed values as JSON, one line a game')
    .argument('<file>')
    .option('--keep-escapes', 'leave the backslashes in texts')
    .addOption(encodingOption())
    .action(decode);
