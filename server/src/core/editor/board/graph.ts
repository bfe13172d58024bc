import type { Diagnostic } from '../../checks/diagnostic';
import { readKataGoComment } from '../../properties/analysis';
import { commentOf } from '../../properties/node-values';
import type { GameRecord } from '../../record/game-record';
import { moveNumbers } from '../../record/moves';
import { type NodeId, ROOT } from '../../syntax/tree';
import { layoutOf } from './tree-layout';
import type { GraphNode, GraphQuery } from './types';
import { namedMove } from './view';

/** The nodes in a window of the game's graph. Nothing if the game no longer has the line that the query names. */
export function graphOf(
  record: GameRecord,
  { lastNode, window }: GraphQuery,
  diagnostics: readonly Diagnostic[],
): GraphNode[] | undefined {
  const { tree } = record;
  if (lastNode >= tree.nodeCount) return undefined;
  const layout = layoutOf(tree);
  const line = tree.pathTo(lastNode);
  const marks = new Map<NodeId, GraphNode['diagnostic']>();
  for (const { severity, start } of diagnostics) {
    const node = tree.nodeAt(start);
    if (severity === 'error' || (severity === 'warning' && !marks.has(node))) marks.set(node, severity);
  }
  return layout.nodesIn(window).map((node): GraphNode => {
    const move = namedMove(record, node);
    const comment = commentOf(tree, node);
    return {
      node,
      column: layout.columnOf[node],
      lane: layout.laneOf[node],
      parentLane: node === ROOT ? 0 : layout.laneOf[tree.parent(node)],
      color: move?.color,
      name: move ? `${moveNumbers(record)[node]}. ${move.name}` : '',
      onLine: line[layout.columnOf[node]] === node,
      // KataGo's statistics do not count, or every move would have a dot.
      hasComment: comment.trim() !== '' && !readKataGoComment(comment),
      diagnostic: marks.get(node),
    };
  });
}
