import { PASS } from '../../games/game-type';
import { goType } from '../../games/go/type';
import { columnOf, MAX_SIDE, rowOf } from '../../games/point';
import type { GameRecord } from '../../record/game-record';
import { moveOf } from '../../record/moves';
import { setProperty } from '../../record/property-edits';
import { type Edit, remove } from '../../syntax/edit';
import { ROOT } from '../../syntax/tree';
import type { Fix } from '../diagnostic';

const USUAL_SIDES = [9, 13, 19];

/** Above 19x19, `tt` is a point. */
function emptyPasses(record: GameRecord): Edit[] {
  const edits: Edit[] = [];
  for (let node = ROOT; node < record.tree.nodeCount; node++) {
    const played = moveOf(record, node);
    if (played?.move === PASS && record.tree.raw(played.value) === 'tt')
      edits.push(remove(record.tree.valueSpan(played.value)));
  }
  return edits;
}

/** For a point that is off a Go board: sets SZ to the next usual size that holds it, or else to the smallest. */
export function enlargeBoard(record: GameRecord, raw: string): Fix[] {
  const { tree, gameType } = record;
  const point = goType({ columns: MAX_SIDE, rows: MAX_SIDE }).readPoint(raw, 0, raw.length);
  if (gameType?.id !== 'go' || point < 0) return [];
  const needed = Math.max(columnOf(point) + 1, rowOf(point) + 1, gameType.size.columns, gameType.size.rows);
  const side = USUAL_SIDES.find((usual) => usual >= needed) ?? needed;
  const edits = (): Edit[] => [setProperty(tree, ROOT, 'SZ', `${side}`), ...(side > 19 ? emptyPasses(record) : [])];
  return [{ title: `Enlarge the board to SZ[${side}]`, edits, safe: false, manual: true }];
}
