import { SgfError } from '../error';
import type { Game } from '../games/game';
import type { BoardSize } from '../games/point';
import type { Kifu } from '../properties/kifu';
import { definitionOf, type Definitions } from '../properties/lookup';
import { makeValue } from '../properties/make-value';
import { breaksGame } from '../syntax/fault';
import { NONE, type NodeId, ROOT, type Tree } from '../syntax/tree';
import { Draft } from './draft';
import { type GameInfo, type GameInfoInput, gameInfoOf, propertiesOfInfo } from './game-info';
import { gameInfoNode } from './moves';
import { Node } from './node';
import { parseKifu } from './parse';
import { writeDraft, writeNode } from './write-draft';

/** One game of a file. */
export class GameRecord {
  /** @internal The game as it was parsed. Later edits are in `draft`. */
  readonly tree: Tree;
  /** @internal */
  draft: Draft | undefined;
  /** GM: 1 is Go and 3 chess. 0 for a game that SGF does not know. */
  gameType!: number;
  /** FF. */
  format!: number;
  /** @internal */
  usableFormat!: number;
  /** `none` for a game that has no default size and gives none. */
  boardSize!: BoardSize | 'none' | 'invalid';
  /** @internal */
  game: Game | undefined;
  /** @internal */
  definitions!: Definitions;
  private handles: Node[] | undefined;

  /** @internal */
  constructor(kifu: Kifu) {
    this.tree = kifu.tree;
    this.takeHeader(kifu);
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
    if (!this.draft?.changesShape) return Array.from({ length: this.tree.nodeCount }, (_, id) => this.node(id));
    const nodes: Node[] = [];
    for (const pending = [ROOT]; pending.length > 0;) {
      const id = pending.pop() as NodeId;
      nodes.push(this.node(id));
      for (const child of this.shape.children(id).toReversed()) pending.push(child);
    }
    return nodes;
  }

  /** A copy: change it with `setInfo`. */
  get info(): GameInfo {
    return gameInfoOf(this.root.parsed().game);
  }

  setInfo(changes: GameInfoInput): void {
    // A line has its game info in one node. On the main line, a node's depth is its number.
    const holder = this.mainLine()[gameInfoNode(this.root.parsed().game, ROOT)];
    // Every value is checked before any is written.
    const made = propertiesOfInfo(changes).map(([id, value]) => ({
      id,
      raws: value === undefined ? [] : makeValue(this, id, value),
    }));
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

  /** @internal Who is whose child, edits included. */
  get shape(): Tree | Draft {
    return this.draft ?? this.tree;
  }

  /** @internal Where to note an edit of this node. Throws if the edit would be lost, or could damage the text. */
  edit(node: Node): Draft {
    if (!this.draft && this.tree.faults.some(breaksGame))
      throw new SgfError(
        'broken-syntax',
        'The syntax of this game is broken, so an edit could damage it. Fix that first.',
      );
    this.draft ??= new Draft(this.tree);
    if (this.draft.deleted.has(node.id)) throw new SgfError('deleted-node', 'This node has been deleted.');
    return this.draft;
  }

  /** @internal */
  write(node: Node, id: string, raws: readonly string[]): void {
    this.edit(node).set(node.id, id, raws);
    if (node.id === ROOT && definitionOf(this.definitions, id)?.kind === 'root')
      this.takeHeader(this.parseLine(node).game);
  }

  /** @internal The node in a new game that has only the edited line through it. This costs about as much as replaying it. */
  parseLine(node: Node): Node {
    const draft = this.draft ?? new Draft(this.tree);
    const above = node.path().slice(0, -1);
    const line = [...above, ...this.lineFrom(node)].map(({ id }) => writeNode(draft, id));
    return new GameRecord(parseKifu(`(${line.join('')})`)).node(above.length);
  }

  private lineFrom(first: Node): Node[] {
    const { shape } = this;
    const line: Node[] = [];
    for (let id = first.id; id !== NONE; id = shape.firstChild(id)) line.push(this.node(id));
    return line;
  }

  private takeHeader({ gameType, format, usableFormat, boardSize, game, definitions }: Kifu): void {
    Object.assign(this, { gameType, format, usableFormat, boardSize, game, definitions });
  }
}
