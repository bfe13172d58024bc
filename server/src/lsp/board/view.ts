import { winRateOf } from '../../core/properties/analysis';
import { commentOf, type Kifu, simpleTextOf, whyNoBoard } from '../../core/properties/kifu';
import { ID } from '../../core/properties/lookup';
import { quote } from '../../core/properties/text';
import type { BoardView } from '../../protocol/board';
import { branchOf } from '../../core/record/branches';
import type { Place, SgfFile } from '../../core/record/file';
import { moveNumbers, moveOf } from '../../core/record/moves';
import { layoutOf } from '../../core/record/tree-layout';
import { NONE, type NodeId, type Tree } from '../../core/syntax/tree';
import { pathOf } from './node-path';
import { type Focus, pictureOf } from './picture';
import { readableSummary } from './summary';

/** More points than this would not show in a chart. */
const CHART_POINTS = 600;

export function namedMove(kifu: Kifu, node: NodeId): BoardView['move'] {
  const played = moveOf(kifu, node);
  if (!played) return undefined;
  const { color, move, value } = played;
  return { color, name: kifu.game && move >= 0 ? kifu.game.moveName(move) : quote(kifu.tree.raw(value), 12) };
}

function remarksOf({ tree, definitions }: Kifu, node: NodeId): string[] {
  const remarks = new Set([simpleTextOf(tree, node, ID.N)]);
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    const definition = definitions[tree.code(property)];
    if (definition?.exclusive || definition?.id === 'HO') remarks.add(definition.name);
  }
  return [...remarks].filter((remark) => remark !== '');
}

function hasComments(tree: Tree): boolean {
  for (let property = 0; property < tree.propertyCount; property++) if (tree.code(property) === ID.C) return true;
  return false;
}

function winRatesOf(tree: Tree, line: NodeId[]): BoardView['winRates'] {
  const rates: BoardView['winRates'] = [];
  const stride = Math.ceil(line.length / CHART_POINTS);
  for (let depth = 0; depth < line.length; depth += stride) {
    const chance = winRateOf(tree, line[depth]);
    if (chance !== undefined) rates.push([depth, chance]);
  }
  return rates;
}

export function viewOf(
  file: SgfFile,
  { index, kifu, node }: Place,
  { leaf, ...focus }: Omit<Focus, 'next'> & { leaf: NodeId },
): BoardView {
  const { tree, game } = kifu;
  const { columns, lanes, columnOf, laneOf } = layoutOf(tree);
  const line = tree.pathTo(leaf);
  const depth = columnOf[node];
  return {
    game: index,
    node,
    board: game ? pictureOf(kifu, game, node, { ...focus, next: line.at(depth + 1) }) : whyNoBoard(kifu),
    path: pathOf({ index, kifu, node }),
    span: { start: tree.nodeStart(node), end: tree.nodeEnd(node) },
    isCollection: index > 0 || tree.end < file.text.length,
    summary: readableSummary(kifu, leaf),
    moveNumber: moveNumbers(kifu)[node],
    move: namedMove(kifu, node),
    comment: commentOf(tree, node),
    hasComments: hasComments(tree),
    remarks: remarksOf(kifu, node),
    line: {
      depth,
      lastDepth: line.length - 1,
      lastNode: leaf,
      isMain: laneOf[node] === 0,
      hasBranched: branchOf(tree, node) !== NONE,
    },
    graph: { columns, lanes, lane: laneOf[node] },
    winRates: winRatesOf(tree, line),
    winRate: winRateOf(tree, node),
  };
}
