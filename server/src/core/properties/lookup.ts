import { GO } from '../games/registry';
import { type Code, CODE_LIMIT, codeOf, Trait, type TraitsOf } from '../syntax/identifier';
import { type Definition, DEFINITIONS, PRIVATE_PROPERTIES } from './table';

/** Indexed by an identifier's code. */
export type Definitions = readonly (Definition | undefined)[];

const byGame = new Map<number, Definitions>();

/** The properties that exist in a game. Its own take precedence over obsolete ones of the same name. */
export function definitionsFor(gameCode: number): Definitions {
  let definitions = byGame.get(gameCode);
  if (definitions) return definitions;
  const table = new Array<Definition | undefined>(CODE_LIMIT).fill(undefined);
  for (const definition of DEFINITIONS) {
    if (definition.game === gameCode) table[codeOf(definition.id)] = definition;
    else if (definition.game === undefined) table[codeOf(definition.id)] ??= definition;
  }
  byGame.set(gameCode, (definitions = table));
  return definitions;
}

/** A standard property of the game, or else a private one. */
export const definitionOf = (definitions: Definitions, id: string): Definition | undefined =>
  definitions[codeOf(id)] ?? PRIVATE_PROPERTIES.get(id);

/** The code of each standard identifier: `ID.SZ`. */
export const ID: Readonly<Record<string, Code>> = Object.fromEntries(DEFINITIONS.map(({ id }) => [id, codeOf(id)]));

export const isText = (type: Definition['type']): boolean => type === 'text' || type === 'simpletext';
export const isPointList = ({ type, list }: Definition): boolean =>
  list !== undefined && (type === 'point' || type === 'stone');

function traitsOfDefinition(definition: Definition | undefined): number {
  if (!definition) return 0;
  const { id, type, list, kind } = definition;
  return (
    Trait.Known |
    ([type].flat().some(isText) ? 0 : Trait.Short) |
    (list ? Trait.List : 0) |
    (id === 'B' || id === 'W' ? Trait.Move : 0) |
    (kind === 'root' ? Trait.Root : 0) |
    (kind === 'game-info' ? Trait.GameInfo : 0)
  );
}

// The parser meets properties before it knows the game. Go's table serves: it has all the common ones.
const TRAITS = Uint8Array.from(definitionsFor(GO), traitsOfDefinition);
export const traitsOf: TraitsOf = (code) => TRAITS[code];

const TYPE_NAMES = {
  none: 'None',
  number: 'Number',
  real: 'Real',
  double: 'Double',
  color: 'Color',
  simpletext: 'SimpleText',
  text: 'Text',
  point: 'Point',
  move: 'Move',
  stone: 'Stone',
};
export const typeName = (type: Definition['type']): string =>
  [type]
    .flat()
    .map((half) => TYPE_NAMES[half])
    .join(':');

/** As the specification words it: `list of Point:SimpleText`. */
export function describeType({ type, plain, list, range }: Definition): string {
  const value =
    (plain ? `${typeName(plain)} or ` : '') + typeName(type) + (range ? ` (${range[0]} to ${range[1]})` : '');
  return list ? `list of ${value}${list === 'elist' ? ', or empty' : ''}` : value;
}

export function describePlace({ kind, needsMove, inherited }: Definition): string {
  if (kind === 'root') return 'root node only';
  if (kind === 'game-info') return 'game-info: in one node of a line, usually the root';
  if (kind === 'setup') return 'any node without a move';
  if (kind === 'move') return needsMove ? 'a node with a move' : 'any node without setup';
  return inherited ? 'any node; holds for later nodes too' : 'any node';
}

/** A sentence, or nothing for a property that every version has. */
export function describeVersions({ since, until }: Definition): string {
  if (until !== undefined) return until === 0 ? 'In no specification.' : `Obsolete after FF[${until}].`;
  return since === undefined ? '' : `Since FF[${since}].`;
}
