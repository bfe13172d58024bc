import { describeInput, SgfError } from '../error';
import { type Game, type Move, PASS } from '../games/game';
import { moveOfInput, pointOfInput } from '../games/input';
import { type Kifu, readBoardSize, whyNoBoard } from './kifu';
import { definitionOf, describeType } from './lookup';
import { makeReal } from './scalars';
import type { Definition, SingleType } from './table';
import { makeText } from './text';

export function boardOf(kifu: Kifu): Game {
  if (!kifu.game) throw new SgfError('no-board', whyNoBoard(kifu));
  return kifu.game;
}

/** Programs that write FF[3] and before know only `tt` as a pass. */
export const makeMove = ({ usableFormat }: Kifu, game: Game, move: Move): string =>
  move === PASS && usableFormat < 4 && game.readMove('tt', 0, 2) === PASS ? 'tt' : game.makeMove(move);

function makeStone(game: Game, input: unknown): string {
  const { piece } = Object(input);
  const named = typeof piece === 'string' ? piece + game.makePoint(pointOfInput(game, input)) : input;
  return typeof named === 'string' && game.readPiece?.(named) ? named : game.makePoint(pointOfInput(game, named));
}

/** Nothing if the input is not of this type. */
function makeSingle(kifu: Kifu, type: SingleType, input: unknown, composed = false): string | undefined {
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
      return boardOf(kifu).makePoint(pointOfInput(boardOf(kifu), input));
    case 'stone':
      return makeStone(boardOf(kifu), input);
    case 'move':
      return makeMove(kifu, boardOf(kifu), moveOfInput(boardOf(kifu), input));
  }
}

function makeItem(kifu: Kifu, { id, type, plain, range }: Definition, input: unknown): string | undefined {
  if (range && !(Number(input) >= range[0] && Number(input) <= range[1])) return undefined;
  if (typeof type === 'string') return makeSingle(kifu, type, input);
  if (id === 'SZ' && readBoardSize([input].flat().join(':'), kifu.gameType) === 'invalid') return undefined;
  if (!Array.isArray(input)) return plain && makeSingle(kifu, plain, input);
  const [first, second] = type.map((half, at) => makeSingle(kifu, half, input[at], true));
  if (input.length !== 2 || first === undefined || second === undefined) return undefined;
  // A square board has one number, and a line needs two points.
  if (first === second && id === 'SZ') return first;
  return first === second && type[1] === 'point' ? undefined : `${first}:${second}`;
}

function makeUnknown(id: string, input: unknown): string[] {
  const texts = [input].flat();
  if (texts.every((text) => typeof text === 'string')) return texts.map((text) => makeText(text));
  throw new SgfError('wrong-value', `${id} is no known property, so it takes text, not ${describeInput(input)}.`);
}

/** The raw values that say `input`; see `InputOf`. None where an empty list means no property. Throws an `SgfError`. */
export function makeValue(kifu: Kifu, id: string, input: unknown): string[] {
  const definition = definitionOf(kifu.definitions, id);
  if (!definition) return makeUnknown(id, input);
  const make = (item: unknown): string => makeItem(kifu, definition, item) ?? refuse(definition, item);
  if (!definition.list) return [make(input)];
  if (!Array.isArray(input)) refuse(definition, input);
  if (input.length === 0 && definition.list === 'elist') return [''];
  return definition.pointGroup ? [...new Set(input.map(make))] : input.map(make);
}

function refuse(definition: Definition, input: unknown): never {
  const { id, name } = definition;
  throw new SgfError('wrong-value', `${id} (${name}) takes ${describeType(definition)}, not ${describeInput(input)}.`);
}
