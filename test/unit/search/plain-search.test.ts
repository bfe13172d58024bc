// Holds the index to a search that looks at every place of every position, and shares no code with it.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { GameIndex, parse, patternOf } from '../../../server/src/core';
import { SEEDED } from '../../support/games';

const SIZES = [
  [4, 4],
  [5, 5],
  [6, 3],
  [3, 6],
  [7, 1],
  [52, 2],
];

/** Small, crowded games: captures, suicides, moves on stones, passes, setup anywhere, MN and forks. */
function makeGame(below) {
  const [columns, rows] = SIZES[below(SIZES.length)];
  const letter = (side) => 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'[side - 1 - below(Math.min(side, 7))];
  const point = () => `[${letter(columns)}${letter(rows)}]`;
  const setup = () => ['AB', 'AW', 'AE'].map((id) => (below(2) ? id + point() + point() : '')).join('');
  const move = () => `${'BW'[below(2)]}${below(15) ? point() : '[]'}${below(60) ? '' : `MN[${1 + below(99)}]`}`;
  const node = () => `;${below(10) ? move() : setup() + (below(3) ? '' : move())}`;
  const line = (depth) =>
    Array.from({ length: 1 + below(depth === 0 ? 30 : 6) }, node).join('') +
    (depth < 2 && below(2) ? Array.from({ length: 2 + below(2) }, () => `(${line(depth + 1)})`).join('') : '');
  return `(;SZ[${columns}:${rows}]RE[${['B+R', 'W+2.5', '0'][below(3)]}]${setup()}${line(0)})`;
}

function cutPattern(games, below) {
  const nodes = games[below(games.length)].nodes();
  const position = nodes[below(nodes.length)].position();
  const corner = () => ({
    column: position.width - below(Math.min(position.width, 7)),
    row: 1 + below(position.height),
  });
  const pattern = patternOf(position, below(6) ? [corner(), corner()] : undefined);
  const odds = [2, 6, 1000][below(3)];
  return { ...pattern, rows: pattern.rows.map((row) => row.replace(/./g, (symbol) => (below(odds) ? symbol : '?'))) };
}

/** A grid of cells, each with its symbol and its place in the pattern, inside a frame of `#` (edge) or `~` (board). */
function framed({ rows, edges }) {
  const side = (isEdge) => ({ symbol: isEdge ? '#' : '~' });
  const rule = (isEdge) => [{ symbol: ' ' }, ...[...rows[0]].map(() => side(isEdge)), { symbol: ' ' }];
  const body = rows.map((symbols, row) => [
    side(edges.left),
    ...[...symbols].map((symbol, column) => ({ symbol, point: { column: column + 1, row: row + 1 } })),
    side(edges.right),
  ]);
  return [rule(edges.top), ...body, rule(edges.bottom)];
}

/** Each look of the pattern, with all the ways in which it gets that look. */
function looksOf(pattern, sameColors) {
  const looks = new Map();
  let grid = framed(pattern);
  for (let turn = 0; turn < 8; turn++) {
    for (const swapped of sameColors ? [false] : [false, true]) {
      const swap = (symbol) => (swapped && { X: 'O', O: 'X' }[symbol]) || symbol;
      const look = grid.map((row) => row.map(({ symbol }) => swap(symbol)).join('')).join('\n');
      looks.set(look, [...(looks.get(look) ?? []), { grid, swapped }]);
    }
    grid = turn % 2 ? grid.toReversed() : grid[0].map((_, column) => grid.map((row) => row[column]));
  }
  return [...looks].map(([look, ways]) => ({ look: look.split('\n'), ways }));
}

function isAt(look, { rows }, left, top) {
  return look.every((symbols, down) =>
    [...symbols].every((symbol, across) => {
      const found = rows[top + down - 1]?.[left + across - 1] ?? '#';
      return symbol === ' ' || symbol === found || ('?~'.includes(symbol) && found !== '#');
    }),
  );
}

const nameOf = (color, point) => `${color} ${point ? `${point.column},${point.row}` : 'elsewhere'}`;

/** The first node of a game with the pattern, and for each next move the names that it may go by. */
function searchPlainly(game, pattern, { sameColors, variations }) {
  const nodes = variations ? game.nodes() : game.mainLine();
  const positions = new Map(nodes.map((node) => [node, node.position()]));
  const { width, height } = positions.get(game.root);
  let first = Infinity;
  const next = [];
  for (const { look, ways } of looksOf(pattern, sameColors)) {
    for (let place = 0; place < width * height; place++) {
      const [left, top] = [place % width, Math.floor(place / width)];
      const has = (node) => node !== undefined && isAt(look, positions.get(node), left, top);
      const follow = (node) => {
        for (const child of node.children.filter((each) => positions.has(each))) {
          const { move } = child;
          if (!move && has(child)) follow(child);
          if (!move) continue;
          const names = ways.map(({ grid, swapped }) =>
            nameOf((move.color === 'B') !== swapped ? 'B' : 'W', grid[move.row - top]?.[move.column - left]?.point),
          );
          next.push({ names, won: game.info.result.winner && game.info.result.winner === move.color });
        }
      };
      nodes.forEach((node, index) => {
        if (!has(node) || has(node.parent)) return;
        first = Math.min(first, index);
        follow(node);
      });
    }
  }
  return { node: first, moveNumber: nodes[first]?.moveNumber, next };
}

describe('a search of the index', () => {
  it('finds the games and the continuations that a plain search finds', async () => {
    let matchCount = 0;
    const property = fc.asyncProperty(
      fc.integer(),
      fc.boolean(),
      fc.boolean(),
      async (seed, sameColors, variations) => {
        const below = (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
        // Now and then more games than the 32 that one word of the sieve holds.
        const text = Array.from({ length: below(25) ? 3 : 70 }, () => makeGame(below)).join('\n');
        const { games } = parse(text);
        const pattern = cutPattern(games, below);
        const options = { sameColors, variations };
        const index = new GameIndex();
        index.add('a.sgf', text);

        const plain = games.map((game) => searchPlainly(game, pattern, options));
        const matches = plain.flatMap(({ node, moveNumber }, at) =>
          node === Infinity ? [] : { file: 'a.sgf', game: at + 1, moveNumber, ...(variations && { node }) },
        );
        assert.deepEqual(await index.find(pattern, options), matches);
        matchCount += matches.length;

        const { continuations } = await index.search(pattern, options);
        let total = 0;
        for (const { color, point, count, wins, losses, hits } of continuations) {
          const byGame = plain.map(({ next }) => next.filter(({ names }) => names.includes(nameOf(color, point))));
          const outcomes = byGame.flat().map(({ won }) => won);
          assert.deepEqual(
            [count, wins, losses, hits.map(({ row }) => row.game)],
            [
              outcomes.length,
              outcomes.filter((won) => won === true).length,
              outcomes.filter((won) => won === false).length,
              byGame.flatMap((moves, at) => (moves.length > 0 ? at + 1 : [])),
            ],
          );
          total += count;
        }
        assert.equal(total, plain.flatMap(({ next }) => next).length);
      },
    );
    await fc.assert(property, SEEDED);
    assert.ok(matchCount > SEEDED.numRuns);
  });
});
