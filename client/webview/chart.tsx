import type { JSX, TargetedPointerEvent } from 'preact';
import type { BoardView, Intent } from '../../server/src/core/host';
import { Stone } from './button';
import { focusBoard } from './focus';

interface ChartProps {
  view: BoardView;
  send: (intent: Intent) => void;
}

/** Black's chances along the line. The top is a sure win for Black. */
export function Chart({ view: { winRates, winRate, line }, send }: ChartProps): JSX.Element {
  const { depth, lastDepth } = line;
  const curve = winRates.map(([x, chance]) => `${x} ${(100 - chance * 100).toFixed(1)}`).join('L');
  const [[first], [last]] = [winRates[0], winRates[winRates.length - 1]];

  function seek(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    send({ type: 'seek', depth: Math.round(((event.clientX - left) / width) * lastDepth) });
  }

  return (
    <section class="chart">
      <h2>
        Win rate
        {winRate !== undefined &&
          `: ${winRate < 0.5 ? 'White' : 'Black'} ${(Math.max(winRate, 1 - winRate) * 100).toFixed(1)}%`}
      </h2>
      <div onPointerDown={seek} onPointerMove={seek} onPointerUp={focusBoard}>
        <svg
          viewBox={`0 0 ${lastDepth} 100`}
          preserveAspectRatio="none"
          role="img"
          aria-label="Black's win rate by move"
        >
          <path class="area" d={`M${first} 50L${curve}L${last} 50z`} />
          <path class="even" d={`M0 50H${lastDepth}`} />
          <path class="curve" d={`M${curve}`} />
          <path class="now" d={`M${depth} 0V100`} />
        </svg>
        <span class="small top">
          <Stone color="B" />
        </span>
        <span class="small bottom">
          <Stone color="W" />
        </span>
      </div>
    </section>
  );
}
