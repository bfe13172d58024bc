import { skipSpaceBack } from './characters';
import { type Code, Trait, type TraitsOf } from './identifier';
import { NONE, type NodeId, type Tree } from './tree';

/** What a second reading of a game assumes, once the first has shown that its parentheses do not balance. */
export interface Assumption {
  /** The parentheses are right as written, though they stand in odd places. */
  balanced?: boolean;
  /** A `)` is lost before the `(` at this offset. */
  lostParen?: number;
  /** The `)` at this offset is one too many. */
  strayParen?: number;
  /** A text has lost its `]` at this offset, and swallowed a parenthesis. */
  lostBracket?: number;
}

const SWALLOWED_NODE = /\(\s*;\s*[A-Z]{1,2}\[[^[\]]*$/;

function swallowedParen(tree: Tree): Assumption | undefined {
  for (let value = 0; value < tree.valueCount; value++) {
    const raw = tree.raw(value);
    let cut = raw.search(SWALLOWED_NODE);
    if (cut === -1) continue;
    while (cut > 0 && /[\s)]/.test(raw[cut - 1])) cut--;
    return { lostBracket: tree.valueStart(value) + cut };
  }
  return undefined;
}

/**
 * Finds the likely cause of a `)` too few or too many. Either hangs a variation on the wrong node, which tends to
 * show as one side moving twice, or as a variation that has no sibling.
 */
export function findSuspect(tree: Tree, traitsOf: TraitsOf, parenIsLost: boolean): Assumption | undefined {
  const moverOf = (node: NodeId): Code | undefined => {
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      if (traitsOf(tree.code(property)) & Trait.Move) return tree.code(property);
    }
    return undefined;
  };
  const isOnlyChild = (node: NodeId): boolean =>
    node > 0 && tree.parent(node) === node - 1 && tree.nextSibling(node) === NONE;

  const swallowed = swallowedParen(tree);
  if (swallowed) return swallowed;
  const onlyChildren: number[] = [];
  for (let variation = 1; variation < tree.variationCount; variation++) {
    const node = tree.variationNode(variation);
    const parent = tree.parent(node);
    if (isOnlyChild(node)) onlyChildren.push(variation);
    const rival = moverOf(parent);
    const mover = moverOf(node);
    const outOfTurn = rival === undefined ? mover !== moverOf(parent + 1) : mover === rival;
    if (mover === undefined || !outOfTurn) continue;
    const { start } = tree.variationSpan(variation);
    const before = skipSpaceBack(tree.text, start) - 1;
    if (parenIsLost && tree.variationOf(parent) > 0) return { lostParen: start };
    if (!parenIsLost && tree.text[before] === ')') return { strayParen: before };
  }
  // Some programs nest every move. There, a variation with no sibling says nothing.
  if (!parenIsLost || onlyChildren.length === 0 || onlyChildren.length > 2) return undefined;
  const [lonely] = onlyChildren;
  if (lonely + 1 === tree.variationCount) return undefined;
  const mover = moverOf(tree.variationNode(lonely));
  // Its lost siblings were taken for its children. It keeps either none of those, or at least two.
  const children = tree.children(tree.parent(tree.variationNode(lonely + 1)));
  const suspect = children[children.length > 2 ? children.length - 1 : 0];
  return moverOf(suspect) === mover && suspect > tree.variationNode(lonely)
    ? { lostParen: tree.variationSpan(tree.variationOf(suspect)).start }
    : undefined;
}
