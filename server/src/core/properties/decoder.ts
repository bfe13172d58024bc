import { type Color, type GameType, type Move, OFF_BOARD } from '../games/game-type';
import { columnOf, cornersOf, type Point, pointAt, pointsBetween, rowOf } from '../games/point';
import type { PropertyId, ValueId } from '../syntax/tree';
import type { Header } from './header';
import { isPointList, typeName } from './lookup';
import { readMove, readPoint, readPoints } from './points';
import { isNumber, isReal, makeReal, readColor, readNumber, readReal } from './scalars';
import type { Definition, SingleType } from './table';
import { quote, readText, splitComposed, type TextOptions } from './text';

/** Column and row count from 1, from the top left. */
export interface DecodedPoint {
  column: number;
  row: number;
  name: string;
  color?: Color;
  /** In chess setup. */
  piece?: string;
}

export type DecodedMove = Partial<DecodedPoint> & { name: string; pass: boolean };

/** Has a `value` or an `error`, unless its property is unknown. */
export interface Decoded {
  raw: string;
  type: SingleType | 'composed' | 'rectangle' | 'unknown';
  value?: null | number | string | DecodedPoint | DecodedMove | DecodedPoint[] | Decoded[];
  error?: string;
  /** The standard spelling of a faulty value that has only one meaning. */
  repair?: string;
  offBoard?: boolean;
  /** The halves of a composed value that has an error. */
  parts?: Decoded[];
}

const COLORS: Readonly<Record<string, Color | undefined>> = { B: 'B', AB: 'B', W: 'W', AW: 'W' };

const expected = (raw: string, what: string): string =>
  `Expected ${what}, found ${raw === '' ? 'nothing' : quote(raw)}.`;

/** Turns raw values into typed ones, strictly by the format. */
export class Decoder {
  constructor(
    private readonly header: Header,
    private readonly options: TextOptions = {},
  ) {}

  value(property: PropertyId, value: ValueId): Decoded {
    const { tree, definitions } = this.header;
    const raw = tree.raw(value);
    const definition = definitions[tree.code(property)];
    return definition ? this.decode(definition, raw) : { raw, type: 'unknown' };
  }

  decode(definition: Definition, raw: string): Decoded {
    const { type, plain, list, id } = definition;
    if (list === 'elist' && raw === '') return { raw, type: 'none', value: null };
    const halves = typeof type !== 'string' || isPointList(definition) ? splitComposed(raw) : undefined;
    if (typeof type === 'string') {
      if (halves) return this.rectangle(raw, halves, type, COLORS[id]);
      const single = this.single(type, raw, COLORS[id]);
      return single.error && list ? this.severalPoints(single) : single;
    }
    if (halves) return this.composed(raw, halves, type);
    if (plain === 'number' || (plain && raw === '')) return this.single(plain, raw);
    return { raw, type: 'composed', error: expected(raw, `two parts with a colon between them (${typeName(type)})`) };
  }

  private single(type: SingleType, raw: string, color?: Color): Decoded {
    switch (type) {
      case 'text':
      case 'simpletext':
        return { raw, type, value: readText(raw, type, this.options) };
      case 'none':
        return raw === ''
          ? { raw, type, value: null }
          : { raw, type, error: expected(raw, 'an empty value'), repair: raw.trim() ? undefined : '' };
      case 'number':
      case 'real':
        return this.numeric(type, raw);
      case 'double':
        if (raw === '1' || raw === '2') return { raw, type, value: Number(raw) };
        return {
          raw,
          type,
          error: expected(raw, '1 (normal) or 2 (emphasised)'),
          repair: /^\s*[12]?\s*$/.test(raw) ? raw.trim() || '1' : undefined,
        };
      case 'color':
        return raw === 'B' || raw === 'W'
          ? { raw, type, value: raw }
          : { raw, type, error: expected(raw, 'B or W'), repair: readColor(raw) };
      default: {
        const { gameType } = this.header;
        if (!gameType) return { raw, type, value: readText(raw, 'simpletext', this.options) };
        const placed = type === 'stone' ? gameType.readPiece?.(raw) : undefined;
        if (placed) return { raw, type, value: { ...describe(gameType, placed.point, color), piece: placed.piece } };
        return type === 'move' ? decodeMove(gameType, raw, color) : decodePoint(gameType, type, raw, color);
      }
    }
  }

  private numeric(type: 'number' | 'real', raw: string): Decoded {
    const value = type === 'number' ? readNumber(raw) : readReal(raw);
    if (type === 'number' ? isNumber(raw) : isReal(raw)) {
      return value === undefined
        ? { raw, type, error: `The number ${quote(raw)} is too large.` }
        : { raw, type, value };
    }
    const error = expected(raw, type === 'number' ? 'a whole number' : 'a number such as 6.5');
    return { raw, type, error, repair: value === undefined ? undefined : makeReal(value) };
  }

  private composed(raw: string, halves: [string, string], types: readonly [SingleType, SingleType]): Decoded {
    const parts = [this.single(types[0], halves[0]), this.single(types[1], halves[1])];
    const failed = parts.find((part) => part.error);
    if (!failed) return { raw, type: 'composed', value: parts };
    const repairs = parts.map((part) => (part.error ? part.repair : part.raw));
    const repair = repairs.includes(undefined) ? undefined : repairs.join(':');
    return { raw, type: 'composed', error: failed.error, repair, offBoard: failed.offBoard, parts };
  }

  private rectangle(raw: string, halves: [string, string], type: SingleType, color?: Color): Decoded {
    const { gameType } = this.header;
    // Outside Go a colon may be part of a stone's own notation.
    if (!gameType) return type === 'stone' ? this.single(type, raw) : this.composed(raw, halves, [type, type]);
    const { error, offBoard } = this.composed(raw, halves, ['point', 'point']);
    const [a, b] = halves.map((half) => readPoint(gameType, half));
    if (a < 0 || b < 0) return { raw, type: 'rectangle', error, offBoard };
    const [first, last] = cornersOf(a, b);
    const repair =
      first === last ? gameType.makePoint(first) : `${gameType.makePoint(first)}:${gameType.makePoint(last)}`;
    if (raw === repair)
      return { raw, type: 'rectangle', value: pointsBetween(a, b).map((point) => describe(gameType, point, color)) };
    const shape =
      first === last ? 'a single point rather than a rectangle of one' : 'the top-left corner, then the bottom-right';
    return { raw, type: 'rectangle', error: error ?? expected(raw, shape), repair };
  }

  /** `AB[fc,pc]` can only mean `AB[fc][pc]`. */
  private severalPoints(failed: Decoded): Decoded {
    const { gameType } = this.header;
    const points = gameType && failed.repair === undefined ? readPoints(gameType, failed.raw) : [];
    if (!gameType || points.length === 0) return failed;
    const repair = points.map((point) => gameType.makePoint(point)).join('][');
    return { ...failed, error: expected(failed.raw, 'each point in its own brackets'), repair };
  }
}

const describe = (gameType: GameType, point: Point, color?: Color): DecodedPoint => ({
  column: columnOf(point) + 1,
  row: rowOf(point) + 1,
  name: gameType.pointName(point),
  ...(color && { color }),
});

function failure(gameType: GameType, type: SingleType, raw: string, reading: number): Decoded {
  const { columns, rows } = gameType.size;
  if (reading === OFF_BOARD) {
    const [first, last] = [pointAt(0, 0), pointAt(columns - 1, rows - 1)].map((point) => gameType.makePoint(point));
    return {
      raw,
      type,
      error: `${quote(raw)} is off the ${columns}x${rows} board, whose points run from ${first} to ${last}.`,
      offBoard: true,
    };
  }
  const repair = reading < 0 ? undefined : type === 'move' ? gameType.makeMove(reading) : gameType.makePoint(reading);
  return { raw, type, error: expected(raw, type === 'move' ? gameType.moveForm : gameType.pointForm), repair };
}

function decodePoint(gameType: GameType, type: 'point' | 'stone', raw: string, color?: Color): Decoded {
  const point = gameType.readPoint(raw, 0, raw.length);
  return point < 0
    ? failure(gameType, type, raw, readPoint(gameType, raw))
    : { raw, type, value: describe(gameType, point, color) };
}

export function describeMove(gameType: GameType, move: Move, color?: Color): DecodedMove {
  const target = gameType.targetOf(move);
  const name = gameType.moveName(move);
  if (target === undefined) return { color, name, pass: true };
  return { column: columnOf(target) + 1, row: rowOf(target) + 1, name, color, pass: false };
}

function decodeMove(gameType: GameType, raw: string, color?: Color): Decoded {
  const move = gameType.readMove(raw, 0, raw.length);
  return move < 0
    ? failure(gameType, 'move', raw, readMove(gameType, raw))
    : { raw, type: 'move', value: describeMove(gameType, move, color) };
}
