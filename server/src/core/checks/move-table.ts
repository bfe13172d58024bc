import { type Color, MALFORMED, type Move } from '../games/game-type';
import { ID } from '../properties/lookup';
import type { GameRecord } from '../record/game-record';
import { moveOf } from '../record/moves';
import { isUpper } from '../syntax/characters';
import type { NodeId } from '../syntax/tree';
import type { DirtyNodes } from './dirty-nodes';

const { B, W } = ID;

const enum Flag {
  /** The node is one valid move and nothing else, as most nodes are. */
  All = 1,
  Black = 2,
  White = 4,
}
const FLAG_BITS = 3;

/** Games are checked one at a time, so they can share this. */
let shared = new Int32Array(1024);

/** The move of each dirty node, read once for all the checks. It is valid until the next table is made. */
export class MoveTable {
  private readonly entries: Int32Array;

  constructor(record: GameRecord, { nodes, count }: DirtyNodes) {
    const { tree, gameType } = record;
    const { text, nodeCount } = tree;
    if (shared.length < nodeCount) shared = new Int32Array(nodeCount * 2);
    const entries = (this.entries = shared);
    for (let index = 0; index < count; index++) {
      const node = nodes[index];
      const property = tree.firstProperty(node);
      const end = tree.endProperty(node);
      const code = property < end ? tree.code(property) : undefined;
      const value = tree.firstValue(property);
      let move: Move = MALFORMED;
      if (gameType !== undefined && (code === B || code === W) && tree.endValue(property) === value + 1) {
        const start = tree.valueStart(value);
        const isPlain = start === tree.propertyStart(property) + 2 && isUpper(text.charCodeAt(start - 2));
        if (isPlain && start < tree.valueEnd(value)) move = gameType.readMove(text, start, tree.valueEnd(value));
      }
      if (move >= 0)
        entries[node] =
          (move << FLAG_BITS) | (code === B ? Flag.Black : Flag.White) | (end === property + 1 ? Flag.All : 0);
      else {
        const played = moveOf(record, node);
        entries[node] = played ? (played.move << FLAG_BITS) | (played.color === 'B' ? Flag.Black : Flag.White) : 0;
      }
    }
  }

  isAllOf(node: NodeId): boolean {
    return (this.entries[node] & Flag.All) !== 0;
  }

  /** Nothing if the node has no move. */
  colorAt(node: NodeId): Color | undefined {
    const entry = this.entries[node];
    return entry & Flag.Black ? 'B' : entry & Flag.White ? 'W' : undefined;
  }

  /** Negative if it has no reading. */
  moveAt(node: NodeId): Move {
    return this.entries[node] >> FLAG_BITS;
  }

  /** Equal for nodes with the same move by the same side. */
  keyAt(node: NodeId): number {
    return this.entries[node] & ~Flag.All;
  }
}
