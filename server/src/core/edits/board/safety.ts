import { type GameRecord, parseRecord } from '../../record/game-record';
import { swallowedBy } from '../../record/swallowed';
import { applyWithin, type Edit, type Span } from '../../syntax/edit';
import { breaksGame, type Fault, isConflict, isParenFault } from '../../syntax/fault';
import type { NodeId, Tree } from '../../syntax/tree';
import { shifted } from '../change';

/** Enough of what follows a game to see whether an edit makes the game run on into it. */
const LOOK_PAST_GAME = 10_000;

const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

/** A fault in a node that the edits change, delete or write next to. Such a node may hold more than the board shows. */
function faultInTheWay(tree: Tree, node: NodeId, edits: readonly Edit[]): Fault | undefined {
  const leavesNode = edits.some(({ start, end }) => start < tree.nodeStart(node) || end > tree.nodeEnd(node));
  const isTouched = (other: NodeId): boolean =>
    other === node || edits.some(({ start, end }) => tree.nodeAt(start - 1) <= other && other <= tree.nodeAt(end - 1));
  return tree.faults.find((fault) => {
    // The markers of a conflict can lie within any later node. Fox's line breaks are only white space.
    if (isConflict(fault)) return true;
    if (!breaksGame(fault) || fault.kind === 'spelled-line-break') return false;
    return isParenFault(fault) ? leavesNode : isTouched(tree.nodeAt(fault.start));
  });
}

/** A text that has lost its `]` is legal, but may hide another variation, which must not be deleted or moved with it. */
function swallowedInTheWay(record: GameRecord, edits: readonly Edit[]): Span | undefined {
  const { tree } = record;
  for (const value of tree.bracketedTexts) {
    const { start, end } = tree.bracketSpan(value);
    const property = tree.propertyAt(tree.valueStart(value));
    const nodeStart = tree.nodeStart(tree.nodeAt(start));
    if (!edits.some((edit) => edit.start <= nodeStart && end <= edit.end)) continue;
    const swallowed = swallowedBy(record, property, value);
    if (swallowed?.isLikely) return swallowed;
  }
  return undefined;
}

/** The parser guesses what broken text means from the text around it, so an edit elsewhere can change the guess. */
function keepsReading(tree: Tree, edits: readonly Edit[]): boolean {
  const reread = { start: tree.start, end: Math.min(tree.text.length, tree.reach + LOOK_PAST_GAME) };
  const after = parseRecord(applyWithin(tree.text, reread, edits)).tree;
  if (after.text.length - after.end !== reread.end - tree.end) return false;

  const describe = ({ kind, start, end }: Fault): string => `${kind} ${end - start}`;
  const known = new Set(tree.faults.map(describe));
  if (after.faults.length > tree.faults.length || !after.faults.every((fault) => known.has(describe(fault))))
    return false;

  for (let value = 0; value < tree.valueCount; value++) {
    const brackets = tree.bracketSpan(value);
    if (edits.some((edit) => overlaps(edit, brackets))) continue;
    const same = after.valueAt(shifted(tree.valueStart(value), edits) - tree.start);
    if (same < 0 || after.raw(same) !== tree.raw(value)) return false;
  }
  return true;
}

/** The offset of the syntax error that makes these edits of a node unsafe, if there is one. */
export function obstacleTo(record: GameRecord, node: NodeId, edits: readonly Edit[]): number | undefined {
  const { tree } = record;
  const inTheWay = faultInTheWay(tree, node, edits) ?? swallowedInTheWay(record, edits);
  if (inTheWay) return inTheWay.start;
  if ((tree.faults.length === 0 && tree.end === tree.text.length) || keepsReading(tree, edits)) return undefined;
  // With no fault in this game, the cause is in the next one.
  return (tree.faults.find(({ start }) => start >= tree.nodeStart(node)) ?? tree.faults.at(0))?.start ?? tree.end;
}
