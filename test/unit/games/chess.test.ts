import { Chess } from 'chess.js';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { chessType as game } from '../../../server/src/core/games/chess/type';
import { ChessRules } from '../../../server/src/core/games/chess/rules';
import { MALFORMED, OFF_BOARD } from '../../../server/src/core/games/game-type';
import { whyNoBoard } from '../../../server/src/core/properties/header';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { rowsOf } from '../../../server/src/core/record/position';
import { boardAt } from '../../../server/src/core/record/replay';

const read = (text) => game.readMove(text, 0, text.length);
const turnOf = (index) => (index % 2 === 0 ? 'W' : 'B');

/** The board after moves in turn, and the violation of each. */
function check(moves) {
  const board = game.newBoard();
  const violations = (moves.match(/\S+/g) ?? []).map((move, index) => board.play(turnOf(index), read(move)));
  return { board, violations, toPlay: turnOf(violations.length) };
}

function setUp(pieces) {
  const record = parseRecord(`(;GM[3]AE[a8:h1];${pieces})`);
  return boardAt(record, game, 1);
}

describe('chess notation', () => {
  it('reads moves with or without the hyphen, and writes them one way', () => {
    assert.deepEqual(
      ['e2-e4', 'e2e4', 'e7-e8Q', 'a2a1n', 'e1-g1'].map((text) => game.makeMove(read(text))),
      ['e2-e4', 'e2-e4', 'e7-e8Q', 'a2-a1N', 'e1-g1'],
    );
    assert.deepEqual(['', 'e4', 'Nf3', 'E2-E4', 'e7-e8K'].map(read), Array(5).fill(MALFORMED));
    assert.deepEqual(['e2-e9', 'i2-h2', 'a0-a1'].map(read), Array(3).fill(OFF_BOARD));
  });

  it('reads what people type', () => {
    const names = ['E2 E4', 'Ng1-f3', 'b4xc5+', 'Bb2-c3', 'e7-e8=Q#'];
    assert.deepEqual(
      names.map((name) => game.moveName(game.readMoveName(name))),
      ['e2-e4', 'g1-f3', 'b4-c5', 'b2-c3', 'e7-e8Q'],
    );
  });

  it('gives a board to a record with a slip, and none to one in another notation or size', () => {
    for (const text of ['', ';W[]', ';W[e2-e9]', ';W[e2-e4];B[Nf6]', 'AW[Ke1]AB[a7:h7]'])
      assert.equal(parseRecord(`(;GM[3]${text})`).gameType, game, text);
    for (const [text, reason] of [
      [';W[e4];B[e5];W[g1-f3]', /notation/],
      [';W[egee]', /notation/],
      ['AW[Kea]AB[aa]', /notation/],
      ['SZ[10];W[e2-e4]', /10x10 board/],
    ] as const) {
      const record = parseRecord(`(;GM[3]${text})`);
      assert.equal(record.gameType, undefined, text);
      assert.match(whyNoBoard(record), reason);
    }
  });
});

describe('chess board', () => {
  it('generates the known numbers of move sequences', () => {
    const count = (rules, depth) =>
      depth === 0
        ? 1
        : rules.legalPlies().reduce((sum, ply) => {
            rules.make(ply);
            sum += count(rules, depth - 1);
            rules.unmake();
            return sum;
          }, 0);
    assert.equal(count(new ChessRules(), 3), 8902);
    assert.equal(
      count(new ChessRules('r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'), 2),
      2039,
    );
  });

  it("agrees with chess.js's public interface on random games, across save and restore", () => {
    const agree = (picks) => {
      const [board, oracle] = [game.newBoard(), new Chess()];
      for (const [index, pick] of picks.entries()) {
        const moves = board.legalMoves!(turnOf(index));
        assert.equal(moves.length, oracle.moves().length);
        assert.equal(board.outcome!(turnOf(index)) !== undefined, oracle.isGameOver());
        if (moves.length === 0) break;
        board.save();
        board.play(turnOf(index), moves[0]);
        board.restore();
        assert.equal(board.play(turnOf(index), moves[pick % moves.length]), undefined);
        oracle.move(
          game
            .moveName(moves[pick % moves.length])
            .replace('-', '')
            .toLowerCase(),
        );
      }
      const placement = rowsOf(board, game.size).join('/');
      assert.equal(
        placement.replace(/\.+/g, (empty) => `${empty.length}`),
        oracle.fen().split(' ')[0],
      );
    };
    fc.assert(fc.property(fc.array(fc.nat(), { minLength: 120, maxLength: 120 }), agree), { seed: 1, numRuns: 8 });
  });

  it('survives any moves and setup, and reports at most one move of a line', () => {
    const square = fc.tuple(fc.constantFrom(...'aeg'), fc.constantFrom(...'1278')).map((parts) => parts.join(''));
    const step = fc.tuple(fc.constantFrom('B', 'W'), square, square, fc.constantFrom('', '', '', 'K', 'P', 'R'));
    const survive = (steps) => {
      const board = game.newBoard();
      let reported = 0;
      for (const [color, from, to, piece] of steps) {
        if (piece) board.place(game.readPointName(from), color, piece);
        else if (board.play(color, read(from + to))) reported++;
        for (const move of board.legalMoves!(color)) assert.ok(board.describeMove!(color, move));
        board.marks();
        board.outcome!(color);
      }
      assert.ok(reported <= 1);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 25 }), survive), { seed: 1, numRuns: 30 });
  });

  for (const [before, move, reason] of [
    ['', 'e3-e4', 'there is no piece on e3'],
    ['', 'e7-e5', "the pawn on e7 is Black's"],
    ['', 'e2-e5', 'the pawn on e2 cannot reach e5'],
    ['', 'd1-d2', 'its own pawn stands on d2'],
    ['', 'e2-e4Q', 'only a pawn that reaches the last rank is promoted'],
    ['e2e4 f7f5 d1h5', 'a7-a6', 'it leaves the king in check'],
    ['e2e4 e7e5 d1h5', 'f7-f6', 'it puts the king in check'],
    ['g1f3 a7a6 g2g3 a6a5 f1g2 a5a4 h1g1 b7b6 g1h1 b6b5', 'e1-g1', 'castling needs an unmoved king and rook'],
  ]) {
    it(`explains that ${reason}`, () => {
      const { board, toPlay } = check(before);
      const why = board.whyIllegal(toPlay, read(move))!;
      assert.ok(why.includes(`${move} is illegal: ${reason}`), why);
      assert.equal(board.explain(board.play(toPlay, read(move))!, toPlay, read(move)), why);
    });
  }

  it('takes a move out of turn for illegal, except after setup', () => {
    assert.match(game.newBoard().whyIllegal('B', read('e7-e5'))!, /White's turn/);
    assert.equal(setUp('AW[Ke1]AB[Ke8]').play('B', read('e8-e7')), undefined);
  });

  it('judges no move after an illegal one, but judges the next variation', () => {
    const { board, violations } = check('e2e5 d7d5 e4d5 d8d5');
    assert.deepEqual(violations, ['illegal-move', undefined, undefined, undefined]);
    assert.equal(board.pieceAt(game.readPointName('e5')), 'P');
    const fresh = game.newBoard();
    fresh.save();
    fresh.play('W', read('e2-e5'));
    fresh.restore();
    assert.equal(fresh.play('W', read('d2-d5')), 'illegal-move');
  });

  it('describes moves, counts captures and marks a check', () => {
    const { board } = check('e2e4 a7a6 e4e5 f7f5');
    assert.equal(board.describeMove!('W', read('e5-f6')), 'pawn takes pawn en passant');
    assert.equal(board.describeMove!('W', read('d1-h5')), 'queen, check');
    const after = check('e2e4 f7f5 e4f5 g7g5 d1h5').board;
    assert.deepEqual([after.captures('W'), after.captures('B')], [1, 0]);
    assert.deepEqual(after.marks().check!.map(game.pointName), ['e8']);
  });

  it('sets up pieces, keeps one king a side, and allows castling from the first squares', () => {
    const board = setUp('AW[Ka3][Ke1][Rh1][b2][a8]AB[Kd7]');
    const rows = rowsOf(board, game.size);
    assert.deepEqual([rows[0], ...rows.slice(5)], ['Q.......', '........', '.P......', '....K..R']);
    assert.equal(board.describeMove!('W', read('e1-g1')), 'castles kingside');
  });

  it('knows the draws', () => {
    assert.deepEqual(setUp('AW[Kf7][Qg6]AB[Kh8]').outcome!('B'), { reason: 'stalemate' });
    assert.deepEqual(setUp('AW[Kf7][Ng5]AB[Ka8]').outcome!('B'), { reason: 'insufficient material' });
  });
});
