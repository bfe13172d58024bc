import Board from '@sabaki/go-board';
import { parse, parseCompressedVertices, parseVertex } from '@sabaki/sgf';
import { checkText } from '../../server/src/core/checks/check';
import { measure, printTable, ratio } from './measure';

function replay(root) {
  for (const stack = [[root, Board.fromDimensions(19)]]; stack.length > 0;) {
    const [{ data, children }, before] = stack.pop()!;
    let board = data.AE ? before.clone() : before;
    for (const vertex of (data.AE ?? []).flatMap(parseCompressedVertices)) board.set(vertex, 0);
    if (data.B || data.W) board = board.makeMove(data.B ? 1 : -1, parseVertex((data.B ?? data.W)[0]));
    for (const child of children) stack.push([child, board]);
  }
}

/** Returns how long @sabaki/sgf takes to parse each file, which the protocol's targets are set against. */
export async function benchLibrary(files) {
  const parseTimes = {};
  const rows: unknown[] = [];
  for (const { name, text } of files) {
    const ours = await measure(() => checkText(text));
    try {
      let roots;
      parseTimes[name] = await measure(() => (roots = parse(text)), 5);
      const theirs = parseTimes[name] + (await measure(() => roots.forEach(replay), 5));
      rows.push([name, ours, parseTimes[name], theirs, ratio(theirs, ours)]);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      rows.push([name, ours, 'overflows', undefined, undefined]);
    }
  }
  printTable(
    'In one process (ms)',
    ['File', 'Parse, decode and check', 'Sabaki: parse', 'Sabaki: parse and replay', 'Ratio'],
    rows,
  );
  return parseTimes;
}
