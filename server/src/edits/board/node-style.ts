import { skipSpace, skipSpaceBack } from '../../syntax/characters';
import { type NodeId, ROOT, type Tree } from '../../syntax/tree';

/** How far back the layout of nodes is studied. */
const SAMPLE_NODES = 60;
/** For text that has line breaks, but no full line of moves to learn from. */
const NODES_PER_LINE = 10;
const LONG_NODE = 40;
const LINE_BREAK = /\r\n|\r|\n/;

export const opensVariation = (tree: Tree, node: NodeId): boolean =>
  tree.variationNode(tree.variationOf(node)) === node;

/** The node's `;`, or the `(` of the variation that it opens. */
const headOf = (tree: Tree, node: NodeId): number =>
  opensVariation(tree, node) ? tree.variationSpan(tree.variationOf(node)).start : tree.nodeStart(node);

/** The white space before the node or its `(`, without blank lines. */
export function gapBefore(tree: Tree, node: NodeId): string {
  const head = headOf(tree, node);
  return (
    /(?:\r\n|\r|\n)?[^\r\n]*$/.exec(tree.text.slice(Math.max(skipSpaceBack(tree.text, head), head - 200), head))?.[0] ??
    ''
  );
}

/** The line end that the text uses around this node. */
export function lineEndNear(tree: Tree, node: NodeId): string {
  const from = Math.max(0, tree.nodeStart(node) - 2000);
  const start = tree.text[from] === '\n' && from > 0 ? from - 1 : from;
  return (LINE_BREAK.exec(tree.text.slice(start)) ?? LINE_BREAK.exec(tree.text))?.[0] ?? '\n';
}

const startsLine = (tree: Tree, node: NodeId): boolean => node !== ROOT && LINE_BREAK.test(gapBefore(tree, node));

/** A line break with the indentation of the node's line; empty where the nodes around it all share one line. */
export function breakAfter(tree: Tree, node: NodeId): string {
  for (let earlier = node; earlier > Math.max(ROOT, node - SAMPLE_NODES); earlier--) {
    if (startsLine(tree, earlier)) return gapBefore(tree, earlier);
  }
  const end = tree.nodeEnd(node);
  const rootHasLines = tree.firstProperty(ROOT) < tree.endProperty(ROOT) && node === ROOT && propertiesHaveLines(tree);
  return rootHasLines || LINE_BREAK.test(tree.text.slice(end, skipSpace(tree.text, end)))
    ? lineEndNear(tree, node)
    : '';
}

function propertiesHaveLines(tree: Tree): boolean {
  for (let property = 1; property < tree.endProperty(ROOT); property++) {
    if (LINE_BREAK.test(tree.text.slice(tree.propertyEnd(property - 1), tree.propertyStart(property)))) return true;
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
    wrapped = !opensVariation(tree, earlier);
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
