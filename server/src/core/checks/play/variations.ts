import { colorName, type GameType } from '../../games/game-type';
import { ID } from '../../properties/lookup';
import { pointsOf } from '../../record/markup';
import { moveOf, movePropertyOf } from '../../record/moves';
import { type NodeId, NONE } from '../../syntax/tree';
import type { Context } from '../context';

/** Up to this many siblings are compared in pairs, which is faster than a map. */
const FEW = 8;

function checkUndo({ tree, record, report }: Context, gameType: GameType, node: NodeId): void {
  const clearing = tree.find(node, ID.AE);
  const previous = clearing === NONE ? undefined : moveOf(record, tree.parent(node));
  const point = previous && previous.move >= 0 ? gameType.targetOf(previous.move) : undefined;
  if (!previous || point === undefined || !pointsOf(tree, gameType, node, ID.AE).includes(point)) return;
  report('variation-undoes-move', tree.propertySpan(clearing), () => ({
    message: `This variation starts by taking back ${gameType.pointName(point)}: expected it beside that move, not after it.`,
    related: { ...tree.propertySpan(previous.property), message: 'The move that it takes back.' },
  }));
}

function checkSiblings(context: Context, gameType: GameType, first: NodeId): void {
  const { tree, moves, report, dirty } = context;
  let firstWith: Map<number, NodeId> | undefined;
  for (let node = first; node !== NONE; node = tree.nextSibling(node)) {
    dirty.current = node;
    if (!moves.isAllOf(node)) checkUndo(context, gameType, node);
    const color = moves.colorAt(node);
    const move = moves.moveAt(node);
    if (color === undefined || move < 0) continue;
    const key = moves.keyAt(node);
    let earlier = first;
    for (let step = 0; step < FEW && moves.keyAt(earlier) !== key; step++) earlier = tree.nextSibling(earlier);
    if (moves.keyAt(earlier) !== key) {
      earlier = (firstWith ??= new Map()).get(key) ?? node;
      firstWith.set(key, earlier);
    }
    if (earlier === node) continue;
    report('duplicate-variation', tree.propertySpan(movePropertyOf(tree, node)), () => ({
      message: `An earlier variation also starts with ${colorName(color)} ${gameType.moveName(move)}; programs that step by move reach only one of them.`,
      related: { start: tree.nodeStart(earlier), end: tree.nodeEnd(earlier), message: 'The earlier variation.' },
    }));
  }
}

export function checkVariations(context: Context, gameType: GameType): void {
  const { tree, dirty } = context;
  if (tree.variationCount === 1) return;
  for (let index = 1; index < dirty.count; index++) {
    const node = dirty.nodes[index];
    if (tree.parent(node) === node - 1 && tree.nextSibling(node) !== NONE) checkSiblings(context, gameType, node);
  }
}
