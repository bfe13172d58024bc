import Board from '@sabaki/go-board';
import { parse, parseCompressedVertices, parseVertex } from '@sabaki/sgf';
import { createFile, parse as parseFile } from '../../server/src/core';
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

function replayMainLines(text) {
  return parseFile(text).games.map((game) => {
    const line = game.mainLine();
    return [line.filter(({ move }) => move).length, line.at(-1)!.position()];
  });
}

function commentEveryNode(text) {
  const file = parseFile(text);
  for (const game of file.games) for (const node of game.nodes()) node.set('C', 'A comment');
  return file;
}

function buildBook(text) {
  const book = createFile();
  for (const game of parseFile(text).games.slice(0, 1000)) {
    const moves = game.mainLine().flatMap(({ move }) => move ?? []);
    moves.slice(0, 20).reduce((node, move) => node.play(move, move.color), book.games[0].root);
  }
  return book.toString();
}

/** Through the public API. `sabaki` has the times of its parser with its board, by file. */
async function benchScripts(files, sabaki) {
  const textOf = (wanted) => files.find(({ name }) => name === wanted).text;
  const [collection, dictionary] = [textOf('collection'), textOf('dictionary')];
  const replayed = await measure(() => replayMainLines(collection), 5, 5000);
  const parsed = await measure(() => parseFile(dictionary).games);
  const commented = await measure(() => commentEveryNode(dictionary));
  const written = await measure(() => commentEveryNode(dictionary).toString());
  printTable(
    'The library',
    ['Work', 'Time (ms)', 'Compared'],
    [
      ['Every move and the final position of the collection', replayed, `${ratio(sabaki.collection, replayed)} Sabaki`],
      ['game.info of the collection', await measure(() => parseFile(collection).games.map(({ info }) => info), 5), '-'],
      ['Parse the dictionary', parsed, '-'],
      ['Parse it, and comment each node', commented, `${(commented / parsed).toFixed(1)} parses`],
      ['The same, and make the text', written, `${(written / parsed).toFixed(1)} parses`],
      ['A book of 1,000 openings of 20 moves, by play', await measure(() => buildBook(collection), 3), '-'],
    ],
  );
}

/** Returns how long @sabaki/sgf takes to parse each file, which the protocol's targets are set against. */
export async function benchLibrary(files) {
  const parseTimes = {};
  const replayTimes = {};
  const rows: unknown[] = [];
  for (const { name, text } of files) {
    const ours = await measure(() => checkText(text));
    try {
      let roots;
      parseTimes[name] = await measure(() => (roots = parse(text)), 5);
      const theirs = parseTimes[name] + (await measure(() => roots.forEach(replay), 5));
      replayTimes[name] = theirs;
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
  await benchScripts(files, replayTimes);
  return parseTimes;
}
