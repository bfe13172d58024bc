import type { GameRecord } from '../record/game-record';
import { moveNumbers, moveOf, type NodeMove } from '../record/moves';
import type { Span } from '../syntax/edit';
import type { OpenFile } from './open-file';

export interface MoveHint {
  offset: number;
  label: string;
}

/** VS Code shows 1,500 at most, and asks for whole lines however long they are. */
const MOST_HINTS = 1500;

/** The move as players write it, unless the file already has it so, as in chess. */
function coordinateOf({ tree, gameType }: GameRecord, { move, value }: NodeMove): string | undefined {
  const name = gameType && move >= 0 ? gameType.moveName(move) : undefined;
  return name === tree.raw(value) ? undefined : name;
}

/** The number and the coordinate to show after each move in the span. */
export function moveHintsIn(
  file: OpenFile,
  { start, end }: Span,
  { moveNumbers: numbered = true, coordinates = true },
): MoveHint[] {
  const hints: MoveHint[] = [];
  if (!numbered && !coordinates) return hints;
  const first = file.indexAt(start);
  for (let index = first; index < first + MOST_HINTS && file.has(index) && file.span(index).start <= end; index++) {
    const record = file.record(index);
    const { tree } = record;
    for (let node = Math.max(0, tree.nodeAt(start) - 1); node < tree.nodeCount && tree.nodeStart(node) <= end; node++) {
      const played = moveOf(record, node);
      const offset = played ? tree.propertyEnd(played.property) : -1;
      if (!played || offset < start || offset > end) continue;
      const parts = [numbered && String(moveNumbers(record)[node]), coordinates && coordinateOf(record, played)];
      const label = parts.filter(Boolean).join(' ');
      if (label) hints.push({ offset, label });
      if (hints.length === MOST_HINTS) return hints;
    }
  }
  return hints;
}
