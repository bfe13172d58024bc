import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { layoutOf } from '../../../server/src/core/editor/board/tree-layout';
import { gameTexts, SEEDED } from '../../support/games';

describe('the layout of a tree', () => {
  it('lets lines share a lane where they do not meet', () => {
    const { laneOf } = layoutOf(parseRecord('(;(;;(;)(;))(;))').tree);
    assert.deepEqual([...laneOf], [0, 0, 0, 0, 1, 1]);
  });

  it('puts no node on another, or on a link', () => {
    const property = fc.property(gameTexts, (text) => {
      const { tree } = parseRecord(text);
      const { columnOf, laneOf } = layoutOf(tree);
      const cells = new Set([...columnOf].map((column, node) => `${column} ${laneOf[node]}`));
      assert.equal(cells.size, tree.nodeCount);
      for (let node = 1; node < tree.nodeCount; node++) {
        for (let lane = laneOf[tree.parent(node)] + 1; lane < laneOf[node]; lane++)
          assert.ok(!cells.has(`${columnOf[node] - 1} ${lane}`));
      }
    });
    fc.assert(property, SEEDED);
  });

  it('finds the nodes of a window, and one whose link passes through it', () => {
    const layout = layoutOf(parseRecord('(;(;(;)(;)(;)(;))(;)(;))').tree);
    assert.deepEqual(layout.nodesIn({ left: 1, right: 2, top: 1, bottom: 1 }), [6, 3, 4]);
  });
});
