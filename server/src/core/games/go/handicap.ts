import { type BoardSize, type Point, pointAt } from '../point';

/** The lines that star points stand on along one side: two near the edges and, on an odd side, the middle. */
function starLines(side: number): { near: number; far: number; middle?: number } {
  const near = side < 13 ? 2 : 3;
  return { near, far: side - 1 - near, middle: side % 2 === 1 ? (side - 1) / 2 : undefined };
}

/** The fixed handicap of IGS and GTP, for 2 to 9 stones. Nothing where the board has no place for that many. */
export function handicapPoints({ columns, rows }: BoardSize, stones: number): Point[] | undefined {
  if (columns < 7 || rows < 7 || !Number.isInteger(stones) || stones < 2 || stones > 9) return undefined;
  const x = starLines(columns);
  const y = starLines(rows);
  const corners = [pointAt(x.near, y.far), pointAt(x.far, y.near), pointAt(x.near, y.near), pointAt(x.far, y.far)];
  if (stones <= 4) return corners.slice(0, stones);
  if (x.middle === undefined || y.middle === undefined || columns < 9 || rows < 9) return undefined;
  const sides = [
    pointAt(x.near, y.middle),
    pointAt(x.far, y.middle),
    pointAt(x.middle, y.near),
    pointAt(x.middle, y.far),
  ];
  const centre = stones % 2 === 1 ? [pointAt(x.middle, y.middle)] : [];
  return [...corners, ...sides.slice(0, stones - 4 - centre.length), ...centre];
}

/** Small boards mark only the corners and the centre. */
export function starPoints(size: BoardSize): Point[] {
  const large = size.columns >= 15 && size.rows >= 15;
  return handicapPoints(size, large ? 9 : 5) ?? handicapPoints(size, 4) ?? [];
}
