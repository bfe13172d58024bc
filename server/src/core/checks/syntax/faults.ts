import { colorName, opponent } from '../../games/game-type';
import { quote } from '../../properties/text';
import { colorOfMove, movePropertyOf } from '../../record/moves';
import { replace } from '../../syntax/edit';
import { breaksGame, type Fault, type FaultKind } from '../../syntax/fault';
import { NONE, ROOT, type Tree } from '../../syntax/tree';
import { type Details, type Fix, guessedFix, type Report } from '../diagnostic';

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
  'missing-open-paren': () => ['Expected "(" before this node, to start a game or a variation.', 'Insert "("'],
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
  'stray-semicolon': () => ['This ";" is one too many: no node can start here.', 'Remove this ";"'],
  'missing-value': (found) => [`${found} has no value: expected "[" after it.`, `Remove ${found}`],
  'missing-identifier': (found) => [`Expected an identifier before the value ${found}.`, `Remove ${found}`],
  'missing-open-bracket': (found) => [`Expected "[" after the identifier in ${found}.`, 'Insert "["'],
  'missing-close-bracket': () => ['This value is never closed: expected "]".', 'Insert "]"'],
  'stray-bracket': (found) => [
    found === '"["' ? 'This "[" is one too many: it starts no value.' : `A "]" cuts the value ${found} in two.`,
    'Remove the extra bracket',
  ],
  'unescaped-bracket': () => [
    'This "]" ends the value, but the text goes on: expected "\\]".',
    'Escape the brackets in this text',
  ],
  'spelled-line-break': () => [
    'This game writes its line breaks as the characters "\\r\\n", as Fox does. Other programs may refuse it.',
    'Change them all to real line breaks',
  ],
  'reference-diagram': () => [
    'This game has reference diagrams amid its moves, as Cyberoro writes them. They are skipped until they are made variations.',
    'Make the diagrams variations of the root',
  ],
  'merge-conflict': () => [
    'A merge conflict starts here. Only its first side is read: keep one side, and delete the markers.',
    '',
  ],
};

/** A point or a pass that has lost its identifier or a bracket: `[pd]`, `pd]`, `B(pd`, `W{]`. */
const REMAINS_OF_MOVE = /\[[a-z]{2}\b|\b[a-z]{2}\]|\b[BW]\W?(?:[a-z]{2}\b|\])|\[\]/;

/** A reference diagram is moved, not deleted. */
const deletesMove = (tree: Tree, { kind, repair }: Fault): boolean =>
  kind !== 'reference-diagram' && repair.some((edit) => REMAINS_OF_MOVE.test(tree.slice(edit)));

/** Faults that touch come from one slip, as when `:` is typed for `;`. They are one diagnostic, with one fix. */
function slipsOf({ faults }: Tree): Fault[][] {
  const slips: Fault[][] = [];
  let last: Fault | undefined;
  for (const fault of faults) {
    if (last?.end === fault.start && breaksGame(last) && breaksGame(fault)) slips[slips.length - 1].push(fault);
    else slips.push([fault]);
    last = fault;
  }
  return slips;
}

/** `;[pd]` after a move is most likely the other side's answer. */
function restoreColor(tree: Tree, slip: Fault[]): Fix[] {
  const [{ start }] = slip;
  const found = tree.slice({ start: start - 1, end: slip[slip.length - 1].end });
  const node = tree.nodeAt(start);
  if (!/^;[^[\]]?\[[a-z]{2}\]$/.test(found) || node <= ROOT || movePropertyOf(tree, node) !== NONE) return [];
  const previous = movePropertyOf(tree, tree.parent(node));
  if (previous === NONE) return [];
  const color = opponent(colorOfMove(tree, previous));
  const beforeValue = { start, end: tree.text.indexOf('[', start) };
  return [guessedFix(`Make it a move by ${colorName(color)}`, replace(beforeValue, color))];
}

function describe(tree: Tree, slip: Fault[]): Details {
  const [{ start, opener = start }] = slip;
  const [[message, title], second] = slip.slice(0, 2).map((fault) => WORDING[fault.kind](quote(tree.slice(fault))));
  const edits = slip.flatMap(({ repair }) => repair);
  const fix: Fix = {
    title:
      slip.length > 2
        ? 'Repair the syntax here'
        : title + (second ? `, and ${second[1].replace(/^./, (first) => first.toLowerCase())}` : ''),
    edits,
    safe: false,
    // Only the user may delete a note around the game, or what is left of a move.
    manual: !breaksGame(slip[0]) || slip.some((fault) => deletesMove(tree, fault)),
  };
  return {
    message: second && second[0] !== message ? `${message} ${second[0]}` : message,
    fixes: edits.length > 0 ? [...restoreColor(tree, slip), fix] : [],
    related: opener === start ? undefined : { start: opener, end: opener + 1, message: 'Opened here.' },
  };
}

export function checkSyntax(tree: Tree, report: Report): void {
  if (tree.faults.length === 0) return;
  for (const slip of slipsOf(tree))
    report(slip[0].kind, { start: slip[0].start, end: slip[slip.length - 1].end }, () => describe(tree, slip));
}
