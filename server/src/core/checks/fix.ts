import { quote } from '../properties/text';
import { type Doubt, doubtAbout, type LeftAlone, mayHaveSplitCharacter } from '../record/certainty';
import { type GameRecord, streamRecords } from '../record/game-record';
import { applyEdits, composeEdits, type Edit } from '../syntax/edit';
import { breaksGame } from '../syntax/fault';
import { CODES, type DiagnosticCode } from './catalogue';
import { checkGame, type CheckOptions } from './check';
import { MAX_DIAGNOSTICS } from './collector';
import { withoutOverlaps } from './overlaps';
import { editsOf, type Fix } from './diagnostic';

export interface FixOptions extends CheckOptions {
  /** Also apply the guesses, and fix games whose reading is in doubt. */
  unsafe?: boolean;
}

export interface Repair {
  text: string;
  /** How many fixes were applied. */
  count: number;
  /** The guesses among them, in words, up to `MAX_DIAGNOSTICS`. The respelling of a dialect does not count as one. */
  guesses: string[];
  /** Their offsets are those of the repaired text. */
  leftAlone: LeftAlone[];
}

interface Chosen {
  edits: Edit[];
  guess?: string;
}

/** Each round repairs one kind of diagnostic in each game. No game has nearly this many kinds. */
const MOST_ROUNDS = 100;
const SYNTAX_RANK = -1;
const RANKS = new Map(Object.keys(CODES).map((code, rank) => [code, rank]));

/** What keeps all fixes from a game. Unsafe ones stop only at syntax that nothing may repair, such as a git conflict. */
function obstacleTo(record: GameRecord, { facts, unsafe }: FixOptions): Doubt | undefined {
  const mayGuess =
    unsafe &&
    !mayHaveSplitCharacter(record, facts) &&
    record.tree.faults.every((fault) => !breaksGame(fault) || fault.repair.length > 0);
  return mayGuess ? undefined : doubtAbout(record, facts);
}

/**
 * The fixes of the game's first kind of fixable diagnostic, syntax before all else. Fixes of different kinds
 * could undo each other's assumptions, so the others wait for a fresh reading.
 */
function nextFixes(record: GameRecord, { facts, severities = {}, unsafe }: FixOptions): Chosen[] {
  const { tree } = record;
  const syntax = new Set<DiagnosticCode>(tree.faults.filter(breaksGame).map(({ kind }) => kind));
  const isAllowed = (fix: Fix): boolean => !fix.manual && (fix.safe || unsafe === true);
  let best = Infinity;
  let chosen: Chosen[] = [];
  checkGame(record, facts, (code, span, describe) => {
    const rank = syntax.has(code) ? SYNTAX_RANK : (RANKS.get(code) ?? 0);
    const fix = rank > best || severities[code] === 'off' ? undefined : describe().fixes?.find(isAllowed);
    const edits = fix ? editsOf(fix).filter((edit) => tree.slice(edit) !== edit.text) : [];
    if (!fix || edits.length === 0) return;
    if (rank < best) [best, chosen] = [rank, []];
    const isGuess = !fix.safe && CODES[code].severity !== 'hint';
    chosen.push({ edits, guess: isGuess ? `${fix.title}, at ${quote(tree.slice(span), 60)} [${code}]` : undefined });
  });
  return withoutOverlaps(tree, chosen);
}

/**
 * Applies fixes until none is left, so that a second run changes nothing. It yields between games, to let a caller
 * pause. `onRound` is called with each round's edits and the text that they apply to.
 */
function* repairInRounds(
  original: string,
  options: FixOptions,
  onRound?: (text: string, edits: Edit[]) => void,
): Generator<void, Repair> {
  const repair: Repair = { text: original, count: 0, guesses: [], leftAlone: [] };
  /** The texts of the valid games that needed nothing, by index. They need no second check. */
  const finished: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const edits: Edit[] = [];
    repair.leftAlone = [];
    let index = -1;
    for (const record of streamRecords(repair.text)) {
      const { tree } = record;
      if (finished[++index] === tree.slice(tree) || tree.nodeCount === 0) continue;
      const doubt = obstacleTo(record, options);
      const fixes = doubt ? [] : nextFixes(record, options);
      if (doubt) repair.leftAlone.push({ index, doubt });
      else if (fixes.length === 0 && !record.isBroken) finished[index] = tree.slice(tree);
      repair.count += fixes.length;
      for (const fix of fixes) {
        for (const edit of fix.edits) edits.push(edit);
        if (fix.guess && repair.guesses.length < MAX_DIAGNOSTICS) repair.guesses.push(fix.guess);
      }
      yield;
    }
    if (edits.length === 0) break;
    onRound?.(repair.text, edits);
    repair.text = applyEdits(repair.text, edits);
  }
  return repair;
}

/** For an editor, which also needs the change as edits of the original text. */
export function* repairing(original: string, options: FixOptions): Generator<void, Repair & { edits: Edit[] }> {
  let edits: Edit[] = [];
  const repair = yield* repairInRounds(original, options, (text, more) => (edits = composeEdits(edits, text, more)));
  return { ...repair, edits };
}

export function repairText(text: string, options: FixOptions = {}): Repair {
  const steps = repairInRounds(text, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
