import type { EngineCommands } from '../../../server/src/core/host';
import type { PlayFailure } from '../../../server/src/protocol/play';

/** The values of a setting by where they are set, as VS Code's `inspect` gives them. */
type Inspect = (key: string) => Partial<Record<Source, unknown>> | undefined;
type Source = `${'global' | 'workspace' | 'workspaceFolder'}${'' | 'Language'}Value`;

const KEYS = { engine: 'engine.command', blackEngine: 'engine.blackCommand', whiteEngine: 'engine.whiteCommand' };

/**
 * The commands in the user's own settings, local or remote: a workspace never chooses what runs. Machine scope would
 * not do instead. It hides the local settings from a remote window, and lets a workspace's `"sgf.engine": {…}` through.
 */
export function ownEngineCommands(inspect: Inspect): Required<EngineCommands> {
  const own = (key: string): string => String(inspect(key)?.globalLanguageValue ?? inspect(key)?.globalValue ?? '');
  return { engine: own(KEYS.engine), blackEngine: own(KEYS.blackEngine), whiteEngine: own(KEYS.whiteEngine) };
}

export const workspaceNamesEngine = (inspect: Inspect): boolean =>
  Object.values(KEYS)
    .map(inspect)
    .some((values) => values?.workspaceValue || values?.workspaceLanguageValue || values?.workspaceFolderValue);

/** Whether another engine, or a longer timeout, could be the cure. */
export const settingsCouldHelp = (failure: PlayFailure): boolean =>
  failure === 'engine-not-found' || failure === 'engine-failed' || failure === 'engine-refused';
