import { checkText } from '../../server/src/core/checks/check';
import { commentOf } from '../../server/src/core/properties/node-values';
import { streamRecords } from '../../server/src/core/record/game-record';
import { moveOf } from '../../server/src/core/record/moves';
import { positionAt } from '../../server/src/core/record/position';

export const diagnosticsOf = (text, options = {}) => checkText(text, options).diagnostics;
export const loudDiagnosticsOf = (text) =>
  diagnosticsOf(text).filter(({ severity }) => severity === 'error' || severity === 'warning');

/** Every node of every game, mapped. */
export function mapNodes(text, map) {
  return Array.from(streamRecords(text), (record) =>
    Array.from({ length: record.tree.nodeCount }, (_, node) => map(record, node)),
  );
}

/** The moves of a text in file order, such as `Bpd`. */
export const movesOf = (text) =>
  mapNodes(text, (record, node) => {
    const played = moveOf(record, node);
    return played && played.move >= 0 ? [played.color + record.gameType!.makeMove(played.move)] : [];
  }).flat(2);

/** What a reader of the text sees: the board after each move and at each end of a line, and the comments. */
export const readingOf = (text) => ({
  boards: mapNodes(text, (record, node) => {
    const counts = record.gameType && (moveOf(record, node) || record.tree.firstChild(node) < 0);
    return counts ? [positionAt(record, record.gameType!, node).rows.join('/')] : [];
  }).flat(2),
  comments: mapNodes(text, ({ tree }, node) => commentOf(tree, node))
    .flat()
    .filter(Boolean),
});
