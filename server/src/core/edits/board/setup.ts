import { type Color, type Game, opponent } from '../../games/game';
import type { Point } from '../../games/point';
import type { Kifu } from '../../properties/kifu';
import { movePropertyOf, playerToMove } from '../../record/moves';
import { boardAt } from '../../record/replay';
import { applyWithin, type Edit } from '../../syntax/edit';
import { NONE, type NodeId, ROOT } from '../../syntax/tree';
import { addChild } from './add-node';
import { type Change, staying } from '../change';
import { deleteNode } from '../variations';
import { withoutPoint } from '../point-lists';
import { changeValues } from './values';

const SETUP_OF_PIECE: Readonly<Record<string, string>> = { X: 'AB', O: 'AW', '.': 'AE' };

/** Setup may not share a node with a move, so after a move it gets a node of its own. */
function hasMoveProperty({ tree, definitions }: Kifu, node: NodeId): boolean {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    if (definitions[tree.code(property)]?.kind === 'move') return true;
  }
  return false;
}

/** A node that setup gave to a line's end goes again with its last property. */
function dropIfEmptied(kifu: Kifu, node: NodeId, edits: Edit[]): Change {
  const { tree } = kifu;
  const isEmptied = applyWithin(tree.text, { start: tree.nodeStart(node), end: tree.nodeEnd(node) }, edits) === ';';
  const deletion = isEmptied && tree.firstChild(node) === NONE ? deleteNode(kifu, node) : [];
  return deletion.length > 0 ? staying(tree, tree.parent(node), deletion) : staying(tree, node, edits);
}

/** Puts a stone on the point, or takes away one of that colour. With no colour it empties the point. */
export function toggleStone(kifu: Kifu, game: Game, node: NodeId, point: Point, color: Color | undefined): Change {
  const { tree } = kifu;
  const present = boardAt(kifu, game, node).pieceAt(point);
  const stone = color === 'B' ? 'X' : 'O';
  const wanted = color === undefined || present === stone ? '.' : stone;
  if (wanted === present) return staying(tree, node, []);
  const add = { id: SETUP_OF_PIECE[wanted], raws: [game.makePoint(point)] };
  if (hasMoveProperty(kifu, node)) return addChild(tree, node, `${add.id}[${add.raws[0]}]`);
  const inherited = boardAt(kifu, game, tree.parent(node)).pieceAt(point);
  const edits = changeValues(tree, node, {
    among: Object.values(SETUP_OF_PIECE),
    replace: (value) => withoutPoint(game, tree, value, point),
    add: wanted === inherited ? undefined : add,
  });
  return dropIfEmptied(kifu, node, edits);
}

/** Gives the turn to the other side, with PL. */
export function switchPlayer(kifu: Kifu, node: NodeId): Change {
  const { tree } = kifu;
  const color = opponent(playerToMove(kifu, node));
  if (hasMoveProperty(kifu, node)) return addChild(tree, node, `PL[${color}]`);
  const parent = tree.parent(node);
  const followsFromMove =
    node !== ROOT && movePropertyOf(tree, parent) !== NONE && playerToMove(kifu, parent) === color;
  const add = followsFromMove ? undefined : { id: 'PL', raws: [color] };
  return dropIfEmptied(kifu, node, changeValues(tree, node, { among: ['PL'], replace: () => [], add }));
}
