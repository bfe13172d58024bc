import type { ComponentChildren, JSX } from 'preact';
import type { ArchiveAction } from '../../src/archive/messages';
import { Button, Icon } from '../button';
import { host } from '../host';
import type { Games } from './use-games';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const act = (action: ArchiveAction) => () => host.postMessage({ type: 'archiveAction', action });

interface StatusProps {
  games: Games;
  /** What to say if no game is listed. */
  whenEmpty: string | undefined;
  /** Controls for the end of the line. */
  children?: ComponentChildren;
}

/** How many games there are, or why there are none, and what the index is doing. */
export function ArchiveStatus({ games: { state, page, refusal }, whenEmpty, children }: StatusProps): JSX.Element {
  const { progress, stopped, skipped = 0 } = state ?? {};
  return (
    <>
      <div class="archive-line">
        <span class="total" role="status">
          {page && counted(page.total, 'game')}
        </span>
        {skipped > 0 && (
          <Button label={`Show the ${counted(skipped, 'path')} that could not be read`} run={act('showSkipped')}>
            <Icon name="warning" />
            {skipped.toLocaleString('en')}
          </Button>
        )}
        {children}
      </div>
      {progress && (
        <div class="archive-note">
          <span>
            {progress.total > 0
              ? `Indexing ${progress.done.toLocaleString('en')} of ${counted(progress.total, 'file')}`
              : 'Looking for games…'}
            <progress aria-label="Indexing" value={progress.done} max={progress.total || 1} />
          </span>
          <Button label="Stop" run={act('stop')} />
        </div>
      )}
      {stopped && (
        <div class="archive-note">
          <span role="alert">{stopped}</span>
          <Button label="Resume" run={act('resume')} />
        </div>
      )}
      {refusal && (
        <div class="archive-note" role="alert">
          {refusal}
        </div>
      )}
      {page?.total === 0 && (
        <div class="archive-note">
          <span>{whenEmpty ?? 'The workspace has no games. You can add a folder from anywhere.'}</span>
          <Button label="Add Folder…" run={act('addFolder')} />
        </div>
      )}
    </>
  );
}
