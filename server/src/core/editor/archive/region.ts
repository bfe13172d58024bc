import { regionAround } from '../../diagram/geometry';
import type { Region } from '../../diagram/options';
import { pointAt } from '../../games/point';
import { orientationsOf } from '../../search/orientations';
import type { Pattern } from '../../search/pattern';
import type { Corners, PositionQuery } from './types';

function cut(rows: readonly string[], { left, top, right, bottom }: Region): Pattern {
  return {
    rows: rows.slice(top, bottom + 1).map((row) => row.slice(left, right + 1)),
    edges: {
      left: left === 0,
      top: top === 0,
      right: right === rows[0].length - 1,
      bottom: bottom === rows.length - 1,
    },
  };
}

/** Where another position has the query's region, which a game may have in any corner or the other way round. */
export function findRegion(
  { position, region, sameColors = false }: PositionQuery,
  rows: string[],
): Corners | undefined {
  if (!region) return undefined;
  for (const turned of orientationsOf(cut(position.rows, regionAround(region)), sameColors).distinct) {
    const wanted = JSON.stringify({ rows: turned.rows, edges: turned.edges });
    for (let top = 0, bottom = turned.rows.length - 1; bottom < rows.length; top++, bottom++) {
      for (let left = 0, right = turned.rows[0].length - 1; right < rows[0].length; left++, right++) {
        if (JSON.stringify(cut(rows, { left, top, right, bottom })) === wanted)
          return [pointAt(left, top), pointAt(right, bottom)];
      }
    }
  }
  return undefined;
}
