import { branchOf, isAlternative, parenthesesOf, startsBranch, startsVariation, subtreeEnd } from '../record/branches';
import type { GameRecord } from '../record/game-record';
import { removeAllTidily } from '../record/spacing';
import { type Edit, insert, remove, type Span } from '../syntax/edit';
import { isParenFault } from '../syntax/fault';
import { type NodeId, ROOT, type Tree } from '../syntax/tree';

/** The board edits broken games too, so promoting and deleting give no edits if they would touch such a place. */
function hasBrokenParentheses({ faults }: Tree, { start, end }: Span): boolean {
  const holds = (at: number): boolean => at >= start && at < end;
  return faults.some((fault) => {
    if (fault.kind === 'missing-close-paren') return holds(fault.opener ?? fault.start);
    // A file that is cut off inside a value has one fault, whose repair also adds the lost parentheses.
    if (fault.repair.some((edit) => edit.text.includes(')') && holds(edit.start - 1))) return true;
    return isParenFault(fault) && holds(fault.start);
  });
}

const bothParentheses = ({ start, end }: Span): Span[] => [
  { start, end: start + 1 },
  { start: end - 1, end },
];

/** Makes the line through the node the main line. Its elder siblings move behind it, so a cursor in it stays there. */
export function promoteVariation({ tree }: GameRecord, node: NodeId): Edit[] {
  const edits: Edit[] = [];
  const touched = { start: Infinity, end: 0 };
  for (const step of tree.pathTo(node)) {
    if (!isAlternative(tree, step)) continue;
    const siblings = tree.children(tree.parent(step));
    const { start } = parenthesesOf(tree, siblings[0]);
    const { end } = parenthesesOf(tree, siblings[siblings.indexOf(step) - 1]);
    const chosen = parenthesesOf(tree, step);
    const elders = tree.text.slice(end, chosen.start) + tree.text.slice(start, end);
    edits.push(remove({ start, end: chosen.start }), insert(chosen.end, elders));
    touched.start = Math.min(touched.start, start);
    touched.end = Math.max(touched.end, chosen.end);
  }
  return hasBrokenParentheses(tree, touched) ? [] : edits;
}

/** Deletes a node, other than the root, with all below it. A sibling that is left alone loses its parentheses. */
export function deleteNode({ tree }: GameRecord, node: NodeId): Edit[] {
  if (node <= ROOT) return [];
  const doomed = startsVariation(tree, node)
    ? parenthesesOf(tree, node)
    : { start: tree.nodeStart(node), end: subtreeEnd(tree, node) };
  if (hasBrokenParentheses(tree, doomed)) return [];
  const others = tree.children(tree.parent(node)).filter((sibling) => sibling !== node);
  const lone = others.length === 1 ? parenthesesOf(tree, others[0]) : undefined;
  const spans = lone && !hasBrokenParentheses(tree, lone) ? [doomed, ...bothParentheses(lone)] : [doomed];
  return removeAllTidily(
    tree.text,
    spans.sort((a, b) => a.start - b.start),
  );
}

/** Deletes the innermost real branch that holds the node. */
export const deleteVariation = (record: GameRecord, node: NodeId): Edit[] =>
  deleteNode(record, branchOf(record.tree, node));

/** The parentheses around a variation that has no sibling. */
export function needlessNesting(tree: Tree): Span[] {
  const spans: Span[] = [];
  for (let variation = 1; variation < tree.variationCount; variation++) {
    if (!startsBranch(tree, tree.variationNode(variation))) spans.push(tree.variationSpan(variation));
  }
  return spans;
}

export function flattenNesting({ tree }: GameRecord): Edit[] {
  const parentheses = needlessNesting(tree).flatMap(bothParentheses);
  return removeAllTidily(
    tree.text,
    parentheses.sort((a, b) => a.start - b.start),
  );
}
