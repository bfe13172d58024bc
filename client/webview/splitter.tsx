import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { focusBoard } from './focus';
import { dispatchKey } from './keys';
import { useSize } from './use-size';

/** Pixels for one press of an arrow key. */
const KEY_STEP = 20;

interface SplitterProps {
  /** Shows a height while the splitter is dragged. */
  preview: (height: number | undefined) => void;
  /** `undefined` leaves the height to the layout. */
  choose: (height: number | undefined) => void;
  children: JSX.Element;
}

/** Puts a bar above its child, which sets the child's height. The style sheet keeps that height within bounds. */
export function Splitter({ preview, choose, children }: SplitterProps): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const { height } = useSize(pane);
  /** The pane's height plus the pointer's y, which stays the same all through a drag. */
  const bottom = useRef<number | undefined>(undefined);
  const wasDragged = useRef(false);
  const heightNow = (): number => pane.current?.clientHeight ?? 0;

  function onPointerDown({ button, currentTarget, pointerId, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    bottom.current = heightNow() + clientY;
  }

  function onPointerMove({ clientY }: PointerEvent): void {
    if (bottom.current === undefined) return;
    wasDragged.current = true;
    preview(Math.round(bottom.current - clientY));
  }

  function onLostPointerCapture(): void {
    if (wasDragged.current) choose(heightNow());
    preview(undefined);
    bottom.current = undefined;
    wasDragged.current = false;
    focusBoard();
  }

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void =>
    dispatchKey(event, {
      ArrowUp: () => choose(heightNow() + KEY_STEP),
      ArrowDown: () => choose(heightNow() - KEY_STEP),
      Enter: () => choose(undefined),
    });

  return (
    <div class="split" ref={pane}>
      <div
        role="separator"
        tabIndex={0}
        title="Drag to resize the comment; double-click to reset"
        aria-label="Height of the comment"
        aria-valuenow={height}
        aria-valuemax={innerHeight}
        {...{ onPointerDown, onPointerMove, onLostPointerCapture, onKeyDown }}
        onDblClick={() => choose(undefined)}
      />
      {children}
    </div>
  );
}
