import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PieceMove } from '../../server/src/protocol/board';
import { Button, focusBoard } from './button';
import type { Picking } from './picking';
import { PIECE_NAMES } from './points';

interface PromotionProps {
  moves: PieceMove[];
  picking: Picking;
}

export function Promotion({ moves, picking }: PromotionProps): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  useEffect(() => {
    dialog.current?.querySelector('button')?.focus();
    return focusBoard;
  }, []);
  return (
    <div class="promotion" role="dialog" aria-label="Promote to" ref={dialog}>
      <span>Promote to</span>
      {Object.entries(PIECE_NAMES).flatMap(([letter, name]) =>
        moves
          .filter(({ promotion }) => promotion === letter)
          .map((move) => <Button label={name} run={() => picking.play(move)} />),
      )}
    </div>
  );
}
