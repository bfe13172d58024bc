import { useState } from 'preact/hooks';
import { type BoardPicture, type Intent, packMove, type PieceMove, type Point } from '../../server/src/core/host';
import { PLAY, type Tool } from './tools';

/** Turns the points that the user picks into intents. Lines and chess moves take two points. */
export interface Picking {
  origin: Point | undefined;
  /** Where the chosen piece can go. */
  targets: Point[];
  /** The moves to choose from, when a pawn has reached the last rank. */
  promotions: PieceMove[];
  pick(point: Point): void;
  play(move: PieceMove): void;
  cancel(): void;
}

interface Choice {
  /** A half-made choice holds for one node and one tool. */
  scope: string;
  origin?: Point;
  promotions?: PieceMove[];
}

export function usePicking(
  { pieceMoves }: BoardPicture,
  nodeKey: string,
  tool: Tool,
  text: string,
  send: (intent: Intent) => void,
): Picking {
  const scope = `${nodeKey} ${tool.label}`;
  const [choice, setChoice] = useState<Choice>({ scope });
  const { origin, promotions = [] }: Choice = choice.scope === scope ? choice : { scope };
  const moves = tool === PLAY ? pieceMoves : undefined;
  const options = moves?.filter(({ from }) => from === origin) ?? [];
  const starts = (point: Point): boolean =>
    moves ? moves.some(({ from }) => from === point) : tool.hasOrigin === true && origin === undefined;
  const cancel = (): void => setChoice({ scope });

  function play({ move }: PieceMove): void {
    cancel();
    send({ type: 'play', move });
  }

  function pick(point: Point): void {
    const matches = options.filter(({ to }) => to === point);
    if (point === origin) cancel();
    else if (matches.length > 1) setChoice({ scope, origin, promotions: matches });
    else if (matches.length === 1) play(matches[0]);
    else if (starts(point)) setChoice({ scope, origin: point });
    else {
      cancel();
      if (!moves) send(tool.intent(point, { origin: origin ?? point, text }));
      // The server says what is wrong with it.
      else if (origin !== undefined) send({ type: 'play', move: packMove(origin, point) });
    }
  }

  return { origin, targets: [...new Set(options.map(({ to }) => to))], promotions, pick, play, cancel };
}
