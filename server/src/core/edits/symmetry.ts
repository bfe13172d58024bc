import type { GameType } from '../games/game-type';
import { goType } from '../games/go/type';
import { columnOf, cornersOf, type Point, pointAt, rowOf } from '../games/point';
import { ID } from '../properties/lookup';
import { type Mention, mentionsOf } from '../properties/mentions';
import { singleValue } from '../properties/node-values';
import type { GameRecord } from '../record/game-record';
import { isOldView } from '../record/markup';
import { editsOfRewrites } from '../record/property-edits';
import { type Edit, replace, type Span } from '../syntax/edit';
import { ROOT } from '../syntax/tree';
import { opaqueAnalysis } from './strip';

/** The flips come first, then the exchange of columns with rows. */
export interface Symmetry {
  flipColumns?: boolean;
  flipRows?: boolean;
  transpose?: boolean;
}

export const SYMMETRIES = {
  clockwise: { flipRows: true, transpose: true },
  anticlockwise: { flipColumns: true, transpose: true },
  halfTurn: { flipColumns: true, flipRows: true },
  leftRight: { flipColumns: true },
  topBottom: { flipRows: true },
  diagonal: { transpose: true },
} satisfies Record<string, Symmetry>;

/** Moves every point of a Go game, and drops the analysis that would then describe another game. */
export function transformGame(
  record: GameRecord,
  gameType: GameType,
  { flipColumns, flipRows, transpose }: Symmetry,
): Edit[] {
  const { tree } = record;
  const { columns, rows } = gameType.size;
  const turned = transpose ? goType({ columns: rows, rows: columns }) : gameType;
  const edits = editsOfRewrites(tree, opaqueAnalysis(record));
  const write = (span: Span, text: string): void => {
    if (tree.slice(span) !== text) edits.push(replace(span, text));
  };
  const image = (point: Point): Point => {
    const column = flipColumns ? columns - 1 - columnOf(point) : columnOf(point);
    const row = flipRows ? rows - 1 - rowOf(point) : rowOf(point);
    return transpose ? pointAt(row, column) : pointAt(column, row);
  };
  const corners = (a: Point, b: Point): string[] => cornersOf(image(a), image(b)).map((each) => turned.makePoint(each));
  const move = ({ first, last, ...span }: Mention): void =>
    write(span, first === last ? turned.makePoint(image(first)) : corners(first, last).join(':'));

  if (transpose && columns !== rows) write(tree.valueSpan(singleValue(tree, ROOT, ID.SZ)), `${rows}:${columns}`);
  for (let node = ROOT; node < tree.nodeCount; node++) {
    const view: Mention[] = [];
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
        for (const mention of mentionsOf(record, gameType, property, value)) {
          if (tree.code(property) === ID.VW) view.push(mention);
          else move(mention);
        }
      }
    }
    // The two corners of an old VW must stay top left and bottom right.
    if (view.length !== 2 || !isOldView(record, node)) view.forEach(move);
    else corners(view[0].first, view[1].first).forEach((corner, index) => write(view[index], corner));
  }
  return edits;
}
