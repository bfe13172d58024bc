import { checkFields, describeInput, SgfError, wrongValue } from '../error';
import type { Color } from '../games/game-type';
import { GoBoard } from '../games/go/board';
import { colorOfInput, type MoveInput, moveOfInput } from '../games/input';
import { type DecodedMove, describeMove } from '../properties/decoder';
import { definitionOf } from '../properties/lookup';
import { gameTypeOf, makeMove, makeValue } from '../properties/make-value';
import { propertiesNamed } from '../properties/node-values';
import { readValue } from '../properties/read-value';
import type { Kind } from '../properties/table';
import type { InputOf, KnownIdentifier, ValueOf } from '../properties/value-types';
import { type NodeId, NONE, ROOT } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { moveNumbers, moveOf, playerToMove } from './moves';
import { type Position, positionAt } from './position';
import { boardAt } from './replay';

/** The known identifiers, for completion, or any other. */
type Identifier = KnownIdentifier | (string & {});

export interface Setup {
  black?: InputOf<'AB'>;
  white?: InputOf<'AW'>;
  empty?: InputOf<'AE'>;
  toPlay?: Color;
}

function checkIdentifier(id: unknown): void {
  if (typeof id !== 'string' || !/^[A-Z]+$/.test(id))
    throw new SgfError('wrong-identifier', `Expected an identifier in capitals, found ${describeInput(id)}.`);
}

/** A node of a game. It is only a number and its game, and stays valid through every edit. */
export class Node {
  /** @internal */
  constructor(
    readonly game: GameRecord,
    /** @internal */
    readonly id: NodeId,
  ) {}

  get parent(): Node | undefined {
    const parent = this.game.shape.parent(this.id);
    return parent === NONE ? undefined : this.game.node(parent);
  }

  /** The first is the main line. */
  get children(): Node[] {
    return this.game.shape.children(this.id).map((child) => this.game.node(child));
  }

  /** The nodes from the root down to this one. */
  path(): Node[] {
    const path: Node[] = [this];
    for (let node = this.parent; node; node = node.parent) path.push(node);
    return path.reverse();
  }

  /** The identifiers of its properties, in file order. */
  get identifiers(): string[] {
    const { tree, draft } = this.game;
    const written = draft?.isAdded(this.id) ? [] : tree.propertyIds(this.id).map((each) => tree.identifier(each));
    return [...new Set([...written, ...(draft?.changesOf(this.id).map(({ id }) => id) ?? [])])].filter((id) =>
      this.has(id),
    );
  }

  has(id: Identifier): boolean {
    return this.raw(id).length > 0;
  }

  /** The text between each pair of brackets, escapes and all. */
  raw(id: Identifier): string[] {
    const { tree, draft } = this.game;
    const changed = draft?.changesOf(this.id).find((change) => change.id === id)?.raws;
    if (changed || draft?.isAdded(this.id)) return [...(changed ?? [])];
    return propertiesNamed(tree, this.id, id).flatMap((each) => tree.valueIds(each).map((value) => tree.raw(value)));
  }

  /** The typed value. Nothing if the node lacks the property, or its value cannot be read. */
  get<Id extends Identifier>(id: Id): ValueOf<Id> | undefined {
    return readValue(this.game, id, this.raw(id)) as ValueOf<Id> | undefined;
  }

  /** B or W. Nothing if the node has no move, or one that cannot be read. */
  get move(): DecodedMove | undefined {
    const { game, id } = this;
    if (!game.gameType || game.draft?.isChanged(id)) return this.get('B') ?? this.get('W');
    const played = moveOf(game, id);
    return played && played.move >= 0 ? describeMove(game.gameType, played.move, played.color) : undefined;
  }

  /** The number of the last move at or before this node. Passes count, and MN renumbers. */
  get moveNumber(): number {
    const { draft } = this.game;
    const { game, id } = draft?.changesMoveNumbers || draft?.isAdded(this.id) ? this.parsed() : this;
    return moveNumbers(game)[id];
  }

  /** The position after this node. Throws where the game has no board. */
  position(): Position {
    const { game, id } = this.parsed();
    return positionAt(game, gameTypeOf(game), id);
  }

  /** The Go position after this node, on a board of its own: to ask for groups, or to try moves. */
  board(): GoBoard {
    const { game, id } = this.parsed();
    return GoBoard.continuing(boardAt(game, gameTypeOf(game), id));
  }

  /** Replaces the property, or adds it. Unlike `play`, it writes a move that the rules forbid. */
  set<Id extends Identifier>(id: Id, value: InputOf<Id>): void {
    checkIdentifier(id);
    this.checkPlace(id);
    this.game.write(this, id, makeValue(this.game, id, value));
  }

  remove(id: Identifier): void {
    checkIdentifier(id);
    this.game.write(this, id, []);
  }

  /** The child with this move, added if it is new. The colour is by default the one to play. */
  play(move: MoveInput, color?: Color): Node {
    const gameType = gameTypeOf(this.game);
    const wanted = moveOfInput(gameType, move);
    const name = gameType.moveName(wanted);
    const recorded = this.children.filter((child) => child.move?.name === name);
    // Following a line is common, and needs no position.
    if (recorded.length === 1 && !color) return recorded[0];
    const { game, id } = this.parsed();
    const mover = colorOfInput(color ?? playerToMove(game, id));
    const found = recorded.find((child) => child.move?.color === mover);
    if (found) return found;
    const board = boardAt(game, gameType, id);
    const violation = board.play(mover, wanted);
    if (violation) throw new SgfError(violation, board.explain(violation, mover, wanted));
    const child = this.addChild();
    this.game.write(child, mover, [makeMove(game, gameType, wanted)]);
    return child;
  }

  pass(color?: Color): Node {
    return this.play('pass', color);
  }

  /** Sets up stones in a new last child, and returns that. To set up this node itself, `set` AB, AW, AE and PL. */
  setUp(setup: Setup): Node {
    checkFields(setup, ['black', 'white', 'empty', 'toPlay']);
    const { black, white, empty, toPlay } = setup;
    const values = Object.entries({ AB: black, AW: white, AE: empty, PL: toPlay }).filter(([, value]) => value);
    const raws = values.map(([id, value]) => [id, makeValue(this.game, id, value)] as const);
    const points = raws.flatMap(([id, raw]) => (id === 'PL' ? [] : raw));
    const twice = points.find((point, index) => points.indexOf(point) < index);
    if (twice) throw new SgfError('wrong-value', `The point "${twice}" is in more than one of black, white and empty.`);
    const child = this.addChild();
    for (const [id, raw] of raws) this.game.write(child, id, raw);
    return child;
  }

  /** Adds an empty last child. */
  addChild(): Node {
    return this.game.node(this.game.edit(this).add(this.id));
  }

  /** Gives the node, with all below it, this place among its siblings. 0 is the first. */
  moveTo(index: number): void {
    const count = this.parent?.children.length ?? 1;
    if (!Number.isInteger(index) || index < 0 || index >= count)
      throw wrongValue(`a place from 0 to ${count - 1}`, index);
    if (count > 1) this.game.edit(this).move(this.id, index);
  }

  /** Makes the line through this node the main line. */
  promote(): void {
    for (const node of this.path()) node.moveTo(0);
  }

  /** Deletes the node with all below it. They can still be read. */
  delete(): void {
    if (this.id === ROOT) throw new SgfError('wrong-node', 'The first node of a game cannot be deleted.');
    this.game.edit(this).delete(this.id);
  }

  /** @internal This node in a game whose tree has all the edits so far, for code that reads the tree. */
  parsed(): Node {
    return this.game.draft ? this.game.parseLine(this) : this;
  }

  private kindOf(id: string): Kind | undefined {
    return definitionOf(this.game.definitions, id)?.kind;
  }

  /** A property that the node has already may change, even where it should not stand. */
  private checkPlace(id: string): void {
    const kind = this.kindOf(id);
    if (kind === 'root' && this.id !== ROOT && !this.has(id))
      throw new SgfError('wrong-node', `${id} belongs in the root node.`);
    if (kind !== 'move' && kind !== 'setup') return;
    const rival = this.identifiers.find(
      (other) => this.kindOf(other) === (kind === 'move' ? 'setup' : 'move') || ['BW', 'WB'].includes(id + other),
    );
    if (rival && !this.has(id)) throw new SgfError('wrong-node', `${id} cannot stand in one node with ${rival}.`);
  }
}
