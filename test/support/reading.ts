import { checkText } from '../../server/src/core/checks/check';
import { commentOf } from '../../server/src/core/properties/kifu';
import { streamKifus } from '../../server/src/core/record/parse';
import { moveOf } from '../../server/src/core/record/moves';
import { positionAt } from '../../server/src/core/record/position';

export const problemsOf = (text, options = {}) => checkText(text, options).problems;
export const loudProblemsOf = (text) =>
  problemsOf(text).filter(({ severity }) => severity === 'error' || severity === 'warning');

/** Every node of every game, mapped. */
export function mapNodes(text, map) {
  return Array.from(streamKifus(text), (kifu) =>
    Array.from({ length: kifu.tree.nodeCount }, (_, node) => map(kifu, node)),
  );
}

/** The moves of a text in file order, such as `Bpd`. */
export const movesOf = (text) =>
  mapNodes(text, (kifu, node) => {
    const played = moveOf(kifu, node);
    return played && played.move >= 0 ? [played.color + kifu.game!.makeMove(played.move)] : [];
  }).flat(2);

/** What a reader of the text sees: the board after each move and at each end of a line, and the comments. */
export const readingOf = (text) => ({
  boards: mapNodes(text, (kifu, node) => {
    const counts = kifu.game && (moveOf(kifu, node) || kifu.tree.firstChild(node) < 0);
    return counts ? [positionAt(kifu, kifu.game!, node).rows.join('/')] : [];
  }).flat(2),
  comments: mapNodes(text, ({ tree }, node) => commentOf(tree, node))
    .flat()
    .filter(Boolean),
});
