import { type NodeId, NONE, type Tree } from '../syntax/tree';
import { hasLineBreak, lineBreakOfGame } from './spacing';

/** The raw values that a property gets. With none, it is removed. */
export interface PropertyChange {
  readonly id: string;
  raws: readonly string[];
  /** The node's next change. Most nodes have one, and an array for each would double the memory. */
  next: PropertyChange | undefined;
}

/**
 * The edits that a script has made to a game, kept apart from its tree until the text is asked for. So an edit costs the
 * same in a game of any size, and a node keeps its number. Added nodes are numbered on from the tree's last.
 */
export class Draft {
  /** The first change of each node. */
  private readonly changes: (PropertyChange | undefined)[];
  readonly deleted = new Set<NodeId>();
  /** Whether B, W or MN has changed in a node of the tree. */
  changesMoveNumbers = false;
  private readonly parentsOfAdded: NodeId[] = [];
  private readonly newChildren = new Map<NodeId, NodeId[]>();

  private lineBreak: string | undefined;

  constructor(readonly tree: Tree) {
    this.changes = new Array(tree.nodeCount);
  }

  get changesShape(): boolean {
    return this.newChildren.size > 0;
  }

  isAdded(node: NodeId): boolean {
    return node >= this.tree.nodeCount;
  }

  parent(node: NodeId): NodeId {
    return this.isAdded(node) ? this.parentsOfAdded[node - this.tree.nodeCount] : this.tree.parent(node);
  }

  children(node: NodeId): readonly NodeId[] {
    return this.newChildren.get(node) ?? (this.isAdded(node) ? [] : this.tree.children(node));
  }

  firstChild(node: NodeId): NodeId {
    return this.children(node)[0] ?? NONE;
  }

  /** Whether the tree's text for this node, if it has any, is out of date. */
  isChanged(node: NodeId): boolean {
    return this.isAdded(node) || this.changes[node] !== undefined;
  }

  changesOf(node: NodeId): PropertyChange[] {
    const first = this.changes[node];
    const changes = first ? [first] : [];
    for (let change = first?.next; change; change = change.next) changes.push(change);
    return changes;
  }

  /** Line breaks become those of the game. */
  set(node: NodeId, id: string, given: readonly string[]): void {
    const raws = given.some(hasLineBreak)
      ? given.map((raw) => raw.replace(/\r\n?|\n/g, (this.lineBreak ??= lineBreakOfGame(this.tree))))
      : given;
    if (!this.isAdded(node) && (id === 'B' || id === 'W' || id === 'MN')) this.changesMoveNumbers = true;
    let change = (this.changes[node] ??= { id, raws, next: undefined });
    while (change.id !== id) change = change.next ??= { id, raws, next: undefined };
    change.raws = raws;
  }

  /** Adds an empty last child. */
  add(parent: NodeId): NodeId {
    const node = this.tree.nodeCount + this.parentsOfAdded.push(parent) - 1;
    this.changes.push(undefined);
    this.newChildren.set(parent, [...this.children(parent), node]);
    return node;
  }

  /** Gives the node this place among its siblings. */
  move(node: NodeId, index: number): void {
    this.newChildren.set(this.parent(node), this.siblingsOf(node).toSpliced(index, 0, node));
  }

  delete(node: NodeId): void {
    this.newChildren.set(this.parent(node), this.siblingsOf(node));
    const below = [node];
    for (const each of below) {
      this.deleted.add(each);
      for (const child of this.children(each)) below.push(child);
    }
  }

  private siblingsOf(node: NodeId): NodeId[] {
    return this.children(this.parent(node)).filter((sibling) => sibling !== node);
  }
}
