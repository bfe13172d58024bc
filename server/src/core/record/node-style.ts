import { skipSpace, skipSpaceBack } from '../syntax/characters';
import { type NodeId, ROOT, type Tree } from '../syntax/tree';
import { parenthesesOf, startsVariation } from './branches';
import { hasLineBreak, lineBreakOfGame, lineStartBefore } from './spacing';

/** How far back the layout of nodes is studied. */
const SAMPLE_NODES = 60;
/** The default, for a text that has line breaks but no full line of moves to copy. */
const NODES_PER_LINE = 10;
const LONG_NODE = 40;

/** The node's `;`, or the `(` of the variation that it opens. */
const headOf = (tree: Tree, node: NodeId): number =>
  startsVariation(tree, node) ? parenthesesOf(tree, node).start : tree.nodeStart(node);

/** The white space before the node or its `(`, without blank lines. */
export function gapBefore(tree: Tree, node: NodeId): string {
  const head = headOf(tree, node);
  return lineStartBefore(tree.text, head) || tree.text.slice(skipSpaceBack(tree.text, head), head);
}

const startsLine = (tree: Tree, node: NodeId): boolean => node !== ROOT && hasLineBreak(gapBefore(tree, node));

/** A line break with the indentation of the node's line; empty where the nodes around it all share one line. */
export function breakAfter(tree: Tree, node: NodeId): string {
  for (let earlier = node; earlier > Math.max(ROOT, node - SAMPLE_NODES); earlier--) {
    if (startsLine(tree, earlier)) return gapBefore(tree, earlier);
  }
  const end = tree.nodeEnd(node);
  const rootHasLines = node === ROOT && propertiesHaveLines(tree);
  return rootHasLines || hasLineBreak(tree.text.slice(end, skipSpace(tree.text, end))) ? lineBreakOfGame(tree) : '';
}

function propertiesHaveLines(tree: Tree): boolean {
  for (let property = 1; property < tree.endProperty(ROOT); property++) {
    if (hasLineBreak(tree.text.slice(tree.propertyEnd(property - 1), tree.propertyStart(property)))) return true;
  }
  return false;
}

/** The most nodes that a full line before this node holds, and how many its own line holds so far. */
function nodesPerLine(tree: Tree, node: NodeId): { full: number; own: number } {
  let full = 0;
  let own = 0;
  let count = 0;
  let wrapped = false;
  for (let earlier = node; earlier > Math.max(ROOT, node - SAMPLE_NODES); earlier--) {
    count++;
    if (!startsLine(tree, earlier)) continue;
    if (own === 0) own = count;
    else if (wrapped || count > 1) full = Math.max(full, count);
    // A line that ends because a variation starts says little about how long lines may be.
    wrapped = !startsVariation(tree, earlier);
    count = 0;
  }
  return { full: full || NODES_PER_LINE, own };
}

/** What goes between this node and one that is written after it. */
export function gapAfter(tree: Tree, node: NodeId): string {
  const lineBreak = breakAfter(tree, node);
  if (node === ROOT) return lineBreak;
  const { full, own } = nodesPerLine(tree, node);
  const isLong = tree.nodeEnd(node) - tree.nodeStart(node) > LONG_NODE;
  if (lineBreak && (own === 0 || own >= full || isLong)) return lineBreak;
  const inLine = [node, node - 1].find((each) => each > ROOT && !startsLine(tree, each));
  return inLine === undefined ? '' : gapBefore(tree, inLine);
}
