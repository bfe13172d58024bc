import { Char, isLetter, isUpper, skipSpace } from './characters';
import { codeOfLetter, Trait, type TraitsOf } from './identifier';
import { NONE, type Tree } from './tree';

/**
 * Most of a file is nodes like `;B[pd]`, one after another. This reads a run of them with none of the care that other
 * text needs. The node at `start` is the tree's last. So is the one that it stops in, whose start it returns.
 */
export function readPlainMoves(tree: Tree, traitsOf: TraitsOf, start: number): number {
  const { text } = tree;
  let at = start;
  let node = tree.nodeCount - 1;
  while (
    at + 6 < text.length &&
    text.charCodeAt(at + 2) === Char.OpenBracket &&
    text.charCodeAt(at + 5) === Char.CloseBracket
  ) {
    const letter = text.charCodeAt(at + 1);
    const code = codeOfLetter(letter);
    const next = text.charCodeAt(at + 6) === Char.Semicolon ? at + 6 : skipSpace(text, at + 6);
    if (!isUpper(letter) || !(traitsOf(code) & Trait.Move) || text.charCodeAt(next) !== Char.Semicolon) break;
    if (!isLetter(text.charCodeAt(at + 3)) || !isLetter(text.charCodeAt(at + 4))) break;
    tree.addProperty(at + 1, code);
    tree.addValue(at + 3, at + 5);
    node = tree.addNode((at = next), node, NONE);
  }
  return at;
}
