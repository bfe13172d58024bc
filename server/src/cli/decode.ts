import { Decoder } from '../properties/decoder';
import { type Kifu, UNKNOWN_GAME, whyNoBoard } from '../properties/kifu';
import { streamKifus } from '../record/parse';
import { breaksGame } from '../syntax/fault';
import { NONE } from '../syntax/tree';
import { forEachInput, type ReadOptions } from './files';
import { jsonLine, noteBestReading, print } from './terminal';

interface DecodeOptions extends ReadOptions {
  keepEscapes?: boolean;
}

function decodeGame(kifu: Kifu, options: DecodeOptions): object {
  const { tree, gameType, boardSize } = kifu;
  const decoder = new Decoder(kifu, options);
  const nodes = [];
  for (let node = 0; node < tree.nodeCount; node++) {
    const properties = [];
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      const values = [];
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++)
        values.push(decoder.value(property, value));
      properties.push({ id: tree.identifier(property), values });
    }
    nodes.push({ parent: tree.parent(node) === NONE ? null : tree.parent(node), properties });
  }
  return { gameType: gameType === UNKNOWN_GAME ? 'unknown' : gameType, boardSize, nodes };
}

export function decode(path: string, options: DecodeOptions): Promise<void> {
  return forEachInput([path], options, async ({ text }) => {
    let broken = false;
    for (const kifu of streamKifus(text)) {
      if (kifu.tree.nodeCount === 0) throw new Error(whyNoBoard(kifu));
      broken ||= kifu.tree.faults.some(breaksGame);
      await print(jsonLine(decodeGame(kifu, options)));
    }
    if (broken) noteBestReading(path);
  });
}
