import { type Color, type GameType, opponent } from '../../games/game-type';
import type { Point } from '../../games/point';
import type { GameRecord } from '../../record/game-record';
import { movePropertyOf, playerToMove } from '../../record/moves';
import { boardAt } from '../../record/replay';
import { applyWithin, type Edit } from '../../syntax/edit';
import { type NodeId, NONE, ROOT } from '../../syntax/tree';
import { type Change, staying } from '../change';
import { withoutPoint } from '../point-lists';
import { deleteNode } from '../variations';
import { addChild } from './add-node';
import { changeValues } from './values';

const SETUP_OF_PIECE: Readonly<Record<string, string>> = { X: 'AB', O: 'AW', '.': 'AE' };

/** Setup may not share a node with a move, so after a move it gets a node of its own. */
function hasMoveProperty({ tree, definitions }: GameRecord, node: NodeId): boolean {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    if (definitions[tree.code(property)]?.kind === 'move') return true;
  }
  return false;
}

/** A node that setup gave to a line's end goes again with its last property. */
function dropIfEmptied(record: GameRecord, node: NodeId, edits: Edit[]): Change {
  const { tree } = record;
  const isEmptied = applyWithin(tree.text, { start: tree.nodeStart(node), end: tree.nodeEnd(node) }, edits) === ';';
  const deletion = isEmptied && tree.firstChild(node) === NONE ? deleteNode(record, node) : [];
  return deletion.length > 0 ? staying(tree, tree.parent(node), deletion) : staying(tree, node, edits);
}

/** Puts a stone on the point, or takes away one of that colour. With no colour it empties the point. */
export function toggleStone(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  point: Point,
  color: Color | undefined,
): Change {
  const { tree } = record;
  const present = boardAt(record, gameType, node).pieceAt(point);
  const stone = color === 'B' ? 'X' : 'O';
  const wanted = color === undefined || present === stone ? '.' : stone;
  if (wanted === present) return staying(tree, node, []);
  const add = { id: SETUP_OF_PIECE[wanted], raws: [gameType.makePoint(point)] };
  if (hasMoveProperty(record, node)) return addChild(tree, node, `${add.id}[${add.raws[0]}]`);
  const inherited = boardAt(record, gameType, tree.parent(node)).pieceAt(point);
  const edits = changeValues(tree, node, {
    among: Object.values(SETUP_OF_PIECE),
    replace: (value) => withoutPoint(gameType, tree, value, point),
    add: wanted === inherited ? undefined : add,
  });
  return dropIfEmptied(record, node, edits);
}

/** Gives the turn to the other side, with PL. */
export function switchPlayer(record: GameRecord, node: NodeId): Change {
  const { tree } = record;
  const color = opponent(playerToMove(record, node));
  if (hasMoveProperty(record, node)) return addChild(tree, node, `PL[${color}]`);
  const parent = tree.parent(node);
  const followsFromMove =
    node !== ROOT && movePropertyOf(tree, parent) !== NONE && playerToMove(record, parent) === color;
  const add = followsFromMove ? undefined : { id: 'PL', raws: [color] };
  return dropIfEmptied(record, node, changeValues(tree, node, { among: ['PL'], replace: () => [], add }));
}
