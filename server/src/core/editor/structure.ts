import { colorName } from '../games/game-type';
import { ID } from '../properties/lookup';
import { simpleTextOf } from '../properties/node-values';
import { shortCopy, splitComposed } from '../properties/text';
import { branchDepths, isAlternative, parenthesesOf, startsBranch } from '../record/branches';
import type { GameRecord } from '../record/game-record';
import { moveNumbers, moveOf } from '../record/moves';
import { type GameSummary, summaryOf } from '../record/summary';
import type { Span } from '../syntax/edit';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';

// The shape of a game, for outlines, folding and selection. The results that `OpenFile.analyse` keeps have offsets
// relative to the start of the game's tree.

/** Editors walk an outline by recursion. */
const DEEPEST = 30;
const MOST_LANDMARKS = 2000;
const MOST_FOLDS = 5000;

interface Ranked {
  /** Where there are too many, the lowest ranks stay. */
  rank: number;
}

/** At most `limit` of the items, in their order. */
export function keepLowestRanks<T extends Ranked>(items: readonly T[], limit: number): T[] {
  const counts = new Int32Array(DEEPEST + 1);
  for (const { rank } of items) if (rank <= DEEPEST) counts[rank]++;
  let cutoff = 0;
  let room = limit;
  while (cutoff < DEEPEST && counts[cutoff] <= room) room -= counts[cutoff++];
  return items.filter(({ rank }) => rank < cutoff || (rank === cutoff && room-- > 0));
}

const relative = (tree: Tree, { start, end }: Span): Span => ({ start: start - tree.start, end: end - tree.start });
const nodeSpan = (tree: Tree, node: NodeId): Span => ({ start: tree.nodeStart(node), end: tree.nodeEnd(node) });

/** `12 White Q16`; nothing for a node without a move. */
function moveLabel(record: GameRecord, node: NodeId): string | undefined {
  const played = moveOf(record, node);
  if (!played) return undefined;
  const name =
    record.gameType && played.move >= 0
      ? record.gameType.moveName(played.move)
      : shortCopy(record.tree.raw(played.value));
  return `${moveNumbers(record)[node]} ${colorName(played.color)} ${name}`.trim();
}

export interface Landmark extends Span {
  /** A `continuation` is the first branch of a fork, up to the next fork: so one line of play stays on one level. */
  kind: 'continuation' | 'variation' | 'name';
  /** Its first node. */
  head: Span;
  move: string;
  name: string;
}

export interface Outline extends Span {
  summary: GameSummary;
  head: Span;
  landmarks: Landmark[];
  omitted: number;
}

function continuationSpan(tree: Tree, first: NodeId): Span {
  const { start, end } = parenthesesOf(tree, first);
  for (let node = first; tree.firstChild(node) !== NONE; node++) {
    if (tree.nextSibling(node + 1) !== NONE) return { start, end: tree.nodeEnd(node) };
  }
  return { start, end };
}

export function outlineOf(record: GameRecord): Outline | undefined {
  const { tree } = record;
  if (tree.nodeCount === 0) return undefined;
  const depths = branchDepths(tree);
  const found: { node: NodeId; rank: number }[] = [];
  for (let node = ROOT; node < tree.nodeCount; node++) {
    const isNamed = tree.find(node, ID.N) !== NONE && simpleTextOf(tree, node, ID.N) !== '';
    if (startsBranch(tree, node)) found.push({ node, rank: depths[tree.parent(node)] + 1 });
    else if (isNamed) found.push({ node, rank: depths[node] });
  }
  const landmarks = keepLowestRanks(found, MOST_LANDMARKS).map(({ node }): Landmark => {
    const kind = !startsBranch(tree, node) ? 'name' : isAlternative(tree, node) ? 'variation' : 'continuation';
    const spanOf = { name: nodeSpan, variation: parenthesesOf, continuation: continuationSpan }[kind];
    return {
      kind,
      ...relative(tree, spanOf(tree, node)),
      head: relative(tree, nodeSpan(tree, node)),
      move: moveLabel(record, node) ?? `After move ${moveNumbers(record)[node]}`,
      name: shortCopy(simpleTextOf(tree, node, ID.N)),
    };
  });
  return {
    ...relative(tree, tree.variationSpan(0)),
    summary: summaryOf(record),
    head: relative(tree, nodeSpan(tree, ROOT)),
    landmarks,
    omitted: found.length - landmarks.length,
  };
}

export interface Fold extends Span, Ranked {
  isComment: boolean;
}

/** The game, its real branches and its comments, where they have more than one line. */
export function foldsOf({ tree, definitions }: GameRecord): Fold[] {
  const folds: Fold[] = [];
  const depths = branchDepths(tree);
  const text = tree.text.slice(tree.start, tree.end);
  const lineBreak = /[\r\n]|$/g;
  let nextBreak = -1;
  const add = (span: Span, rank: number, isComment: boolean): void => {
    const { start, end } = relative(tree, span);
    if (nextBreak < start) {
      lineBreak.lastIndex = start;
      nextBreak = lineBreak.exec(text)?.index ?? text.length;
    }
    if (nextBreak < end) folds.push({ start, end, rank, isComment });
  };
  for (let node = ROOT; node < tree.nodeCount; node++) {
    if (node === ROOT) add(tree.variationSpan(0), 0, false);
    else if (startsBranch(tree, node)) add(parenthesesOf(tree, node), depths[tree.parent(node)] + 1, false);
    for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
      if (definitions[tree.code(property)]?.type === 'text') add(tree.propertySpan(property), depths[node] + 1, true);
    }
  }
  return keepLowestRanks(folds, MOST_FOLDS);
}

/** What holds the offset, each larger than the last: half a value, the value, its property, its node, branches, the game. */
export function spansAround({ tree, definitions }: GameRecord, node: NodeId, offset: number): Span[] {
  if (node === NONE) return [];
  const candidates: Span[] = [];
  const property = tree.propertyAt(offset);
  const value = tree.valueAt(offset);
  if (property !== NONE && value !== NONE) {
    const { start, end } = tree.valueSpan(value);
    const halves = typeof definitions[tree.code(property)]?.type === 'object' && splitComposed(tree.raw(value));
    if (halves) candidates.push({ start, end: start + halves[0].length }, { start: end - halves[1].length, end });
    candidates.push({ start, end }, tree.bracketSpan(value));
  }
  if (property !== NONE) candidates.push(tree.propertySpan(property));
  const branches = tree.pathTo(node).filter((step) => startsBranch(tree, step));
  candidates.push(nodeSpan(tree, node));
  for (const branch of branches.slice(-DEEPEST).reverse()) candidates.push(parenthesesOf(tree, branch));
  candidates.push(tree.variationSpan(0));

  const spans: Span[] = [];
  for (const span of candidates) {
    const inner = spans.at(-1) ?? { start: offset, end: offset };
    const grows = span.end - span.start > inner.end - inner.start;
    if (grows && span.start <= inner.start && span.end >= inner.end) spans.push(span);
  }
  return spans;
}
