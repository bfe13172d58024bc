import type { GameType } from '../../games/game-type';
import { cornersOf } from '../../games/point';
import { type Decoded, Decoder } from '../../properties/decoder';
import { isPointList, isText } from '../../properties/lookup';
import type { Definition } from '../../properties/table';
import { quote } from '../../properties/text';
import { Char, skipSpace } from '../../syntax/characters';
import { replace } from '../../syntax/edit';
import type { NodeId, PropertyId, ValueId } from '../../syntax/tree';
import type { DiagnosticCode } from '../catalogue';
import type { Context } from '../context';
import { checkGameInfo } from '../game-info/values';
import { type Fix, guessedFix, manualFix, safeFix } from '../diagnostic';
import { checkFormat } from '../properties/identifiers';
import { guessValue } from './guesses';
import { enlargeBoard } from './off-board';
import { checkSize, reportMissingVersion } from './root-values';

const PLACES = new Set(['point', 'move', 'stone']);

/** Valid points, rectangles and labels are so common that they pass without being decoded. */
function isPlainlyValid(
  context: Context,
  gameType: GameType,
  definition: Definition,
  start: number,
  end: number,
): boolean {
  const { text } = context.tree;
  if (definition.type === 'move') {
    if (start === end && gameType.id === 'go')
      checkFormat(context, 4, { start: start - 1, end: end + 1 }, 'An empty pass');
    return gameType.readMove(text, start, end) >= 0;
  }
  const first = definition.list && end - start >= 2 ? gameType.readPoint(text, start, start + 2) : -1;
  if (first < 0) return false;
  if (end - start === 2) return isPointList(definition);
  if (text.charCodeAt(start + 2) !== Char.Colon) return false;
  if (definition.id === 'LB') {
    if (end - start > 7) checkFormat(context, 4, { start, end }, 'A label of more than four characters');
    return end - start > 3;
  }
  if (!isPointList(definition)) return false;
  checkFormat(context, 4, { start, end }, 'A rectangle of points');
  const last = gameType.readPoint(text, start + 3, end);
  const [topLeft, bottomRight] = cornersOf(first, last);
  return last > first && topLeft === first && bottomRight === last;
}

function reportUndecodable(
  context: Context,
  property: PropertyId,
  definition: Definition,
  value: ValueId,
  decoded: Decoded,
): void {
  const { tree, record, report } = context;
  const { raw, error = '', repair, offBoard } = decoded;
  const isPlace = PLACES.has([definition.type].flat()[0]);
  const isMove = definition.type === 'move';
  const onlyShape = decoded.type === 'rectangle' && repair !== undefined && /^\w\w:\w\w$/.test(raw);
  const code: DiagnosticCode = offBoard
    ? 'point-off-board'
    : onlyShape
      ? 'bad-rectangle'
      : isPlace
        ? 'bad-point'
        : 'bad-value';
  const span = tree.valueSpan(value);
  const change = (text: string, safe: boolean): Fix => ({
    title: isMove && text === '' ? 'Make it a pass' : `Change to ${quote(`${definition.id}[${text}]`).slice(1, -1)}`,
    edits: [replace(span, text)],
    safe,
  });
  report(code, raw === '' ? tree.bracketSpan(value) : span, () => {
    // Punctuation in a value may be a slip of the syntax: `OB[3[4]` need not mean 34.
    const isSafe = code !== 'bad-point' && !/[[\]();]/.test(raw);
    if (repair !== undefined) return { message: error, fixes: [change(repair, isSafe)] };
    const guess = guessValue(record, definition, raw);
    const fixes = guess === undefined ? [] : [change(guess, false)];
    if (offBoard) fixes.push(...enlargeBoard(record, raw));
    if (offBoard && isMove && guess !== '' && record.gameType?.id === 'go')
      fixes.push({ ...change('', false), manual: true });
    // Removing even a blank move would renumber the later ones.
    const removal = raw.trim() === '' && !isMove ? safeFix : manualFix;
    return { message: error, fixes: [...fixes, removal('Remove the value', context.dropValue(property, value))] };
  });
}

/** Returns false if an empty value needs no rule of its own here, and is to be checked like any other. */
function checkEmpty(context: Context, property: PropertyId, definition: Definition, value: ValueId): boolean {
  const { tree, record, report } = context;
  const { id, kind, list, type } = definition;
  const removal = (): Fix[] => [safeFix('Remove it', context.dropValue(property, value))];
  if (isPointList(definition) && record.gameType) {
    const alone = tree.endValue(property) === tree.firstValue(property) + 1;
    if (list === 'elist' && alone) return tree.raw(value) === '';
    report('empty-in-list', tree.bracketSpan(value), () => ({
      message:
        list === 'elist'
          ? `${id} takes either points or one empty value, not both.`
          : `Expected a point: ${id} cannot be empty.`,
      fixes: removal(),
    }));
    return true;
  }
  if (!isText(type) && kind !== 'game-info' && kind !== 'root') return false;
  if (id !== 'IP')
    report('empty-value', tree.propertySpan(property), () => ({
      message: `${id} is empty, and says nothing.`,
      fixes: type === 'text' && tree.raw(value) !== '' ? [] : removal(),
    }));
  return true;
}

function checkRange({ tree, report }: Context, { id, range }: Definition, value: ValueId, number: number): void {
  const [least, most] = range ?? [0, Infinity];
  if (number >= least && number <= most) return;
  const span = tree.valueSpan(value);
  const nearest = Math.min(Math.max(number, least), most);
  report('out-of-range', span, () => ({
    message: `Expected ${id} to be ${range ? `from ${least} to ${most}` : 'a number of stones'}, found ${number}.`,
    fixes:
      id === 'GM' && number > most
        ? []
        : [(id === 'FF' ? guessedFix : manualFix)(`Change to ${id}[${nearest}]`, replace(span, `${nearest}`))],
  }));
}

export function checkValue(
  context: Context,
  node: NodeId,
  property: PropertyId,
  definition: Definition,
  value: ValueId,
): void {
  const { tree, record, report } = context;
  const { id, type, kind } = definition;
  const start = tree.valueStart(value);
  const end = tree.valueEnd(value);
  if (record.gameType && isPlainlyValid(context, record.gameType, definition, start, end)) return;
  if (skipSpace(tree.text, start) >= end && checkEmpty(context, property, definition, value)) return;
  if (id === 'HA') checkRange(context, definition, value, Number(tree.raw(value)) || 0);
  if ((kind === 'game-info' && checkGameInfo(context, node, definition, value)) || isText(type)) return;
  if (id === 'SZ') return checkSize(context, value);
  // Every game has some of these, such as FF and GM, and a digit needs no decoder.
  if (definition.range && /^\d$/.test(tree.raw(value)))
    return checkRange(context, definition, value, Number(tree.raw(value)));

  const decoded = new Decoder(record).value(property, value);
  if (decoded.error && id === 'AP') reportMissingVersion(context, value);
  else if (decoded.error) reportUndecodable(context, property, definition, value, decoded);
  else if (definition.range) checkRange(context, definition, value, Number(decoded.value));
  else if (id === 'LB' && (decoded.value as Decoded[])[1].raw === '') {
    report('empty-value', tree.bracketSpan(value), () => ({
      message: 'This label has no text.',
      fixes: [guessedFix('Remove it', context.dropValue(property, value))],
    }));
  }
}
