import { quote } from '../properties/text';
import type { Fault, FaultKind } from '../syntax/fault';
import type { Tree } from '../syntax/tree';
import type { Details, Report } from './problem';

/** The message and the title of the fix. `found` is the fault's own text, quoted. */
const WORDING: Record<FaultKind, (found: string) => [message: string, fix: string]> = {
  'no-game': () => ['No game found: expected "(;" to start one.', ''],
  'text-outside-game': (found) => [`The text ${found} is outside the game, and is skipped.`, 'Remove the text'],
  'value-outside-game': (found) => [
    `${found} looks like a move, but is outside the game's parentheses.`,
    'Remove the text',
  ],
  'unexpected-text': (found) => [
    `Unexpected ${found}: expected a property, ";", "(" or ")". Text belongs in brackets, as in C[text].`,
    `Remove ${found}`,
  ],
  'missing-open-paren': () => ['Expected "(" before the first node of the game.', 'Insert "("'],
  'missing-close-paren': () => ['Expected ")" here: a "(" is never closed.', 'Insert ")"'],
  'stray-open-paren': () => [
    'This "(" is one too many: expected a node, starting with ";", after it.',
    'Remove the extra "("',
  ],
  'stray-close-paren': () => [
    'This ")" is one too many: it closes nothing, or a line of play that goes on after it.',
    'Remove this ")"',
  ],
  'empty-variation': () => ['Expected a node, starting with ";", after this "(".', 'Remove the empty variation'],
  'node-after-variation': () => [
    'A node cannot follow a closed variation: expected "(" to start another.',
    'Make it a variation',
  ],
  'missing-semicolon': (found) => [`Expected ";" before ${found}, to start a new node.`, 'Insert ";"'],
  'stray-semicolon': () => ['Expected "[" after the identifier, found ";".', 'Remove this ";"'],
  'missing-value': (found) => [`${found} has no value: expected "[" after it.`, `Remove ${found}`],
  'missing-identifier': (found) => [`Expected an identifier before the value ${found}.`, `Remove ${found}`],
  'missing-open-bracket': (found) => [`Expected "[" after the identifier in ${found}.`, 'Insert "["'],
  'missing-close-bracket': () => ['This value is never closed: expected "]".', 'Insert "]"'],
  'unescaped-bracket': () => [
    'This "]" ends the value, but the text goes on: expected "\\]".',
    'Escape the brackets in this text',
  ],
};

function describe(tree: Tree, fault: Fault): Details {
  const { kind, repair, guess, opener } = fault;
  const [message, title] = WORDING[kind](quote(tree.slice(fault)));
  // Mail headers and notes around a game are someone's text, not a slip.
  const manual = kind === 'text-outside-game' || kind === 'value-outside-game';
  return {
    message,
    fixes: repair.length > 0 ? [{ title, edits: repair, safe: !guess, manual }] : [],
    related: opener === undefined ? undefined : { start: opener, end: opener + 1, message: 'Opened here.' },
  };
}

export function checkSyntax(tree: Tree, report: Report): void {
  for (const fault of tree.faults) report(fault.kind, fault, () => describe(tree, fault));
}
