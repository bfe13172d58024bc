import { winRateOf } from '../../properties/analysis';
import { whyNoBoard } from '../../properties/header';
import { ID } from '../../properties/lookup';
import { commentOf, simpleTextOf } from '../../properties/node-values';
import { quote } from '../../properties/text';
import { branchOf } from '../../record/branches';
import type { GameRecord } from '../../record/game-record';
import { moveNumbers, moveOf } from '../../record/moves';
import { type NodeId, NONE, type Tree } from '../../syntax/tree';
import type { OpenFile, LocatedNode } from '../open-file';
import { pathOf } from './node-path';
import { type Focus, pictureOf } from './picture';
import { readableSummary } from './summary';
import { layoutOf } from './tree-layout';
import type { BoardView } from './types';

/** More points than this would not show in a chart. */
const CHART_POINTS = 600;

export function namedMove(record: GameRecord, node: NodeId): BoardView['move'] {
  const played = moveOf(record, node);
  if (!played) return undefined;
  const { color, move, value } = played;
  return {
    color,
    name: record.gameType && move >= 0 ? record.gameType.moveName(move) : quote(record.tree.raw(value), 12),
  };
}

function remarksOf({ tree, definitions }: GameRecord, node: NodeId): string[] {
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
  file: OpenFile,
  { index, record, node }: LocatedNode,
  { leaf, ...focus }: Omit<Focus, 'next'> & { leaf: NodeId },
): BoardView {
  const { tree, gameType } = record;
  const { columns, lanes, columnOf, laneOf } = layoutOf(tree);
  const line = tree.pathTo(leaf);
  const depth = columnOf[node];
  return {
    game: index,
    node,
    board: gameType ? pictureOf(record, gameType, node, { ...focus, next: line.at(depth + 1) }) : whyNoBoard(record),
    path: pathOf({ index, record, node }),
    span: { start: tree.nodeStart(node), end: tree.nodeEnd(node) },
    isCollection: index > 0 || tree.end < file.text.length,
    summary: readableSummary(record, leaf),
    moveNumber: moveNumbers(record)[node],
    move: namedMove(record, node),
    comment: commentOf(tree, node),
    hasComments: hasComments(tree),
    remarks: remarksOf(record, node),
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
