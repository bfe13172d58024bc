import { isNamed } from '../properties/node-values';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';
import type { Draft } from './draft';
import { breakAfter, gapAfter } from './node-style';
import { makeProperty } from './property-edits';
import { hasLineBreak, lineStartBefore } from './spacing';

/** The node from its `;` to its last `]`. A changed property that the node repeats ends up once. */
export function writeNode(draft: Draft, node: NodeId): string {
  const { tree } = draft;
  if (!draft.isChanged(node)) return tree.text.slice(tree.nodeStart(node), tree.nodeEnd(node));
  const changes = draft.changesOf(node);
  let unwritten = changes;
  let text = ';';
  /** Goes before a new property, if the node's last one starts a line. */
  let lineStart = '';
  if (!draft.isAdded(node)) {
    let gap = '';
    for (
      let property = tree.firstProperty(node), end = tree.nodeStart(node) + 1;
      property < tree.endProperty(node);
      property++
    ) {
      const start = tree.propertyStart(property);
      // A removed property leaves its white space to the next, unless that has its own.
      gap = tree.text.slice(end, start) || gap;
      end = tree.propertyEnd(property);
      lineStart = lineStartBefore(tree.text, start);
      const change = changes.find(({ id }) => isNamed(tree, property, id));
      const written = !change
        ? tree.text.slice(start, end)
        : unwritten.includes(change)
          ? makeProperty(change.id, change.raws)
          : '';
      if (change) unwritten = unwritten.filter((other) => other !== change);
      if (written === '') continue;
      text += gap + written;
      gap = '';
    }
  }
  for (const { id, raws } of unwritten) if (raws.length > 0) text += lineStart + makeProperty(id, raws);
  return text;
}

/** The offsets around each node's subtree, indexed by node. */
class Outlines {
  /** Where the node's parent, or its elder sibling, ends. */
  readonly gapStart: Int32Array;
  /** The offset of its `(`, or `NONE`. */
  readonly open: Int32Array;
  /** After the last node below it, and after its own `)`. Without parentheses these two are the same. */
  readonly innerEnd: Int32Array;
  readonly outerEnd: Int32Array;

  constructor(tree: Tree) {
    const perNode = (): Int32Array => new Int32Array(tree.nodeCount).fill(NONE);
    [this.gapStart, this.open, this.innerEnd, this.outerEnd] = [perNode(), perNode(), perNode(), perNode()];
    for (let variation = 0; variation < tree.variationCount; variation++) {
      const { start, end } = tree.variationSpan(variation);
      this.open[tree.variationNode(variation)] = start;
      this.outerEnd[tree.variationNode(variation)] = end;
    }
    for (let node = tree.nodeCount - 1; node >= ROOT; node--) {
      let end = tree.nodeEnd(node);
      for (let child = tree.firstChild(node); child !== NONE; child = tree.nextSibling(child)) {
        this.gapStart[child] = end;
        end = this.outerEnd[child];
      }
      this.innerEnd[node] = end;
      if (this.open[node] === NONE) this.outerEnd[node] = end;
    }
  }
}

/** The text before a child and after all below it. A node of the tree keeps its own, but for parentheses that it gains or loses. */
function frameOf(draft: Draft, outlines: Outlines, child: NodeId, isAlone: boolean, model: NodeId): [string, string] {
  const { tree } = draft;
  if (draft.isAdded(child)) return isAlone ? [gapAfter(tree, model), ''] : [`${breakAfter(tree, model)}(`, ')'];
  const { text } = tree;
  const lead = text.slice(outlines.gapStart[child], tree.nodeStart(child));
  if (outlines.open[child] === NONE)
    return isAlone ? [lead, ''] : [`${hasLineBreak(lead) ? '' : breakAfter(tree, model)}${lead}(`, ')'];
  const wasAlone = tree.parent(child) === child - 1 && tree.nextSibling(child) === NONE;
  if (isAlone && !wasAlone) return [text.slice(outlines.gapStart[child], outlines.open[child]), ''];
  return [lead, text.slice(outlines.innerEnd[child], outlines.outerEnd[child])];
}

function writeReshaped(draft: Draft): string {
  const { tree } = draft;
  const outlines = new Outlines(tree);
  const parts = [tree.text.slice(tree.start, tree.nodeStart(ROOT))];
  /** Text to copy, or a node to write with the nearest node of the tree, whose layout added nodes follow. */
  const pending: (string | [node: NodeId, model: NodeId])[] = [
    tree.text.slice(outlines.innerEnd[ROOT], tree.end),
    [ROOT, ROOT],
  ];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string') {
      parts.push(next);
      continue;
    }
    const [node, model] = next;
    parts.push(writeNode(draft, node));
    const children = draft.children(node);
    for (const child of children.toReversed()) {
      const [before, after] = frameOf(draft, outlines, child, children.length === 1, model);
      pending.push(after, [child, draft.isAdded(child) ? model : child], before);
    }
  }
  return parts.join('');
}

/** The edited game, with the text around it. */
export function writeDraft(draft: Draft): string {
  if (draft.changesShape) return writeReshaped(draft);
  const { tree } = draft;
  const parts: string[] = [];
  let copied = tree.start;
  for (let node = ROOT; node < tree.nodeCount; node++) {
    if (!draft.isChanged(node)) continue;
    parts.push(tree.text.slice(copied, tree.nodeStart(node)), writeNode(draft, node));
    copied = tree.nodeEnd(node);
  }
  return parts.join('') + tree.text.slice(copied, tree.end);
}
