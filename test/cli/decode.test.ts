import assert from 'node:assert/strict';
import { jsonLines, sgf } from '../support/cli';

const decode = (input, ...options) => sgf(['decode', '-', ...options], { input });

describe('sgf decode', () => {
  it('prints one line a game', () => {
    const [first, second] = jsonLines(decode('(;KM[6.5];ZZ[x]MN[x])(;GM[99])').stdout);
    assert.deepEqual(first, {
      gameType: 1,
      boardSize: { columns: 19, rows: 19 },
      info: { black: {}, white: {}, dates: [], komi: 6.5, handicap: 0, time: {} },
      nodes: [
        { parent: null, properties: [{ id: 'KM', values: [{ raw: '6.5', type: 'real', value: 6.5 }] }] },
        {
          parent: 0,
          properties: [
            { id: 'ZZ', values: [{ raw: 'x', type: 'unknown' }] },
            { id: 'MN', values: [{ raw: 'x', type: 'number', error: 'Expected a whole number, found "x".' }] },
          ],
        },
      ],
    });
    assert.deepEqual([second.gameType, second.boardSize], ['unknown', 'none']);
  });

  it('decodes the same move by the board of each game', () => {
    const games = jsonLines(decode('(;SZ[19];B[cc])(;SZ[9];B[cc])(;SZ[2];B[cc])(;GM[11];B[cc])').stdout);
    const values = games.map(({ nodes }) => nodes[1].properties[0].values[0].value);
    assert.deepEqual([values[0].name, values[1].name, values[2], values[3]], ['C17', 'C7', undefined, 'cc']);
  });

  it('gives a long game on one line', () => {
    const [game, ...rest] = jsonLines(decode(`(;${';B[aa]C[x]'.repeat(1000)})`).stdout);
    assert.deepEqual([game.nodes.length, game.nodes[1000].parent, rest], [1001, 999, []]);
  });

  it('keeps escapes on request', () => {
    const commentOf = (...options) =>
      jsonLines(decode('(;C[a\\]])', ...options).stdout)[0].nodes[0].properties[0].values[0].value;
    assert.deepEqual([commentOf(), commentOf('--keep-escapes')], ['a]', 'a\\]']);
  });

  it('says so when the syntax is broken, or there is no game', () => {
    const broken = decode('(;B[aa;W[bb])');
    assert.deepEqual([broken.status, jsonLines(broken.stdout)[0].nodes.length], [0, 2]);
    assert.match(broken.stderr, /syntax is broken/);
    assert.equal(decode('words').status, 2);
  });
});
