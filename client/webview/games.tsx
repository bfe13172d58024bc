import '@vscode/codicons/dist/codicon.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/archive.css';
import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_ORDERS, type GameOrder } from '../../server/src/core/host';
import { ArchiveStatus } from './archive/status';
import { FilterBox } from './archive/filter-box';
import { GameList } from './archive/game-list';
import { useGames } from './archive/use-games';
import { Button } from './button';
import { host } from './host';

const startsDescending = (order: GameOrder): boolean => order === 'date' || order === 'moves';

/** The Games view. */
function Games(): JSX.Element {
  const [filter, setFilter] = useState('');
  const [sort, setSort] = useState({ order: 'date' as GameOrder, descending: true });
  const games = useGames('games', { filter, ...sort });
  const { order, descending } = sort;
  return (
    <div class="archive games-view">
      <FilterBox {...{ filter, setFilter }} />
      <ArchiveStatus {...{ games }} whenEmpty={filter.trim() ? 'No game passes this filter.' : undefined}>
        <select
          aria-label="Sort by"
          title="Sort by"
          value={order}
          onChange={({ currentTarget: { selectedIndex } }) =>
            setSort({ order: GAME_ORDERS[selectedIndex], descending: startsDescending(GAME_ORDERS[selectedIndex]) })
          }
        >
          {GAME_ORDERS.map((each) => (
            <option value={each}>{each[0].toUpperCase() + each.slice(1)}</option>
          ))}
        </select>
        <Button
          label={descending ? 'Descending' : 'Ascending'}
          icon={descending ? 'arrow-down' : 'arrow-up'}
          run={() => setSort({ order, descending: !descending })}
        />
      </ArchiveStatus>
      <GameList {...{ games }} open={(target) => host.postMessage({ type: 'openGame', target })} />
    </div>
  );
}

render(<Games />, document.body);

// VS Code gives the focus to the page as a whole.
const takeFocus = (): void =>
  void (document.activeElement === document.body && document.querySelector('input')?.focus());
window.addEventListener('focus', takeFocus);
if (document.hasFocus()) takeFocus();
