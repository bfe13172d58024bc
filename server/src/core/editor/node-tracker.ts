import { restOf } from '../edits/change';
import type { Color } from '../games/game-type';
import { whyUnplayable } from '../play/turn';
import type { GameRecord } from '../record/game-record';
import { moveOf, playerToMove } from '../record/moves';
import type { Edit } from '../syntax/edit';
import { type NodeId, ROOT } from '../syntax/tree';
import type { OpenFile, LocatedNode } from './open-file';

function stepOf(record: GameRecord, node: NodeId): string {
  const played = moveOf(record, node);
  return played ? `${played.color}${played.move}` : '';
}

/** Finds a node again after edits: by its semicolon while that stands, and else by the moves that led to it. */
export class NodeTracker {
  private semicolon: number | undefined;
  private index = 0;
  private steps: string[] = [];

  constructor(located: LocatedNode) {
    this.set(located);
  }

  set({ index, record, node }: LocatedNode): void {
    this.semicolon = record.tree.nodeStart(node);
    this.index = index;
    this.steps = record.tree.pathTo(node).map((step) => stepOf(record, step));
  }

  shift({ start, end, text }: Edit): void {
    if (this.semicolon === undefined || start > this.semicolon) return;
    this.semicolon = end <= this.semicolon ? this.semicolon + text.length - (end - start) : undefined;
  }

  /** If the node was deleted, gives its nearest ancestor. It goes on looking for the node, which a redo may bring back. */
  find(file: OpenFile): LocatedNode {
    const marked = this.semicolon === undefined ? undefined : file.locate(this.semicolon);
    if (marked && marked.record.tree.nodeStart(marked.node) === this.semicolon) {
      if (!whyUnplayable(marked.record)) this.set(marked);
      return marked;
    }
    const index = file.has(this.index) ? this.index : file.gameCount - 1;
    const place = { index, record: file.record(index), node: ROOT };
    for (const step of this.steps.slice(1)) {
      const next = place.record.tree.children(place.node).find((child) => stepOf(place.record, child) === step);
      if (next === undefined) return place;
      place.node = next;
    }
    if (!whyUnplayable(place.record)) this.set(place);
    return place;
  }
}

/** Where the cursor rests in the node, and who is to play there. The text may have lost its game meanwhile. */
export const cursorAndTurnAt = ({ record, node }: LocatedNode): { offset: number; toPlay: Color } =>
  record.tree.nodeCount > 0
    ? { offset: restOf(record.tree, node), toPlay: playerToMove(record, node) }
    : { offset: 0, toPlay: 'B' };
