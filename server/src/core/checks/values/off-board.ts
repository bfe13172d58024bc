import { setProperty } from '../../record/property-edits';
import { PASS } from '../../games/game';
import { goGame } from '../../games/go/game';
import { columnOf, MAX_SIDE, rowOf } from '../../games/point';
import type { Kifu } from '../../properties/kifu';
import { moveOf } from '../../record/moves';
import { type Edit, remove } from '../../syntax/edit';
import { ROOT } from '../../syntax/tree';
import type { Fix } from '../problem';

const USUAL_SIDES = [9, 13, 19];

/** Above 19x19, `tt` is a point. */
function emptyPasses(kifu: Kifu): Edit[] {
  const edits: Edit[] = [];
  for (let node = ROOT; node < kifu.tree.nodeCount; node++) {
    const played = moveOf(kifu, node);
    if (played?.move === PASS && kifu.tree.raw(played.value) === 'tt')
      edits.push(remove(kifu.tree.valueSpan(played.value)));
  }
  return edits;
}

/** For a point that is off a Go board: sets SZ to the next usual size that holds it, or else to the smallest. */
export function enlargeBoard(kifu: Kifu, raw: string): Fix[] {
  const { tree, game } = kifu;
  const point = goGame({ columns: MAX_SIDE, rows: MAX_SIDE }).readPoint(raw, 0, raw.length);
  if (game?.id !== 'go' || point < 0) return [];
  const needed = Math.max(columnOf(point) + 1, rowOf(point) + 1, game.size.columns, game.size.rows);
  const side = USUAL_SIDES.find((usual) => usual >= needed) ?? needed;
  const edits = (): Edit[] => [setProperty(tree, ROOT, 'SZ', `${side}`), ...(side > 19 ? emptyPasses(kifu) : [])];
  return [{ title: `Enlarge the board to SZ[${side}]`, edits, safe: false, manual: true }];
}
