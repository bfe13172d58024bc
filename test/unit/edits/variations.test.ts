import assert from 'node:assert/strict';
import {
  deleteNode,
  deleteVariation,
  flattenNesting,
  promoteVariation,
} from '../../../server/src/core/edits/variations';
import { checkEverywhere, decodedNode, edited, nodesOf, scenesOf } from './support';

const check = (refactor, marked, expected) => assert.equal(edited(marked, refactor), expected);

/** Each node by the properties on the way to it, with its position. Who is to play can depend on what follows. */
function linesOf(record) {
  const scenes = scenesOf(record);
  return nodesOf(record).map((node) =>
    JSON.stringify([
      record.tree.pathTo(node).map((step) => decodedNode(record, step)),
      { ...scenes[node], toPlay: '' },
    ]),
  );
}

function checkDeleted(before, after, doomed) {
  const stays = (_, node) => doomed === 0 || !before.tree.pathTo(node).includes(doomed);
  assert.deepEqual(linesOf(after), linesOf(before).filter(stays));
}

describe('making a variation the main line', () => {
  it('moves it to the front at every fork, and keeps the order of the others', () =>
    check(
      promoteVariation,
      '(;\n(;B[aa])\n(;B[bb])\n(;B[cc] (;W[dd]) (;W[ee];B|[ff]))\n(;B[gg]))',
      '(;\n(;B[cc] (;W[ee];B[ff]) (;W[dd]))\n(;B[aa])\n(;B[bb])\n(;B[gg]))',
    ));

  it('works in a game that lacks its last parenthesis', () =>
    check(promoteVariation, '(;(;B[aa])(;B|[bb])', '(;(;B[bb])(;B[aa])'));

  it('leaves a variation alone that is never closed', () => {
    check(promoteVariation, '(;(;B[aa])(;B|[bb]', '(;(;B[aa])(;B[bb]');
    check(promoteVariation, '(;(;B[aa])(;B|[bb]C[cut', '(;(;B[aa])(;B[bb]C[cut');
  });

  it('keeps every position, and puts that of the node on the main line', () =>
    checkEverywhere(promoteVariation, (before, after, node) => {
      const [old, now] = [before, after].map(linesOf);
      assert.deepEqual(now.toSorted(), old.toSorted());
      assert.equal(now[before.tree.pathTo(node).length - 1], old[node]);
    }));
});

describe('deleting a node', () => {
  it('takes all below it, and leaves no blank line', () =>
    check(deleteNode, '(;FF[4]\n;B[aa]\n;W|[bb]\n(;B[cc])\n(;B[dd])\n)\n', '(;FF[4]\n;B[aa]\n)\n'));

  it('takes the parentheses that it opens', () => check(deleteNode, '(;B[aa](;W|[bb](;B[cc])))', '(;B[aa])'));

  it('works at the end of a cut-off file', () => check(deleteNode, '(;B[aa];W|[bb];B[cc]', '(;B[aa]'));

  it('never takes the root', () => check(deleteNode, '(;B|[aa];W[bb])', '(;B[aa];W[bb])'));

  it('keeps every other position', () => checkEverywhere(deleteNode, checkDeleted));
});

describe('deleting a variation', () => {
  it('takes the innermost real branch', () =>
    check(deleteVariation, '(;\n(;B[aa])\n(;B[bb](;W|[cc]))\n(;B[dd]))', '(;\n(;B[aa])\n(;B[dd]))'));

  it('unwraps a sibling that is left alone', () => {
    check(deleteVariation, '(;\n(;B|[aa])\n(;B[bb]))', '(;\n;B[bb])');
    check(deleteVariation, '(;\n(;B[aa])\n(;B|[bb]))', '(;\n;B[aa])');
  });

  it('keeps every other position', () =>
    checkEverywhere(deleteVariation, (before, after, node) => {
      const { tree } = before;
      const hasSibling = (step) => step > 0 && tree.children(tree.parent(step)).length > 1;
      checkDeleted(before, after, tree.pathTo(node).findLast(hasSibling) ?? 0);
    }));
});

describe('flattening', () => {
  it('removes only the parentheses of variations with no sibling', () =>
    check(
      flattenNesting,
      '(;\n(;B[aa]\n(;W[bb](;B[cc])(;B[dd](;W[ee]))\n)\n))',
      '(;\n;B[aa]\n;W[bb](;B[cc])(;B[dd];W[ee]))',
    ));

  it('takes any depth', () =>
    check(flattenNesting, `(;${'(;B[aa]'.repeat(50_000)}${')'.repeat(50_001)}`, `(;${';B[aa]'.repeat(50_000)})`));

  it('keeps every position, and leaves nothing to flatten', () =>
    checkEverywhere(flattenNesting, (before, after) => {
      assert.deepEqual(linesOf(after), linesOf(before));
      assert.deepEqual(flattenNesting(after), []);
    }));
});
