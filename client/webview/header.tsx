import type { JSX } from 'preact';
import type { Color } from '../../server/src/core';
import { type BoardView, colorName } from '../../server/src/core/host';
import type { PlayState } from '../../server/src/protocol/play';
import type { Task } from '../src/board/messages';
import { Button, Icon, Stone } from './button';
import { host } from './host';
import { useKeys } from './keys';

interface HeaderProps {
  view: BoardView;
  gameCount: number | undefined;
  send: (task: Task) => void;
}

function Player({ view: { summary, board }, color }: { view: BoardView; color: Color }): JSX.Element {
  const scene = typeof board === 'string' ? undefined : board.scene;
  const [name, rank] = color === 'B' ? [summary.black, summary.blackRank] : [summary.white, summary.whiteRank];
  const captures = scene?.captures[color] ?? 0;
  return (
    <div class={scene?.toPlay === color ? 'player to-play' : 'player'} data-player={color}>
      <Stone color={color} />
      <span class="name" title={name}>
        {name || colorName(color)}
      </span>
      <span class="rank">{rank}</span>
      {scene && (
        <span class="captures" title={`Captured by ${colorName(color)}`}>
          <span class="spoken">has captured </span>
          <span class="small">
            <Stone color={color === 'B' ? 'W' : 'B'} />
          </span>
          {captures}
        </span>
      )}
    </div>
  );
}

function GameSwitcher({ view: { game }, gameCount: count, send }: HeaderProps): JSX.Element {
  const [previous, next] = [-1, 1].map((by) => () => send({ type: 'switchGame', by }));
  const pick = (): void => host.postMessage({ type: 'pickGame', current: game });
  useKeys({ '[': previous, ']': next, g: pick });
  return (
    <div class="games">
      <Button label="Previous game" shortcut="[" icon="chevron-left" disabled={game === 0} run={previous} />
      <Button label="Choose a game" shortcut="G" run={pick}>
        <Icon name="search" />
        Game {(game + 1).toLocaleString('en')}
        {count !== undefined && ` of ${count.toLocaleString('en')}`}
      </Button>
      <Button label="Next game" shortcut="]" icon="chevron-right" disabled={game + 1 === count} run={next} />
    </div>
  );
}

export function Header({ view, gameCount, send }: HeaderProps): JSX.Element {
  const { name, event, date, komi, result } = view.summary;
  const join = (...facts: string[]): string => facts.filter(Boolean).join(' · ');
  const [occasion, outcome] = [join(name || event, date), join(komi && `Komi ${komi}`, result)];
  const facts = join(occasion, outcome);
  return (
    <header>
      {view.isCollection && <GameSwitcher {...{ view, gameCount, send }} />}
      <Player view={view} color="B" />
      <Player view={view} color="W" />
      {facts && (
        <div class="facts" title={facts}>
          <span>{occasion}</span>
          <span>{facts.slice(occasion.length)}</span>
        </div>
      )}
    </header>
  );
}

/** The state of a game against the computer. */
export function PlayBar({ play, send }: { play: PlayState; send: HeaderProps['send'] }): JSX.Element {
  const { thinking, toPlay, message, ended } = play;
  return (
    <div class="play-bar">
      <span class="state" role="status">
        {thinking && !ended && (
          <span data-thinking>
            <Icon name="loading codicon-modifier-spin" /> {colorName(toPlay)} is thinking…
          </span>
        )}
        {!thinking && !ended && <span>Your move, {colorName(toPlay)}.</span>}
        {message && <strong data-play-message>{message}</strong>}
      </span>
      {!ended && !thinking && <Button label="Resign" run={() => send({ type: 'resign' })} />}
      {!ended && <Button label="Stop" run={() => host.postMessage({ type: 'command', command: 'sgf.stopPlaying' })} />}
    </div>
  );
}
