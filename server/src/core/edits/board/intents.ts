import { type Color, type Game, type Move, opponent } from '../../games/game';
import { columnOf, type Point, rowOf } from '../../games/point';
import { commentOf, type Kifu, whyNoBoard } from '../../properties/kifu';
import { branchOf, isAlternative } from '../../record/branches';
import { playerToMove } from '../../record/moves';
import { boardAt } from '../../record/replay';
import type { Edit } from '../../syntax/edit';
import { breaksGame } from '../../syntax/fault';
import { NONE, type NodeId, ROOT, type Tree } from '../../syntax/tree';
import { childWithMove, playMove } from '../play-move';
import { deleteNode, promoteVariation } from '../variations';
import { type Change, cursorOf, staying } from '../change';
import { asComment, setComment } from './comment';
import { type LabelText, type MarkId, toggleLabel, toggleLine, toggleMark } from './markup';
import { obstacleTo } from './safety';
import { switchPlayer, toggleStone } from './setup';

type BoardIntent =
  | { type: 'play'; move: Move }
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

function play(kifu: Kifu, game: Game, node: NodeId, move: Move): Change | Refused {
  const color = playerToMove(kifu, node);
  // A recorded move can be followed whoever plays it, and whatever the rules say of it.
  const child = childWithMove(kifu, node, color, move) ?? childWithMove(kifu, node, opponent(color), move);
  if (child !== undefined) return staying(kifu.tree, child, []);
  const refusal = boardAt(kifu, game, node).whyIllegal(color, move);
  return refusal ? { refusal } : playMove(kifu, node, color, move);
}

/** SZ may have changed between the click and now. */
function isOnBoard(game: Game, intent: BoardIntent): boolean {
  const fits = (point: Point | undefined): boolean =>
    point === undefined || (columnOf(point) < game.size.columns && rowOf(point) < game.size.rows);
  if (intent.type === 'play') return fits(game.targetOf(intent.move));
  return intent.type === 'line'
    ? fits(intent.from) && fits(intent.to)
    : intent.type === 'switchPlayer' || fits(intent.point);
}

function editBoard(kifu: Kifu, game: Game, node: NodeId, intent: BoardIntent): Change | Refused {
  if (!isOnBoard(game, intent)) return { refusal: 'That point is no longer on the board.' };
  if (intent.type === 'play') return play(kifu, game, node, intent.move);
  if (intent.type === 'switchPlayer') return switchPlayer(kifu, node);
  if (intent.type === 'setup') return toggleStone(kifu, game, node, intent.point, intent.color);
  const here = (edits: Edit[]): Change => staying(kifu.tree, node, edits);
  if (intent.type === 'mark') return here(toggleMark(kifu, game, node, intent.point, intent.id));
  if (intent.type === 'label') return here(toggleLabel(kifu, game, node, intent.point, intent.label));
  return here(toggleLine(kifu, game, node, intent.from, intent.to, intent.id));
}

/** Deleting and promoting give no edits where parentheses are broken; this turns that into a refusal. */
function restructured(tree: Tree, current: NodeId, edits: Edit[]): Change | Refused {
  if (edits.length > 0) return staying(tree, current, edits);
  return {
    refusal: 'The parentheses of this game do not match. Fix that first.',
    at: tree.faults.find(breaksGame)?.start,
  };
}

function attempt(kifu: Kifu, node: NodeId, intent: EditIntent): Change | Refused {
  const { tree, game } = kifu;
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
      return restructured(tree, tree.parent(node), deleteNode(kifu, node));
    case 'deleteVariation': {
      const branch = branchOf(tree, node);
      if (branch === NONE) return { refusal: 'This node is not in a variation.' };
      return restructured(tree, tree.parent(branch), deleteNode(kifu, branch));
    }
    case 'promote':
      if (!tree.pathTo(node).some((step) => isAlternative(tree, step)))
        return { refusal: 'This is the main line already.' };
      return restructured(tree, node, promoteVariation(kifu, node));
    default:
      return game ? editBoard(kifu, game, node, intent) : { refusal: whyNoBoard(kifu) };
  }
}

/** The smallest text edits that do what the user wants, or the reason why there are none. */
export function editFor(kifu: Kifu, node: NodeId, intent: EditIntent): Change | Refused {
  if (node === NONE) return { refusal: whyNoBoard(kifu) };
  const result = attempt(kifu, node, intent);
  if ('refusal' in result || result.edits.length === 0) return result;
  const at = obstacleTo(kifu, node, result.edits);
  return at === undefined ? result : { refusal: 'The text has a syntax error. Fix that first.', at };
}
