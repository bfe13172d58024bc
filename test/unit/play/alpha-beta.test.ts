import assert from 'node:assert/strict';
import { moveName } from '../../../server/src/core/games/chess/notation';
import { ChessRules, moveOfPly } from '../../../server/src/core/games/chess/rules';
import { AlphaBeta } from '../../../server/src/core/play/chess/alpha-beta';

/** The best move after a fixed amount of search, which unlike a time is the same on every machine. */
function check(fen, earlier = []) {
  const hashes = earlier.map((position) => new ChessRules(`${position} - - 0 1`).hash);
  const search = new AlphaBeta(new ChessRules(`${fen} - - 0 1`), hashes, () => 0);
  const steps = search.run();
  for (let step = 0; step < 1000 && !steps.next().done; step++);
  return moveName(moveOfPly(search.best!));
}

describe('chess search', () => {
  it('mates rather than wins a queen', () => assert.equal(check('6k1/5ppp/8/7q/8/6N1/8/K3R3 w'), 'e1-e8'));
  it('mates in two by a queen sacrifice', () => assert.equal(check('5r1k/6pp/7N/3Q4/8/8/8/7K w'), 'd5-g8'));
  it('promotes to a knight to mate', () => assert.equal(check('6nb/5Ppk/6pp/8/8/8/8/K7 w'), 'f7-f8N'));
  it('takes no defended pawn with the queen', () => assert.notEqual(check('4k3/2p5/3p4/8/8/8/3Q4/4K3 w'), 'd2-d6'));
  it('forks', () => assert.equal(check('q3k3/8/8/3N4/8/8/7P/4K3 w'), 'd5-c7'));
  it('avoids a stalemate', () => assert.notEqual(check('7k/5K2/6n1/8/8/8/2Q5/8 w'), 'c2-g6'));
  it('repeats a position when it is losing', () =>
    assert.equal(check('qq2k3/8/8/8/8/8/8/6K1 w', ['qq2k3/8/8/8/8/8/8/5K2 b']), 'g1-f1'));
});
