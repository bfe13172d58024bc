import assert from 'node:assert/strict';
import { GameIndex, parse, patternOf } from '../../../server/src/core';
import { pointAt } from '../../../server/src/core/host';

function indexOf(text) {
  const index = new GameIndex();
  index.add('a.sgf', text);
  return index;
}

describe('the rows of an index', () => {
  const index = indexOf(`(;PB[Cătălin Țăranu]PW[Bjørn]BR[5p]DT[2016-03-09,10]EV[1st Cup]RE[W+Resign]KM[6,5];B[aa];W[])
(;SZ[9:13]PB[임선근]PW[Catalin]DT[2016]HA[2]RE[B+2])\r
(;GM[3]GN[Chess]RE[adjourned?!])`);
  const games = (filter) => index.list(filter).map(({ game }) => game);

  it('have what the record says, in one form', () => {
    assert.deepEqual(index.list()[0], {
      ...index.list()[0],
      file: 'a.sgf',
      game: 1,
      black: 'Cătălin Țăranu',
      blackRank: '5p',
      whiteRank: null,
      date: '2016-03-09',
      event: '1st Cup',
      result: 'W+R',
      komi: 6.5,
      handicap: 0,
      size: '19x19',
      moves: 2,
    });
    assert.deepEqual(
      index.list().map(({ line }) => line),
      [1, 2, 3],
    );
  });

  for (const [filter, expected] of [
    [{ player: 'CATALIN' }, [1, 2]],
    [{ black: 'taranu, cătălin' }, [1]],
    [{ white: 'catalin' }, [2]],
    [{ player: ['catalin', 'bjorn'] }, [1]],
    [{ player: ['catalin', 'taranu'] }, []],
    [{ player: '이' }, []],
    [{ event: 'cup' }, [1]],
    [{ from: '2016-03', to: '2016-03' }, [1, 2]],
    [{ from: '2016-03-10' }, [2]],
    [{ to: '2015' }, []],
    [{ winner: 'B' }, [2]],
    [{ size: 19 }, [1]],
    [{ size: '9x13' }, [2]],
    [{ handicap: 0, size: 19 }, [1]],
    [{ handicap: 2 }, [2]],
  ])
    it(`pass ${JSON.stringify(filter)}`, () => assert.deepEqual(games(filter), expected));

  it('refuse a filter of the wrong form', () => {
    for (const filter of [{ from: '9/3/2016' }, { to: '2016-13' }, { size: 'big' }, { winner: 'black' }])
      assert.throws(() => index.list(filter), { code: 'wrong-value' });
  });
});

describe('an index', () => {
  const STAR = '+-------\n| . . .\n| . X .\n| . . .';

  it('replaces and removes a file', async () => {
    const index = indexOf('(;B[bb])');
    index.add('a.sgf', '(;B[cc])(;B[jj];W[rr])');
    assert.deepEqual(await index.find(STAR), [{ file: 'a.sgf', game: 2, moveNumber: 2 }]);
    assert.deepEqual(await index.find(STAR, { sameColors: true }), []);
    assert.deepEqual(await index.find(STAR, { size: 9 }), []);
    index.remove('a.sgf');
    assert.deepEqual(index.list(), []);
  });

  it('keeps the order of a long collection with boards of several sizes', async () => {
    const index = indexOf('(;SZ[9];B[bb])(;B[rr])(;B[jj])'.repeat(400));
    const expected = Array.from({ length: 1200 }, (_, at) => at + 1).filter((game) => game % 3 > 0);
    assert.deepEqual(
      (await index.find(STAR)).map(({ game }) => game),
      expected,
    );
  });

  it('merges symmetric continuations, and letters them by count', async () => {
    const index = indexOf(
      '(;RE[W+R];B[bb];W[cb])(;RE[W+R];W[rb];B[rc])(;B[br];W[cr])(;RE[B+1];B[bb];W[jj])(;B[bb];W[])(;B[bb];B[aa])',
    );
    const { continuations } = await index.search(STAR);
    assert.deepEqual(
      continuations.map(({ label, color, point, count, winRate }) => [label, color, point, count, winRate]),
      [
        ['a', 'W', { column: 3, row: 2 }, 3, 0.5],
        [null, 'W', null, 2, 0],
        ['b', 'B', { column: 1, row: 1 }, 1, null],
      ],
    );
  });

  it('gives continuations for the player to move where the colours are alike', async () => {
    const text = '(;SZ[9];B[ce];W[ge];B[ea])';
    const position = parse(text).games[0].mainLine()[2].position();
    for (const toPlay of ['B', 'W']) {
      const { continuations } = await indexOf(text).search(patternOf({ ...position, toPlay }));
      assert.equal(continuations[0].color, toPlay);
    }
  });

  it('finds each whole position of a game at its move, in the opening and after it', async () => {
    const letters = 'acegikmo';
    const points = [...letters].flatMap((row) => [...letters].map((column) => column + row));
    const text = `(;${points.map((point, at) => `;${'BW'[at % 2]}[${point}]`).join('')})`;
    const index = indexOf(text);
    for (const node of parse(text).games[0].mainLine()) {
      const { moveNumber } = node;
      assert.deepEqual(await index.find(patternOf(node.position())), [{ file: 'a.sgf', game: 1, moveNumber }]);
    }
  });

  it('finds a position of few stones that comes late in a game', async () => {
    const index = indexOf('(;SZ[9]AB[aa:ih];AE[aa:ih];B[ee];AB[aa:ia])');
    const pattern = patternOf(parse('(;SZ[9]AB[ee])').games[0].root.position());
    assert.deepEqual(await index.find(pattern), [{ file: 'a.sgf', game: 1, moveNumber: 1 }]);
  });

  it('gives the main line of each Go game', () => {
    const [{ setup, moves }, ...others] = indexOf('(;AB[aa][bb];AE[bb](;W[ba];B[];W[ab])(;W[cc]))(;GM[3])').mainLines();
    assert.deepEqual([setup, moves, others], [[pointAt(0, 0)], [-pointAt(1, 0), 0, -pointAt(0, 1)], []]);
  });

  it('stops a search that is cancelled', async () => {
    await assert.rejects(indexOf('(;B[bb])').find(STAR, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  });

  it('refuses a small file that sets up stones without end', () => {
    assert.throws(() => indexOf(`(;SZ[52]${';AB[aa:ZZ];AW[aa:ZZ]'.repeat(100)})`), { code: 'too-many-stones' });
  });
});
