import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PieceMove } from '../../server/src/core/host';
import { Button } from './button';
import { cycleFocus, cyclingKeys, focusBoard } from './focus';
import { dispatchKey } from './keys';
import type { Picking } from './picking';
import { PIECE_NAMES } from './points';

interface PromotionProps {
  moves: PieceMove[];
  picking: Picking;
}

export function Promotion({ moves, picking }: PromotionProps): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  useEffect(() => {
    cycleFocus(dialog.current, 1);
    return focusBoard;
  }, []);
  return (
    <div
      class="promotion"
      role="dialog"
      aria-label="Promote to"
      ref={dialog}
      onKeyDown={(event) => dispatchKey(event, cyclingKeys(event.currentTarget))}
    >
      <span>Promote to</span>
      {Object.entries(PIECE_NAMES).flatMap(([letter, name]) =>
        moves
          .filter(({ promotion }) => promotion === letter)
          .map((move) => <Button label={name} run={() => picking.play(move)} />),
      )}
    </div>
  );
}
