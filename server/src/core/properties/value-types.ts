import type { Color } from '../games/game-type';
import type { MoveInput, PointInput } from '../games/input';
import type { DecodedMove, DecodedPoint } from './decoder';
import type { TableEntry } from './table';

// The types of `node.get` and `node.set`, worked out from the property table.

/** In chess, a stone names its piece: `Ke1`, or a point with a `piece`. */
type StoneInput = PointInput | { column: number; row: number; piece: string };

interface Scalars {
  none: true;
  number: number;
  real: number;
  double: 1 | 2;
  color: Color;
  simpletext: string;
  text: string;
}
type Read = Scalars & { point: DecodedPoint; stone: DecodedPoint; move: DecodedMove };
type Written = Scalars & { point: PointInput; stone: StoneInput; move: MoveInput };

type GoEntry = Extract<TableEntry, { game: 1 | undefined }>;
/** Where another game has a property of the same name, Go's gives the type. */
type Entry = GoEntry | Exclude<TableEntry, { id: GoEntry['id'] }>;
export type KnownIdentifier = Entry['id'];

type Single<Types, Name> = Name extends keyof Types ? Types[Name] : never;
type Item<Types, Each extends Entry> =
  | Single<Types, Each['plain']>
  | (Each['type'] extends readonly [infer First, infer Second]
      ? [Single<Types, First>, Single<Types, Second>]
      : Single<Types, Each['type']>);

export type ValueOf<Id extends string> = Id extends KnownIdentifier
  ? { [Each in Entry as Each['id']]: Each['list'] extends string ? Item<Read, Each>[] : Item<Read, Each> }[Id]
  : string[];

export type InputOf<Id extends string> = Id extends KnownIdentifier
  ? {
      [Each in Entry as Each['id']]: Each['list'] extends string ? readonly Item<Written, Each>[] : Item<Written, Each>;
    }[Id]
  : string | readonly string[];
