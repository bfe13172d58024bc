import { colorName, type Game } from '../games/game';
import { ID } from '../properties/lookup';
import { pointsOf } from '../record/markup';
import { moveOf } from '../record/moves';
import { NONE, type NodeId } from '../syntax/tree';
import type { Context } from './context';

/** The latest node that started a variation with each move. An entry counts only if that node is a sibling. */
type FirstMoves = Map<number, NodeId>;

function checkUndo({ tree, kifu, report }: Context, game: Game, node: NodeId): void {
  const clearing = tree.find(node, ID.AE);
  const previous = clearing === NONE ? undefined : moveOf(kifu, tree.parent(node));
  const point = previous && previous.move >= 0 ? game.targetOf(previous.move) : undefined;
  if (!previous || point === undefined || !pointsOf(tree, game, node, ID.AE).includes(point)) return;
  report('variation-undoes-move', tree.propertySpan(clearing), () => ({
    message: `This variation starts by taking back ${game.pointName(point)}: expected it beside that move, not after it.`,
    related: { ...tree.propertySpan(previous.property), message: 'The move that it takes back.' },
  }));
}

function checkSiblings(context: Context, game: Game, first: NodeId, seen: FirstMoves): void {
  const { tree, kifu, report } = context;
  for (let node = first; node !== NONE; node = tree.nextSibling(node)) {
    const played = moveOf(kifu, node);
    if (!played || tree.endProperty(node) > tree.firstProperty(node) + 1) checkUndo(context, game, node);
    if (!played || played.move < 0) continue;
    const key = played.move * 2 + (played.color === 'B' ? 0 : 1);
    const earlier = seen.get(key);
    if (earlier === undefined || tree.parent(earlier) !== tree.parent(node)) seen.set(key, node);
    else {
      report('duplicate-variation', tree.propertySpan(played.property), () => ({
        message: `An earlier variation also starts with ${colorName(played.color)} ${game.moveName(played.move)}; programs that step by move reach only one of them.`,
        related: { start: tree.nodeStart(earlier), end: tree.nodeEnd(earlier), message: 'The earlier variation.' },
      }));
    }
  }
}

export function checkVariations(context: Context, game: Game): void {
  const { tree } = context;
  if (tree.variationCount < 3) return;
  const seen: FirstMoves = new Map();
  for (let variation = 1; variation < tree.variationCount; variation++) {
    const node = tree.variationNode(variation);
    if (tree.parent(node) === node - 1 && tree.nextSibling(node) !== NONE) checkSiblings(context, game, node, seen);
  }
}
