import assert from 'node:assert/strict';
import { makePattern, parse, parsePattern, patternOf } from '../../../server/src/core';
import { renderSensei, select } from '../../../server/src/core/host';

const CORNER = {
  rows: ['..?', '.XO'],
  edges: { left: true, top: true, right: false, bottom: false },
  toPlay: 'B',
};

describe('a pattern', () => {
  for (const [name, text] of Object.entries({
    'with $$': '$$ +------\n$$ | . . ?\n$$ | . X O\n',
    'without $$': '+------\n| . , ?\n| . X O',
    'without spaces': '----\n|..?\n|.XO',
    'as Windows saves it': '\ufeff$$ +------\r\n$$ | . . ?  \r\n\r\n$$\t|\u00a0. X O\r\n',
    'with a title, marks and a link': '$$Bc19m3 A title\n$$ ------\n$$ | a C ?\n$$ | . B Q\n$$ [a|Link]',
    'from a forum': '[go]$$c\n$$ +------\n$$ | . . ?\n$$ | . X O[/go]',
    'from Markdown': '```text\n+------\n| . . ?\n| . X O\n```',
    'with a plain title, amid prose': 'Look:\n$$ 定石\n$$ +------\n$$ | . . ?\n$$ | . X O\nWhat now?',
  }))
    it(`is read ${name}`, () => assert.deepEqual(parsePattern(text), CORNER));

  it('is the position after its numbered moves, with their captures', () => {
    assert.deepEqual(parsePattern('$$W\n$$ +----\n$$ | 1 2\n$$ | 4 3'), { ...CORNER, rows: ['.X', 'XO'], toPlay: 'W' });
  });

  it('keeps the colour of a heading that follows a forum tag', () => {
    assert.deepEqual(parsePattern('[go]$$W\n$$ 1 2\n[/go]').rows, ['OX']);
  });

  for (const [text, message] of [
    ['', /no points/],
    ['$$ +---+', /no points/],
    ['. X\n. X .', /Line 2 .* 3 points, .* has 2/],
    ['| . X\n. X', /Line 2 .* "\|"/],
    ['$$ . K\n$$ . .', /Line 1 .* "K"/],
    ['. x o', /Line 1 .* "x"/],
    ['. X\n---\n. .', /Line 2 .* border/],
    ['.'.repeat(53), /at most 52/],
  ])
    it(`is refused with ${message}`, () => assert.throws(() => parsePattern(text), { code: 'wrong-pattern', message }));

  it('is written as it is read', () => {
    assert.equal(makePattern(CORNER), '$$ +------\n$$ | . . ?\n$$ | . X O\n');
  });

  it('is cut from a position, with the edges that the region touches', () => {
    const position = parse('(;SZ[5:4]AB[db]AW[ea]PL[W])').games[0].root.position();
    assert.deepEqual(patternOf(position, ['E3', 'C4']), {
      rows: ['..O', '.X.'],
      edges: { left: false, top: true, right: true, bottom: false },
      toPlay: 'W',
    });
    assert.throws(() => patternOf(position, ['A1', 'F1']), { code: 'point-off-board' });
  });

  it('can be a diagram that we drew', () => {
    const [game] = parse('(;SZ[9];B[ee];W[gc]TR[ee]LB[cc:A])').games;
    const drawn = parsePattern(renderSensei(select(game, {}), {}));
    assert.deepEqual(drawn, patternOf(game.mainLine()[2].position()));
  });
});
