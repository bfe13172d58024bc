import type { JSX, TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import { CELL, type Corners, cornersOf, type Geometry, type Point, pointAt } from '../../../server/src/core/host';
import { focusBoard } from '../focus';
import { useKeys } from '../keys';

interface RegionLayerProps {
  geometry: Geometry;
  region: Corners | undefined;
  setRegion: (region: Corners | undefined) => void;
  /** The point under the keyboard's pointer. */
  pointed: Point | undefined;
  play: (point: Point) => void;
}

/** Lies over the board and takes its clicks: a drag chooses a region, so a move is played only on release. */
export function RegionLayer({ geometry, region, setRegion, pointed, play }: RegionLayerProps): JSX.Element {
  const [drag, setDrag] = useState<{ corners: Corners; hasMoved: boolean }>();
  /** The first corner, when they are chosen by keyboard. */
  const [anchor, setAnchor] = useState<Point>();
  const [clicked, setClicked] = useState<Point>();

  /** A drag may begin in the margin, and end outside the board. */
  function pointsOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGElement>): [Point, Point | undefined] {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - box.left, clientY - box.top].map((pixels) => (pixels * geometry.width) / box.width);
    const { left, top, right, bottom } = geometry.region;
    const line = (units: number, first: number, last: number): number =>
      Math.max(first, Math.min(first + Math.round((units - geometry.margin) / CELL), last));
    return [pointAt(line(x, left, right), line(y, top, bottom)), geometry.pointAt(x, y)];
  }

  function onPointerDown(event: TargetedPointerEvent<SVGElement>): void {
    event.stopPropagation();
    if (event.button !== 0) return;
    focusBoard();
    event.currentTarget.setPointerCapture(event.pointerId);
    const [nearest] = pointsOf(event);
    setDrag({ corners: [nearest, nearest], hasMoved: false });
  }

  function onPointerMove(event: TargetedPointerEvent<SVGElement>): void {
    const [nearest] = pointsOf(event);
    if (drag && nearest !== drag.corners[1]) setDrag({ corners: [drag.corners[0], nearest], hasMoved: true });
  }

  function onPointerUp(event: TargetedPointerEvent<SVGElement>): void {
    const [nearest, exact] = pointsOf(event);
    setDrag(undefined);
    setClicked(drag && !drag.hasMoved && nearest === drag.corners[0] ? exact : undefined);
    if (drag && nearest !== drag.corners[0]) setRegion(cornersOf(drag.corners[0], nearest));
  }

  function markCorner(point: Point): void {
    setAnchor(anchor === undefined ? point : undefined);
    if (anchor !== undefined) setRegion(cornersOf(anchor, point));
  }
  useKeys({
    r: pointed === undefined ? undefined : () => markCorner(pointed),
    Escape: () => {
      if (!drag && anchor === undefined && pointed === undefined) setRegion(undefined);
      setDrag(undefined);
      setAnchor(undefined);
    },
  });

  const corners = drag?.hasMoved ? drag.corners : anchor === undefined ? region : [anchor, pointed ?? anchor];
  const [first, last] = corners ? cornersOf(corners[0], corners[1]) : [];
  const { width, height } = geometry;
  const outline =
    first !== undefined &&
    last !== undefined &&
    `M${geometry.x(first) - CELL / 2} ${geometry.y(first) - CELL / 2}H${geometry.x(last) + CELL / 2}` +
      `V${geometry.y(last) + CELL / 2}H${geometry.x(first) - CELL / 2}z`;
  return (
    <svg
      class="overlay region"
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden
      {...{ onPointerDown, onPointerMove, onPointerUp }}
      onPointerCancel={() => setDrag(undefined)}
      onMouseDown={(event) => event.stopPropagation()}
      onClick={({ detail }) => clicked !== undefined && detail < 2 && play(clicked)}
    >
      {outline && <path class="outside" d={`M0 0H${width}V${height}H0z${outline}`} />}
      {outline && <path class="outline" d={outline} />}
    </svg>
  );
}
