import { readKataGoComment } from '../../core/properties/analysis';
import { commentOf } from '../../core/properties/kifu';
import { type GraphNode, GraphRequest } from '../../protocol/board';
import { moveNumbers } from '../../core/record/moves';
import { layoutOf } from '../../core/record/tree-layout';
import { type NodeId, ROOT } from '../../core/syntax/tree';
import { problemsOfGame } from '../problems';
import type { Feature } from '../server';
import { namedMove } from './view';

export const graph: Feature = (server) => {
  server.connection.onRequest(
    GraphRequest,
    server.withDocument((document, { game, lastNode, window }) => {
      if (!document.file.has(game)) return null;
      const kifu = document.file.kifu(game);
      const { tree } = kifu;
      if (lastNode >= tree.nodeCount) return null;
      const layout = layoutOf(tree);
      const line = tree.pathTo(lastNode);
      const problems = new Map<NodeId, GraphNode['problem']>();
      for (const { severity, start } of problemsOfGame(server, document, game)) {
        const node = tree.nodeAt(start);
        if (severity === 'error' || (severity === 'warning' && !problems.has(node))) problems.set(node, severity);
      }
      const nodes = layout.nodesIn(window).map((node): GraphNode => {
        const move = namedMove(kifu, node);
        const comment = commentOf(tree, node);
        return {
          node,
          column: layout.columnOf[node],
          lane: layout.laneOf[node],
          parentLane: node === ROOT ? 0 : layout.laneOf[tree.parent(node)],
          color: move?.color,
          name: move ? `${moveNumbers(kifu)[node]}. ${move.name}` : '',
          onLine: line[layout.columnOf[node]] === node,
          // KataGo's statistics do not count, or every move would have a dot.
          hasComment: comment.trim() !== '' && !readKataGoComment(comment),
          problem: problems.get(node),
        };
      });
      return { version: document.version, nodes };
    }),
  );
  return {};
};
