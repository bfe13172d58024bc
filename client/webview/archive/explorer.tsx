import type { JSX } from 'preact';
import { type BoardPicture, type Intent, pointLabel, type Scene } from '../../../server/src/core/host';
import { Button, Icon } from '../button';
import { useKeys } from '../keys';
import { FilterBox } from './filter-box';
import { GameList } from './game-list';
import { NextMoves } from './next-moves';
import { ArchiveStatus } from './status';
import type { Exploration } from './use-exploration';

/** The record's own labels and next moves would be taken for the table's letters, so they give way. */
export function withLetters(picture: BoardPicture, { nextMoves, areMovesCurrent }: Exploration): BoardPicture {
  const letters = new Map<number, string>();
  for (const { point, label } of areMovesCurrent ? nextMoves : [])
    if (point !== null && label) letters.set(point, label);
  const labels = [...letters].map(([point, text]) => ({ point, text }));
  return { ...picture, hints: [], scene: { ...picture.scene, labels } };
}

interface ExplorerProps {
  exploration: Exploration;
  scene: Scene;
  send: (intent: Intent) => void;
}

/** What the Explore mode shows beside or under the board. */
export function Explorer({ exploration, scene, send }: ExplorerProps): JSX.Element {
  const { games, region, filter, sameColors, variations, choose, goBack } = exploration;
  useKeys({ b: goBack });
  return (
    <section class="archive explorer" aria-label="Explorer">
      <div class="archive-line">
        {goBack && <Button label="Back to where you were" shortcut="B" icon="arrow-left" run={goBack} />}
        <FilterBox filter={filter} setFilter={(text) => choose({ filter: text })} />
        {region && (
          <Button
            label="Also with the colours swapped"
            icon="color-mode"
            pressed={!sameColors}
            run={() => choose({ sameColors: !sameColors })}
          />
        )}
        <Button
          label="Also in variations"
          icon="git-branch"
          pressed={variations}
          run={() => choose({ variations: !variations })}
        />
      </div>
      <ArchiveStatus games={games} whenEmpty={`No game has this ${region ? 'region' : 'position'}.`}>
        {games.answered?.nextMove && <Button label="List all" run={() => exploration.chooseNextMove(undefined)} />}
        {region ? (
          <Button label="Search the whole board" shortcut="Esc" run={() => choose({ region: undefined })}>
            {region.map((corner) => pointLabel(scene, corner)).join('–')}
            <Icon name="close" />
          </Button>
        ) : (
          <span class="tip">Drag on the board for a region</span>
        )}
      </ArchiveStatus>
      <div class="findings">
        {exploration.nextMoves.length > 0 && <NextMoves {...{ exploration, scene, send }} />}
        <GameList games={games} open={exploration.open} from={exploration.listPlace} />
      </div>
    </section>
  );
}
