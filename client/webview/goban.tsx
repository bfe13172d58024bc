import type { ComponentChildren, JSX, TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import {
  type BoardPicture,
  CELL,
  type Geometry,
  type Intent,
  pieceAt,
  type Point,
  renderSvg,
} from '../../server/src/core/host';
import type { Preferences } from '../src/board/messages';
import { focusBoard } from './focus';
import { useKeys } from './keys';
import { usePicking } from './picking';
import { contentsOf, firstPoint, movedBy, namesOf } from './points';
import { Promotion } from './promotion';
import { PLAY, type Tool } from './tools';
import { useSize } from './use-size';

/** Pixels from point to point, past which a small board stops growing. */
const LARGEST_CELL = 96;

export interface Pointer {
  point: Point;
  byKeyboard: boolean;
}

interface GobanProps {
  picture: BoardPicture;
  geometry: Geometry;
  /** Changes when the board goes to another node. */
  nodeKey: string;
  preferences: Preferences;
  tool: Tool;
  labelText: string;
  pointer: Pointer | undefined;
  setPointer: (pointer: Pointer | undefined) => void;
  send: (intent: Intent) => void;
  /** A mode's own layer over the picture. */
  children?: ComponentChildren;
}

/** The picture, and over it what follows the mouse, so that moving the mouse redraws little. */
export function Goban(props: GobanProps): JSX.Element {
  const { picture, geometry, preferences, tool, pointer, setPointer } = props;
  const { scene } = picture;
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const scale = Math.min(room.width / geometry.width, room.height / geometry.height, LARGEST_CELL / CELL);
  const width = Math.max(1, Math.floor(geometry.width * scale));
  const picking = usePicking(picture, props.nodeKey, tool, props.labelText, props.send);
  const { origin, targets, promotions } = picking;
  const pressed = useRef<{ point?: Point; wasOrigin: boolean } | undefined>(undefined);
  const lastPressed = useRef<Point | undefined>(undefined);

  const svg = useMemo(() => {
    const isChoosing = origin !== undefined && tool === PLAY;
    return renderSvg(scene, {
      width,
      coordinates: preferences.coordinates,
      numbers: picture.numbers,
      flipped: geometry.flipped,
      hints: preferences.nextMoves && !isChoosing ? picture.hints : [],
      highlights: origin === undefined ? picture.highlights : [origin],
    });
  }, [picture, width, preferences, origin, geometry]);

  function pointOf({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): Point | undefined {
    const box = currentTarget.getBoundingClientRect();
    const units = geometry.width / box.width;
    return geometry.pointAt((clientX - box.left) * units, (clientY - box.top) * units);
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    const point = pointOf(event);
    if (point !== pointer?.point) setPointer(point === undefined ? undefined : { point, byKeyboard: false });
  }

  /** Only a mouse event counts clicks. A finger sends its mouse events too late for a drag. */
  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.pointerType === 'mouse') return;
    event.preventDefault();
    focusBoard();
    onMouseDown(event);
  }

  function onMouseDown(event: TargetedMouseEvent<HTMLElement>): void {
    const point = event.button === 0 ? pointOf(event) : undefined;
    const isDoubleClick = event.detail > 1 && point === lastPressed.current;
    lastPressed.current = point;
    if (isDoubleClick) return;
    pressed.current = { point, wasOrigin: point === origin };
    // Pressing the chosen piece may start a drag, so only the release deselects it.
    if (point !== undefined && point !== origin) picking.pick(point);
  }

  function onPointerUp(event: TargetedPointerEvent<HTMLElement>): void {
    const point = pointOf(event);
    const start = pressed.current;
    pressed.current = undefined;
    if (origin === undefined || point === undefined || start?.point !== origin) return;
    if (point !== origin || start.wasOrigin) picking.pick(point);
  }

  const point = pointer && geometry.shows(pointer.point) ? pointer.point : undefined;
  const nudge = (right: number, down: number) => () => {
    const from = pointer?.point ?? firstPoint(scene, geometry);
    setPointer({
      point: pointer ? movedBy(geometry, from, right, down) : movedBy(geometry, from, 0, 0),
      byKeyboard: true,
    });
  };
  useKeys({
    'Shift+ArrowLeft': nudge(-1, 0),
    'Shift+ArrowRight': nudge(1, 0),
    'Shift+ArrowUp': nudge(0, -1),
    'Shift+ArrowDown': nudge(0, 1),
    Enter: point !== undefined && pointer?.byKeyboard ? () => picking.pick(point) : nudge(0, 0),
    Escape: () => {
      picking.cancel();
      setPointer(undefined);
    },
  });

  const ghost = tool === PLAY && scene.game === 'go' ? scene.toPlay : tool.ghost;
  const at = point === undefined ? undefined : { x: geometry.x(point), y: geometry.y(point) };
  const isEmpty = point !== undefined && pieceAt(scene, point) === '.';
  return (
    <div class="frame" ref={frame}>
      <div
        class="goban"
        {...{ onPointerMove, onPointerDown, onMouseDown, onPointerUp }}
        onPointerLeave={() => pointer?.byKeyboard || setPointer(undefined)}
      >
        <div dangerouslySetInnerHTML={{ __html: svg }} />
        {props.children}
        {targets.length > 0 && (
          <svg class="overlay" viewBox={`0 0 ${geometry.width} ${geometry.height}`} aria-hidden>
            {targets.map((target) => {
              const isCapture = pieceAt(scene, target) !== '.';
              const [cx, cy] = [geometry.x(target), geometry.y(target)];
              return (
                <circle class={isCapture ? 'reachable taken' : 'reachable'} {...{ cx, cy }} r={isCapture ? 18 : 5.5} />
              );
            })}
          </svg>
        )}
        {at && (
          <svg class="overlay" viewBox={`0 0 ${geometry.width} ${geometry.height}`} aria-hidden>
            {ghost && isEmpty && <circle class={`ghost ${ghost}`} cx={at.x} cy={at.y} r={19} />}
            {origin !== undefined && tool.hasOrigin && (
              <line x1={geometry.x(origin)} y1={geometry.y(origin)} x2={at.x} y2={at.y} />
            )}
            {(pointer?.byKeyboard || tool !== PLAY) && (
              <rect
                class={pointer?.byKeyboard ? 'keyboard' : 'mouse'}
                x={at.x - 20}
                y={at.y - 20}
                width={40}
                height={40}
                rx={6}
              />
            )}
          </svg>
        )}
      </div>
      {promotions.length > 0 && <Promotion moves={promotions} picking={picking} />}
      <span class="spoken" aria-live="polite">
        {point !== undefined && pointer?.byKeyboard && `${namesOf(scene, point)[0]}, ${contentsOf(scene, point)}`}
      </span>
    </div>
  );
}
