import { SgfError } from '../error';
import type { GameType } from '../games/game-type';
import type { BoardSize } from '../games/point';
import { type Header, headerOf } from '../properties/header';
import { definitionOf, type Definitions, traitsOf } from '../properties/lookup';
import { makeValue } from '../properties/make-value';
import { propertiesNamed } from '../properties/node-values';
import { quote } from '../properties/text';
import { vendorProperty } from '../properties/vendors';
import { breaksGame } from '../syntax/fault';
import { parseGame } from '../syntax/parse-game';
import type { Advice } from '../syntax/recovery/rebalance';
import { type Earlier, reparseGame } from '../syntax/reparse';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';
import { Draft } from './draft';
import { type GameInfo, type GameInfoInput, gameInfoOf, propertiesOfInfo } from './game-info';
import { gameInfoNode } from './moves';
import { Node } from './node';
import { swallowedBy } from './swallowed';
import { forEachPosition } from './walk';
import { writeDraft, writeNode } from './write-draft';

/** One game of a file. */
export class GameRecord {
  /** @internal The game as it was parsed. Later edits are in `draft`. */
  readonly tree: Tree;
  /** @internal */
  draft: Draft | undefined;
  /** GM: 1 is Go and 3 chess. 0 for a game that SGF does not know. */
  gameCode!: number;
  /** FF. */
  format!: number;
  /** @internal */
  usableFormat!: number;
  /** `none` for a game that has no default size and gives none. */
  boardSize!: BoardSize | 'none' | 'invalid';
  /** @internal */
  gameType: GameType | undefined;
  /** @internal */
  definitions!: Definitions;
  private handles: Node[] | undefined;

  /** @internal */
  constructor(tree: Tree) {
    this.tree = tree;
    this.takeHeader(headerOf(tree));
  }

  /** Whether its syntax is broken, so that its nodes are only a best reading. Such a game cannot be edited. */
  get isBroken(): boolean {
    return this.tree.faults.some(breaksGame);
  }

  /** @internal The offset in the file's text at which it starts. */
  get start(): number {
    return this.tree.start;
  }

  get root(): Node {
    return this.node(ROOT);
  }

  /** The root, its first child, and so on. */
  mainLine(): Node[] {
    return this.lineFrom(this.root);
  }

  /** Every node, in file order. */
  nodes(): Node[] {
    const nodes: Node[] = [];
    if (!this.draft?.changesShape) {
      for (let id = ROOT; id < this.tree.nodeCount; id++) nodes.push(this.node(id));
      return nodes;
    }
    for (const pending = [ROOT]; pending.length > 0;) {
      const id = pending.pop() as NodeId;
      nodes.push(this.node(id));
      for (const child of this.shape.children(id).toReversed()) pending.push(child);
    }
    return nodes;
  }

  /** A copy: change it with `setInfo`. */
  get info(): GameInfo {
    // A deep copy, and without the undefined fields, which `setInfo` would take as orders to remove them.
    return JSON.parse(JSON.stringify(gameInfoOf(this.root.parsed().game)));
  }

  /** A field that has this value already keeps its text, so `setInfo({ ...info, event })` changes only the event. */
  setInfo(changes: GameInfoInput): void {
    // A line has its game info in one node. On the main line, a node's depth is its number.
    const { game } = this.root.parsed();
    const holder = this.mainLine()[gameInfoNode(game, ROOT)];
    const current = gameInfoOf(game);
    const values = new Map(propertiesOfInfo(changes, current));
    // Some records have the overtime in TM, where a new main time would replace it.
    if (values.has('TM') && !values.has('OT') && !holder.has('OT')) values.set('OT', current.time.overtime);
    // A removed field must not live on under another name.
    for (const [id] of [...values].filter(([, value]) => value === undefined)) {
      const other = vendorProperty(game.tree, id);
      if (other !== NONE && holder.id === ROOT) values.set(game.tree.identifier(other), undefined);
      if (id === 'KM') values.set('KI', undefined);
    }
    // Every change is checked before any is written.
    const made = [...values].map(([id, value]) => {
      this.checkReplaceable(holder, id);
      return { id, raws: value === undefined ? [] : makeValue(this, id, value) };
    });
    for (const { id, raws } of made) this.write(holder, id, raws);
  }

  /** The game with the text that follows it, and for a file's first game the text before it. */
  toString(): string {
    return this.draft ? writeDraft(this.draft) : this.tree.slice(this.tree);
  }

  /** @internal One handle a node, so that handles compare equal. */
  node(id: NodeId): Node {
    return ((this.handles ??= new Array<Node>(this.tree.nodeCount))[id] ??= new Node(this, id));
  }

  /** @internal The parents and children of the nodes, edits included. */
  get shape(): Tree | Draft {
    return this.draft ?? this.tree;
  }

  /** @internal The draft that takes an edit of this node. Throws if the edit would be lost, or could damage the text. */
  edit(node: Node): Draft {
    if (!this.draft && this.isBroken)
      throw new SgfError(
        'broken-syntax',
        'The syntax of this game is broken, so an edit could damage it. Repair it first: fix({ unsafe: true }).',
      );
    this.draft ??= new Draft(this.tree);
    if (this.draft.deleted.has(node.id)) throw new SgfError('deleted-node', 'This node has been deleted.');
    return this.draft;
  }

  /** @internal */
  write(node: Node, id: string, raws: readonly string[]): void {
    this.checkReplaceable(node, id);
    this.edit(node).set(node.id, id, raws);
    if (node.id === ROOT && definitionOf(this.definitions, id)?.kind === 'root')
      this.takeHeader(this.parseLine(node).game);
  }

  /** @internal Parses the edited line through the node as a game of its own, and gives the node's copy in it. */
  parseLine(node: Node): Node {
    const draft = this.draft ?? new Draft(this.tree);
    const above = node.path().slice(0, -1);
    const line = [...above, ...this.lineFrom(node)].map(({ id }) => writeNode(draft, id));
    return parseRecord(`(${line.join('')})`).node(above.length);
  }

  /** A text that has lost its `]` holds the next property, often a move, which would go with it. */
  private checkReplaceable(node: Node, id: string): void {
    const { tree } = this;
    if (tree.bracketedTexts.size === 0 || this.draft?.isAdded(node.id)) return;
    for (const property of propertiesNamed(tree, node.id, id)) {
      for (const value of tree.valueIds(property)) {
        const swallowed = tree.bracketedTexts.has(value) ? swallowedBy(this, property, value) : undefined;
        if (!swallowed?.isLikely) continue;
        const cause = `${id} seems to have lost its "]" before ${quote(tree.slice(swallowed))}, which would go with it.`;
        throw new SgfError('broken-syntax', `${cause} Repair it first: fix({ unsafe: true }).`);
      }
    }
  }

  private lineFrom(first: Node): Node[] {
    const { shape } = this;
    const line: Node[] = [];
    for (let id = first.id; id !== NONE; id = shape.firstChild(id)) line.push(this.node(id));
    return line;
  }

  private takeHeader(header: Header): void {
    this.gameCode = header.gameCode;
    this.format = header.format;
    this.usableFormat = header.usableFormat;
    this.boardSize = header.boardSize;
    this.gameType = header.gameType;
    this.definitions = header.definitions;
  }
}

const ADVICE: Advice = {
  traitsOf,
  countIllegalMoves(tree) {
    const record = new GameRecord(tree);
    let count = 0;
    if (record.gameType) forEachPosition(record, record.gameType, (_node, _board, violation) => violation && count++);
    return count;
  },
};

/** The first game at or after `start`. Its tree has no nodes if the text has no game. Never throws. */
export const parseRecord = (text: string, start = 0): GameRecord => new GameRecord(parseGame(text, start, ADVICE));

/** The same for a game that has been edited, in less time. */
export const reparseRecord = (text: string, earlier: Earlier): GameRecord =>
  new GameRecord(reparseGame(text, earlier, ADVICE));

/** Every game of a text in turn, and always at least one. */
export function* streamRecords(text: string): Generator<GameRecord> {
  let start = 0;
  do {
    const record = parseRecord(text, start);
    start = record.tree.end;
    yield record;
  } while (start < text.length);
}
