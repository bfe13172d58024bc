import type { Kifu } from '../properties/kifu';
import { parseKifu, streamKifus } from '../record/parse';
import { applyEdits, applyWithin, composeEdits, type Edit } from '../syntax/edit';
import { quote } from '../properties/text';
import { breaksGame, type Fault, type FaultKind } from '../syntax/fault';
import type { Tree } from '../syntax/tree';
import { CODES, type ProblemCode } from './catalogue';
import { checkGame, type CheckOptions } from './check';
import { Claims } from './claims';
import { MAX_PROBLEMS } from './collector';
import { editsOf, type Fix } from './problem';
import { slipsOf } from './syntax/faults';

export interface FixOptions extends CheckOptions {
  /** Also apply the guesses. */
  unsafe?: boolean;
}

export interface Repair {
  text: string;
  /** How many fixes were applied. */
  count: number;
  /** The first of the guesses among them, in words. The respelling of a dialect does not count as one. */
  guesses: string[];
}

interface Chosen {
  edits: Edit[];
  guess?: string;
}

/** Each round repairs one kind of problem in each game. No game has nearly this many kinds. */
const MOST_ROUNDS = 100;
/** A repaired game may be read in the light of a little more text than it was. */
const LOOK_PAST_GAME = 1000;
const SYNTAX_RANK = -1;
const RANKS = new Map(Object.keys(CODES).map((code, rank) => [code, rank]));
/** Skipped text leaves the rest of the reading certain. Any other guess at the syntax does not. */
const SKIPPED_TEXT: readonly FaultKind[] = ['unexpected-text', 'missing-value', 'missing-identifier'];

/**
 * The fixes of the game's first kind of fixable problem, syntax before all else. Fixes of different kinds
 * could undo each other's assumptions, so the others wait for a fresh reading.
 */
function nextFixes(kifu: Kifu, { facts, severities = {}, unsafe }: FixOptions): Chosen[] {
  const { tree } = kifu;
  const faults = tree.faults.filter(breaksGame);
  const stays = ({ kind, guess }: Fault): boolean => (guess && !unsafe) || severities[kind] === 'off';
  const isInDoubt = (slip: Fault[]): boolean =>
    slip.some(stays) && slip.some((fault) => breaksGame(fault) && !SKIPPED_TEXT.includes(fault.kind));
  if (slipsOf(tree).some(isInDoubt)) return [];
  const syntax = new Set<ProblemCode>(faults.map(({ kind }) => kind));
  const isAllowed = (fix: Fix): boolean => !fix.manual && (fix.safe || unsafe === true);
  let best = Infinity;
  let chosen: Chosen[] = [];
  let hasLostBracket = false;
  checkGame(kifu, facts, (code, span, describe) => {
    hasLostBracket ||= code === 'swallowed-property';
    const rank = syntax.has(code) ? SYNTAX_RANK : (RANKS.get(code) ?? 0);
    const fix = rank > best || severities[code] === 'off' ? undefined : describe().fixes?.find(isAllowed);
    const edits = fix ? editsOf(fix).filter((edit) => tree.slice(edit) !== edit.text) : [];
    if (!fix || edits.length === 0) return;
    if (rank < best) [best, chosen] = [rank, []];
    const isGuess = !fix.safe && CODES[code].severity !== 'hint';
    chosen.push({ edits, guess: isGuess ? `${fix.title}, at ${quote(tree.slice(span), 60)} [${code}]` : undefined });
  });
  if (chosen.length > 1) {
    const claims = new Claims(tree);
    chosen = chosen.filter(({ edits }) => claims.take(edits));
  }
  if (unsafe || chosen.length === 0) return chosen;
  if (hasLostBracket) return [];
  return (faults.length === 0 && !tree.lookedFar) || readsTheSame(tree, chosen, stays) ? chosen : [];
}

/** Broken text is read in the light of the text around it, so even a safe edit can change the guesses at it. */
function readsTheSame(tree: Tree, fixes: Chosen[], stays: (fault: Fault) => boolean): boolean {
  const edits = fixes.flatMap((fix) => fix.edits);
  const seen = { start: tree.start, end: Math.min(tree.text.length, tree.reach + LOOK_PAST_GAME) };
  const repaired = parseKifu(applyWithin(tree.text, seen, edits)).tree;
  const staying = (each: Tree): string =>
    JSON.stringify(
      each.faults.filter((fault) => breaksGame(fault) && stays(fault)).map((fault) => fault.kind + each.slice(fault)),
    );
  return staying(repaired) === staying(tree);
}

/**
 * Applies fixes until none is left, so that a second run changes nothing. It yields between games, to let a caller
 * pause. `onRound` hears each round's edits, with the text that they apply to.
 */
function* repairInRounds(
  original: string,
  options: FixOptions,
  onRound?: (text: string, edits: Edit[]) => void,
): Generator<void, Repair> {
  const repair: Repair = { text: original, count: 0, guesses: [] };
  /** A game that needed nothing in one round needs nothing in the next, unless other games bear on its reading. */
  let settled: boolean[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const edits: Edit[] = [];
    const nowSettled: boolean[] = [];
    /** A game that keeps a fault was read in the light of the text up to here, so the syntax there stays too. */
    let frozenUntil = 0;
    for (const kifu of streamKifus(repair.text)) {
      const { start, reach, lookedFar, faults } = kifu.tree;
      const isBroken = faults.some(breaksGame);
      const isFrozen = isBroken && start < frozenUntil && !options.unsafe;
      const fixes = isFrozen || (settled[nowSettled.length] && !lookedFar) ? [] : nextFixes(kifu, options);
      const keepsFault = faults.some((fault) => fixes.length === 0 || !breaksGame(fault));
      if (keepsFault && lookedFar) frozenUntil = Math.max(frozenUntil, reach);
      nowSettled.push(fixes.length === 0 && !isFrozen);
      repair.count += fixes.length;
      for (const fix of fixes) {
        for (const edit of fix.edits) edits.push(edit);
        if (fix.guess && repair.guesses.length < MAX_PROBLEMS) repair.guesses.push(fix.guess);
      }
      yield;
    }
    const isComplete = !settled.includes(true) || settled.length === nowSettled.length;
    settled = isComplete ? nowSettled : [];
    if (edits.length === 0 && isComplete) break;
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
