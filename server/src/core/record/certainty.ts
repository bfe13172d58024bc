import { CONTROL_CODE, NON_ASCII, REPLACEMENT } from '../charset/codec';
import { hasDoubtfulSyntax } from '../charset/declaration';
import { type ByteFacts, ownCharset } from '../charset/file';
import { type Charset, charsetNamed, findCharset, LATIN1 } from '../charset/names';
import type { GameType } from '../games/game-type';
import { ID } from '../properties/lookup';
import { rawOf, singleValue } from '../properties/node-values';
import { otherGameOf } from '../properties/other-games';
import type { Definition } from '../properties/table';
import { quote, splitComposed } from '../properties/text';
import type { Span } from '../syntax/edit';
import { breaksGame } from '../syntax/fault';
import { codeOf } from '../syntax/identifier';
import { NONE, type PropertyId, ROOT, type ValueId } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { swallowedBy } from './swallowed';

/** Why the reading of a game is a guess. The span is the first place that shows it. */
export interface Doubt extends Span {
  code: 'charset' | 'syntax' | 'swallowed-property' | 'points';
  /** A sentence for the user. */
  reason: string;
}

const doubt = (code: Doubt['code'], { start, end }: Span, reason: string): Doubt => ({ code, start, end, reason });

const charsetOf = (tree: GameRecord['tree'], facts: ByteFacts): Charset =>
  ownCharset(facts, tree.start, rawOf(tree, ROOT, ID.CA)?.trim()) ?? charsetNamed(facts.charset);

/** In Big5, GBK and Shift_JIS the second byte of a character can be `]` or `\`. Read wrongly, it breaks the syntax. */
export function mayHaveSplitCharacter(record: GameRecord, facts: ByteFacts | undefined): boolean {
  const { tree } = record;
  if (!facts || facts.ascii || !record.isBroken) return false;
  if (facts.invalid) return hasDoubtfulSyntax(tree.slice(tree), /\ufffd/);
  const isSingleByte = charsetOf(tree, facts).kind === 'single-byte';
  return isSingleByte && facts.source !== 'choice' && hasDoubtfulSyntax(tree.slice(tree), NON_ASCII);
}

function whyCharsetMisfits(record: GameRecord, facts: ByteFacts, text: string): string | undefined {
  const actual = charsetOf(record.tree, facts);
  if (facts.invalid && text.includes(REPLACEMENT)) return `Some bytes are not valid ${actual.name}.`;
  if (facts.source === 'choice') return facts.alsoUtf8 ? `The bytes look like UTF-8, not ${actual.name}.` : undefined;
  const label = rawOf(record.tree, ROOT, ID.CA)?.trim();
  const declared = label && findCharset(label);
  if (!declared) return actual.kind === 'unicode' ? undefined : 'The text is not UTF-8, and no CA names its charset.';
  const fits =
    declared.family === actual.family &&
    !(actual === LATIN1 && CONTROL_CODE.test(text)) &&
    !mayHaveSplitCharacter(record, facts);
  return fits ? undefined : `CA says ${declared.name}, but the bytes seem to be in another charset.`;
}

function doubtCharset(record: GameRecord, facts: ByteFacts | undefined): Doubt | undefined {
  if (!facts || (facts.ascii && !facts.live)) return undefined;
  const text = record.tree.slice(record.tree);
  const index = text.search(NON_ASCII);
  const reason = index === -1 ? undefined : whyCharsetMisfits(record, facts, text);
  const start = record.tree.start + index;
  return reason === undefined ? undefined : doubt('charset', { start, end: start + 1 }, reason);
}

/** Old formats allow lower case among the capitals, as in `AddBlack`. `b`, `B2` and `Km` are slips. */
export function isMisspelled(record: GameRecord, property: PropertyId): boolean {
  const { tree, definitions } = record;
  const written = tree.slice(tree.identifierSpan(property));
  if (!/[A-Z]/.test(written) || /\d/.test(written)) return true;
  return !definitions[tree.code(property)] && definitions[codeOf(written.toUpperCase())] !== undefined;
}

function doubtSyntax(record: GameRecord): Doubt | undefined {
  const { tree } = record;
  const fault = tree.faults.find(breaksGame);
  if (fault) return doubt('syntax', fault, 'The game has a syntax error.');
  // A mail header harms no game, but a stray ")" may have cut off the values that follow it.
  const stray = tree.faults.find(
    (each) =>
      each.kind === 'value-outside-game' || (each.start > tree.nodeStart(ROOT) && tree.slice(each).includes(']')),
  );
  if (stray) return doubt('syntax', stray, 'Part of the game seems to stand outside its parentheses.');
  for (let property = 0; property < tree.propertyCount; property++) {
    const start = tree.propertyStart(property);
    const isPlainMove = (tree.text[start] === 'B' || tree.text[start] === 'W') && tree.text[start + 1] === '[';
    if (isPlainMove || !isMisspelled(record, property)) continue;
    const span = tree.identifierSpan(property);
    return doubt('syntax', span, `${quote(tree.slice(span))} is not a valid identifier.`);
  }
  return undefined;
}

function doubtTexts(record: GameRecord): Doubt | undefined {
  const { tree } = record;
  for (const value of tree.bracketedTexts) {
    const swallowed = swallowedBy(record, tree.propertyAt(tree.valueStart(value)), value);
    if (!swallowed) continue;
    const reason = `A text seems to have lost its "]" before ${quote(tree.slice(swallowed))}.`;
    return doubt('swallowed-property', swallowed, reason);
  }
  return undefined;
}

/** Whether each point in the value is on the board, and in the notation of the game. */
function hasOwnPoints({ tree }: GameRecord, gameType: GameType, { type }: Definition, value: ValueId): boolean {
  if (type === 'move') return gameType.readMove(tree.text, tree.valueStart(value), tree.valueEnd(value)) >= 0;
  const [first, second] = typeof type === 'string' ? [type, type] : type;
  if (first !== 'point' && first !== 'stone') return true;
  const raw = tree.raw(value);
  if (raw === '' || gameType.readPiece?.(raw)) return true;
  const points = (splitComposed(raw) ?? [raw]).slice(0, second === first ? 2 : 1);
  return points.every((point) => gameType.readPoint(point, 0, point.length) >= 0);
}

function doubtPoints(record: GameRecord): Doubt | undefined {
  const { tree, gameType, definitions } = record;
  const size = singleValue(tree, ROOT, ID.SZ);
  if (size !== NONE && (record.boardSize === 'invalid' || !/^(?:\+?\d+(?::\+?\d+)?)?$/.test(tree.raw(size))))
    return doubt('points', tree.valueSpan(size), 'SZ is not a valid board size.');
  const other = otherGameOf(tree);
  if (other) return doubt('points', other, 'The game has no GM, and does not seem to be Go.');
  for (let property = 0; gameType && property < tree.propertyCount; property++) {
    const definition = definitions[tree.code(property)];
    // Programs reuse obsolete identifiers for values of their own.
    if (!definition || (definition.until !== undefined && !definition.pointGroup)) continue;
    for (let value = tree.firstValue(property), end = tree.endValue(property); value < end; value++) {
      if (hasOwnPoints(record, gameType, definition, value)) continue;
      const reason = `${quote(tree.raw(value))} in ${definition.id} is off the board, or not in the game's notation.`;
      return doubt('points', tree.valueSpan(value), reason);
    }
  }
  return undefined;
}

/**
 * Nothing if the reading of the game is certain: its bytes fit its charset, its syntax is valid as written, no text
 * seems to have swallowed a property, and its points are those of its game. Whatever rewrites a game without showing
 * each change must ask this first. Without `facts`, the text is taken to be decoded rightly.
 */
export const doubtAbout = (record: GameRecord, facts?: ByteFacts): Doubt | undefined =>
  doubtCharset(record, facts) ?? doubtSyntax(record) ?? doubtTexts(record) ?? doubtPoints(record);

/** A game that was not changed, because its reading is in doubt. */
export interface LeftAlone {
  /** Which game of the file, from 0. */
  index: number;
  doubt: Doubt;
}

export const describeLeftAlone = ({ index, doubt }: LeftAlone): string =>
  `Game ${index + 1} was left alone. ${doubt.reason}`;
