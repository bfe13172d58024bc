import { describeInput, SgfError, wrongValue } from '../error';
import { type GameType, type Move, PASS } from '../games/game-type';
import { moveOfInput, pointOfInput } from '../games/input';
import { CHESS, GO } from '../games/registry';
import { type Header, readBoardSize, whyNoBoard } from './header';
import { definitionOf, describeType } from './lookup';
import { makeReal } from './scalars';
import type { Definition, SingleType } from './table';
import { makeText } from './text';

export function gameTypeOf(header: Header): GameType {
  if (!header.gameType) throw new SgfError('no-board', whyNoBoard(header));
  return header.gameType;
}

/** Programs that write FF[3] and before know only `tt` as a pass. */
export const makeMove = ({ usableFormat }: Header, gameType: GameType, move: Move): string =>
  move === PASS && usableFormat < 4 && gameType.readMove('tt', 0, 2) === PASS ? 'tt' : gameType.makeMove(move);

function makeStone(gameType: GameType, input: unknown): string {
  const { piece } = Object(input);
  const named = typeof piece === 'string' ? piece + gameType.makePoint(pointOfInput(gameType, input)) : input;
  return typeof named === 'string' && gameType.readPiece?.(named)
    ? named
    : gameType.makePoint(pointOfInput(gameType, named));
}

/** Nothing if the input is not of this type. */
function makeSingle(header: Header, type: SingleType, input: unknown, composed = false): string | undefined {
  if (header.gameCode !== GO && header.gameCode !== CHESS && ['point', 'stone', 'move'].includes(type)) {
    // We do not know the notation of other games, so it is written as given.
    const { name = input } = Object(input);
    return typeof name === 'string' ? makeText(name, composed) : undefined;
  }
  switch (type) {
    case 'text':
    case 'simpletext':
      return typeof input === 'string' ? makeText(input, composed) : undefined;
    case 'none':
      return input === true ? '' : undefined;
    case 'number':
      return Number.isSafeInteger(input) ? String(input) : undefined;
    case 'real':
      return typeof input === 'number' && Math.abs(input) <= Number.MAX_SAFE_INTEGER ? makeReal(input) : undefined;
    case 'double':
      return input === 1 || input === 2 ? String(input) : undefined;
    case 'color':
      return input === 'B' || input === 'W' ? input : undefined;
    case 'point':
      return gameTypeOf(header).makePoint(pointOfInput(gameTypeOf(header), input));
    case 'stone':
      return makeStone(gameTypeOf(header), input);
    case 'move':
      return makeMove(header, gameTypeOf(header), moveOfInput(gameTypeOf(header), input));
  }
}

function makeItem(header: Header, { id, type, plain, range }: Definition, input: unknown): string | undefined {
  if (range && !(Number(input) >= range[0] && Number(input) <= range[1]))
    throw wrongValue(`${id} to be from ${range[0]} to ${range[1]}`, input);
  if (typeof type === 'string') return makeSingle(header, type, input);
  if (id === 'SZ' && readBoardSize([input].flat().join(':'), header.gameCode) === 'invalid')
    throw wrongValue('SZ to be the lines of a side, or [columns, rows], in Go from 1 to 52', input);
  if (!Array.isArray(input)) return plain && makeSingle(header, plain, input);
  const [first, second] = type.map((half, at) => makeSingle(header, half, input[at], true));
  if (input.length !== 2 || first === undefined || second === undefined) return undefined;
  // A square board has one number.
  if (first === second && id === 'SZ') return first;
  if (first === second && type[1] === 'point') throw wrongValue(`two different points in ${id}`, input);
  return `${first}:${second}`;
}

function makeUnknown(id: string, input: unknown): string[] {
  const texts = [input].flat();
  if (texts.every((text) => typeof text === 'string')) return texts.map((text) => makeText(text));
  throw new SgfError('wrong-value', `${id} is no known property, so it takes text, not ${describeInput(input)}.`);
}

/** The raw values that say `input`; see `InputOf`. None where an empty list means no property. Throws an `SgfError`. */
export function makeValue(header: Header, id: string, input: unknown): string[] {
  const definition = definitionOf(header.definitions, id);
  if (!definition) return makeUnknown(id, input);
  const make = (item: unknown): string => makeItem(header, definition, item) ?? refuse(definition, item);
  if (!definition.list) return [make(input)];
  if (!Array.isArray(input)) refuse(definition, input);
  if (input.length === 0 && definition.list === 'elist') return [''];
  return definition.pointGroup ? [...new Set(input.map(make))] : input.map(make);
}

function refuse(definition: Definition, input: unknown): never {
  const { id, name } = definition;
  throw new SgfError('wrong-value', `${id} (${name}) takes ${describeType(definition)}, not ${describeInput(input)}.`);
}
