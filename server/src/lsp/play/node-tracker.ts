import { whyUnplayable } from '../../core/play/turn';
import type { Kifu } from '../../core/properties/kifu';
import type { Place, SgfFile } from '../../core/record/file';
import { moveOf } from '../../core/record/moves';
import type { Edit } from '../../core/syntax/edit';
import { type NodeId, ROOT } from '../../core/syntax/tree';

function stepOf(kifu: Kifu, node: NodeId): string {
  const played = moveOf(kifu, node);
  return played ? `${played.color}${played.move}` : '';
}

/** Finds a node again after edits: by its semicolon while that stands, and else by the moves that led to it. */
export class NodeTracker {
  private semicolon: number | undefined;
  private index = 0;
  private steps: string[] = [];

  constructor(place: Place) {
    this.set(place);
  }

  set({ index, kifu, node }: Place): void {
    this.semicolon = kifu.tree.nodeStart(node);
    this.index = index;
    this.steps = kifu.tree.pathTo(node).map((step) => stepOf(kifu, step));
  }

  shift({ start, end, text }: Edit): void {
    if (this.semicolon === undefined || start > this.semicolon) return;
    this.semicolon = end <= this.semicolon ? this.semicolon + text.length - (end - start) : undefined;
  }

  /** If the node was deleted, gives its nearest ancestor. It goes on looking for the node, which a redo may bring back. */
  find(file: SgfFile): Place {
    const marked = this.semicolon === undefined ? undefined : file.locate(this.semicolon);
    if (marked && marked.kifu.tree.nodeStart(marked.node) === this.semicolon) {
      if (!whyUnplayable(marked.kifu)) this.set(marked);
      return marked;
    }
    const index = file.has(this.index) ? this.index : file.gameCount - 1;
    const place = { index, kifu: file.kifu(index), node: ROOT };
    for (const step of this.steps.slice(1)) {
      const next = place.kifu.tree.children(place.node).find((child) => stepOf(place.kifu, child) === step);
      if (next === undefined) return place;
      place.node = next;
    }
    if (!whyUnplayable(place.kifu)) this.set(place);
    return place;
  }
}
