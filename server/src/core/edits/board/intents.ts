import { type Color, type GameType, type Move, opponent } from '../../games/game-type';
import { columnOf, type Point, rowOf } from '../../games/point';
import { whyNoBoard } from '../../properties/header';
import { commentOf } from '../../properties/node-values';
import { branchOf, isAlternative } from '../../record/branches';
import type { GameRecord } from '../../record/game-record';
import { playerToMove } from '../../record/moves';
import { boardAt } from '../../record/replay';
import type { Edit } from '../../syntax/edit';
import { breaksGame } from '../../syntax/fault';
import { type NodeId, NONE, ROOT, type Tree } from '../../syntax/tree';
import { type Change, cursorOf, staying } from '../change';
import { childWithMove, playMove } from '../play-move';
import { deleteNode, promoteVariation } from '../variations';
import { asComment, setComment } from './comment';
import { type LabelText, type MarkId, toggleLabel, toggleLine, toggleMark } from './markup';
import { obstacleTo } from './safety';
import { switchPlayer, toggleStone } from './setup';

type BoardIntent =
  /** Without a colour, for the side to play. */
  | { type: 'play'; move: Move; color?: Color }
  | { type: 'setup'; point: Point; color?: Color }
  | { type: 'switchPlayer' }
  | { type: 'mark'; point: Point; id: MarkId }
  | { type: 'label'; point: Point; label: LabelText }
  | { type: 'line'; from: Point; to: Point; id: 'AR' | 'LN' };

/** What a user of the board wants done to the current node. */
export type EditIntent =
  | BoardIntent
  /** Refused unless the node's comment is one of `replaces`, so that nothing unseen is overwritten. */
  | { type: 'comment'; text: string; replaces: string[] }
  /** For what was typed before the view could show the node's comment. */
  | { type: 'appendComment'; text: string }
  | { type: 'deleteNode' }
  | { type: 'deleteVariation' }
  | { type: 'promote' };

/** A sentence for the user, with the offset of the cause if it is in the text. */
export interface Refused {
  refusal: string;
  at?: number;
}

function play(record: GameRecord, gameType: GameType, node: NodeId, move: Move, given?: Color): Change | Refused {
  const color = given ?? playerToMove(record, node);
  // A recorded move can be followed whoever plays it, and whatever the rules say of it.
  const child = childWithMove(record, node, color, move) ?? childWithMove(record, node, given ?? opponent(color), move);
  if (child !== undefined) return staying(record.tree, child, []);
  const refusal = boardAt(record, gameType, node).whyIllegal(color, move);
  return refusal ? { refusal } : playMove(record, node, color, move);
}

/** SZ may have changed between the click and now. */
function isOnBoard(gameType: GameType, intent: BoardIntent): boolean {
  const fits = (point: Point | undefined): boolean =>
    point === undefined || (columnOf(point) < gameType.size.columns && rowOf(point) < gameType.size.rows);
  if (intent.type === 'play') return fits(gameType.targetOf(intent.move));
  return intent.type === 'line'
    ? fits(intent.from) && fits(intent.to)
    : intent.type === 'switchPlayer' || fits(intent.point);
}

function editBoard(record: GameRecord, gameType: GameType, node: NodeId, intent: BoardIntent): Change | Refused {
  if (!isOnBoard(gameType, intent)) return { refusal: 'That point is no longer on the board.' };
  if (intent.type === 'play') return play(record, gameType, node, intent.move, intent.color);
  if (intent.type === 'switchPlayer') return switchPlayer(record, node);
  if (intent.type === 'setup') return toggleStone(record, gameType, node, intent.point, intent.color);
  const here = (edits: Edit[]): Change => staying(record.tree, node, edits);
  if (intent.type === 'mark') return here(toggleMark(record, gameType, node, intent.point, intent.id));
  if (intent.type === 'label') return here(toggleLabel(record, gameType, node, intent.point, intent.label));
  return here(toggleLine(record, gameType, node, intent.from, intent.to, intent.id));
}

/** Deleting and promoting give no edits where parentheses are broken; this turns that into a refusal. */
function restructured(tree: Tree, current: NodeId, edits: Edit[]): Change | Refused {
  if (edits.length > 0) return staying(tree, current, edits);
  return {
    refusal: 'The parentheses of this game do not match. Fix that first.',
    at: tree.faults.find(breaksGame)?.start,
  };
}

function attempt(record: GameRecord, node: NodeId, intent: EditIntent): Change | Refused {
  const { tree, gameType } = record;
  switch (intent.type) {
    case 'comment':
      if (intent.replaces.map(asComment).includes(commentOf(tree, node)))
        return staying(tree, node, setComment(tree, node, intent.text));
      return {
        refusal: 'The comment has changed in the text meanwhile, so it was not overwritten.',
        at: cursorOf(tree, node),
      };
    case 'appendComment':
      return staying(tree, node, setComment(tree, node, commentOf(tree, node) + intent.text));
    case 'deleteNode':
      if (node === ROOT) return { refusal: 'The first node of a game cannot be deleted.' };
      return restructured(tree, tree.parent(node), deleteNode(record, node));
    case 'deleteVariation': {
      const branch = branchOf(tree, node);
      if (branch === NONE) return { refusal: 'This node is not in a variation.' };
      return restructured(tree, tree.parent(branch), deleteNode(record, branch));
    }
    case 'promote':
      if (!tree.pathTo(node).some((step) => isAlternative(tree, step)))
        return { refusal: 'This is the main line already.' };
      return restructured(tree, node, promoteVariation(record, node));
    default:
      return gameType ? editBoard(record, gameType, node, intent) : { refusal: whyNoBoard(record) };
  }
}

/** The smallest text edits that do what the user wants, or the reason why there are none. */
export function editFor(record: GameRecord, node: NodeId, intent: EditIntent): Change | Refused {
  if (node === NONE) return { refusal: whyNoBoard(record) };
  const result = attempt(record, node, intent);
  if ('refusal' in result || result.edits.length === 0) return result;
  const at = obstacleTo(record, node, result.edits);
  return at === undefined ? result : { refusal: 'The text has a syntax error. Fix that first.', at };
}
