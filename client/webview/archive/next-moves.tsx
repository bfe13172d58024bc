import type { JSX } from 'preact';
import { colorName, type Intent, type NextMove, pointLabel, type Scene } from '../../../server/src/core/host';
import { Button, Stone } from '../button';
import { counted } from './status';
import type { Exploration } from './use-exploration';

interface NextMovesProps {
  exploration: Exploration;
  scene: Scene;
  send: (intent: Intent) => void;
}

/** The table of what was played next. Its letters are those on the board. */
export function NextMoves({ exploration, scene, send }: NextMovesProps): JSX.Element {
  const { nextMoves, areMovesCurrent, nextMove, chooseNextMove, region } = exploration;
  const most = nextMoves[0].count;

  function row({ id, label, color, point, count, wins, losses, winRate }: NextMove): JSX.Element {
    const place = point === null ? (region ? 'Elsewhere' : 'Pass') : pointLabel(scene, point);
    const name = `${colorName(color)} ${place}`;
    const isChosen = id === nextMove;
    const choose = (): void => void (areMovesCurrent && chooseNextMove(isChosen ? undefined : id));
    return (
      <tr key={id} data-chosen={isChosen || undefined} onClick={choose}>
        <th scope="row">
          <button aria-current={isChosen} aria-label={`${label ?? ''} ${name}`.trim()} title="List only these games">
            <span class="letter">{label}</span>
            <Stone color={color} />
            {place}
          </button>
        </th>
        <td class="count" style={{ '--share': `${(100 * count) / most}%` }}>
          {count.toLocaleString('en')}
        </td>
        <td title={`${colorName(color)} won ${wins.toLocaleString('en')} of ${counted(wins + losses, 'decided game')}`}>
          {winRate === null ? '–' : `${Math.round(100 * winRate)}%`}
        </td>
        <td onClick={(event) => event.stopPropagation()}>
          {point !== null && (
            <Button
              label={`Add ${name} to the record`}
              icon="add"
              disabled={!areMovesCurrent}
              run={() => send({ type: 'play', move: point, color })}
            />
          )}
        </td>
      </tr>
    );
  }

  return (
    <div class="next-moves" aria-busy={!areMovesCurrent}>
      <table aria-label="Next moves">
        <thead>
          <tr>
            <th>Next move</th>
            <th>Played</th>
            <th title="How often the player of the move went on to win">Won</th>
            <th aria-label="Add" />
          </tr>
        </thead>
        <tbody>{nextMoves.map(row)}</tbody>
      </table>
    </div>
  );
}
