import assert from 'node:assert/strict';
import { ownEngineCommands, settingsCouldHelp, workspaceNamesEngine } from '../../../client/src/play/engine-settings';
import { Following } from '../../../client/src/play/following';
import { noteGames, RunningGames } from '../../../client/src/play/running-games';
import type { PlayState } from '../../../server/src/protocol/play';

const stateOf = (uri, more = {}) => ({ uri, thinking: false, ended: false, message: '', ...more }) as PlayState;

describe("the client's running games", () => {
  it('has the latest state of each until it ends, by the time that listeners hear of it', () => {
    const games = new RunningGames();
    const heard: unknown[] = [];
    games.onDidChange(({ uri }) => heard.push([uri, games.get(uri)?.thinking]));
    for (const state of [stateOf('a'), stateOf('b'), stateOf('a', { thinking: true }), stateOf('b', { ended: true })])
      games.update(state);
    assert.deepEqual(heard, [
      ['a', false],
      ['b', false],
      ['a', true],
      ['b', undefined],
    ]);
    assert.deepEqual(games.all(), [stateOf('a', { thinking: true })]);
  });

  it('ends each once when the server is gone', () => {
    const games = new RunningGames();
    games.update(stateOf('a', { thinking: true }));
    const heard: unknown[] = [];
    games.onDidChange((state) => heard.push(state));
    games.endAll('gone');
    games.endAll('again');
    assert.deepEqual([heard, games.all()], [[stateOf('a', { ended: true, message: 'gone' })], []]);
  });

  it('tells the next window, and no later one, which games a reload ended', () => {
    const stored = new Map();
    const storage = { get: (key) => stored.get(key), update: (key, value) => stored.set(key, value) };
    const games = new RunningGames();
    const note = noteGames(games, storage);
    for (const state of [stateOf('a'), stateOf('b'), stateOf('a', { ended: true })]) games.update(state);
    note.dispose();
    games.endAll('the server stops with the window');
    const nextWindow = () => noteGames(new RunningGames(), storage).interrupted;
    assert.deepEqual([note.interrupted, nextWindow(), nextWindow()], [[], ['b'], []]);
  });
});

describe('following a game with the cursor', () => {
  it('pauses while the user works in its text, and in no other', () => {
    const following = new Following();
    const follows = () => ['a', 'b'].map((uri) => following.follows(stateOf(uri)));
    assert.deepEqual(follows(), [true, true]);
    following.userIsIn('a');
    assert.deepEqual(follows(), [false, true]);
    following.userIsIn(undefined);
    assert.deepEqual(follows(), [true, true]);
  });

  it('begins anew with each game', () => {
    const following = new Following();
    following.follows(stateOf('a'));
    following.userIsIn('a');
    assert.equal(following.follows(stateOf('b')), true);
    assert.equal(following.follows(stateOf('a', { ended: true })), false);
    assert.equal(following.follows(stateOf('a')), true);
  });
});

describe('the settings of engines', () => {
  const values = {
    'engine.command': { globalValue: 'mine', workspaceValue: 'theirs' },
    'engine.blackCommand': { workspaceFolderValue: 'theirs', workspaceLanguageValue: 'theirs' },
    'engine.whiteCommand': { globalValue: 'mine', globalLanguageValue: 'mine for SGF' },
  };

  it("are the user's own, and always all given", () =>
    assert.deepEqual(
      ownEngineCommands((key) => values[key]),
      { engine: 'mine', blackEngine: '', whiteEngine: 'mine for SGF' },
    ));

  it('tell whether the workspace names one', () => {
    assert.equal(
      workspaceNamesEngine((key) => values[key]),
      true,
    );
    assert.equal(
      workspaceNamesEngine(() => ({ globalValue: 'mine' })),
      false,
    );
  });

  it("are offered for an engine's fault alone", () => {
    const failures = ['engine-not-found', 'engine-failed', 'engine-refused', 'no-engines', 'other'] as const;
    assert.deepEqual(failures.map(settingsCouldHelp), [true, true, true, false, false]);
  });
});
