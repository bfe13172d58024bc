import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pointAt } from '../../server/src/core/games/point';
import { startServer } from '../support/lsp';

const GAMES = {
  'a.sgf': '(;SZ[9]PB[Ann]PW[Émile]DT[2001-02-03]EV[Spring Cup]RE[B+R];B[cc];W[gg];B[cg])',
  'deep/b.sgf': '(;SZ[9]PB[Bob]PW[Ann]DT[2010]RE[W+R]\n;B[gc]\n;W[cg];B[ee])',
  'two.sgf': '(;SZ[9]PB[Cho]PW[Bob]DT[1990]RE[W+1];B[cc];W[ee])\n(;SZ[9];B[ee])',
};
const WATCHING = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true } } };
const AFTER_CC = { rows: Array.from({ length: 9 }, (_, row) => (row === 2 ? '..X......' : '.........')), toPlay: 'W' };

describe('the archive, over the protocol', () => {
  let root, server, onChange;
  const uriOf = (name) => pathToFileURL(join(root, 'games', name)).href;

  function write(name, text) {
    const path = join(root, 'games', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  async function start(options = {}) {
    server = await startServer({ rootUri: uriOf(''), env: { SGF_CACHE_DIR: join(root, 'cache') }, ...options });
    server.connection.onNotification('sgf/archive/changed', () => onChange());
  }

  /** As a view does: asks again at each notice of a change, until the reply is the awaited one. */
  async function list(query = {}, { start = 0, end = 50, until = (reply) => reply.page } = {}) {
    const params = { list: 'test', start, end, query: { filter: '', order: 'date', descending: true, ...query } };
    for (;;) {
      const changed = new Promise((resolve) => (onChange = resolve));
      const reply = await server.connection.sendRequest('sgf/archive/list', params);
      if (until(reply)) return reply;
      await changed;
    }
  }
  const titles = async (...args) => (await list(...args)).page.games.map(({ title }) => title);
  const symbols = async (query) =>
    (await server.connection.sendRequest('workspace/symbol', { query })).map(({ name }) => name);
  const tell = (uri, type) =>
    server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri, type }] });

  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'sgf-archive-'));
    for (const [name, text] of Object.entries(GAMES)) write(name, text);
  });
  afterEach(async () => {
    await server.stop();
    rmSync(root, { recursive: true });
  });

  it('indexes nothing until asked, then filters, sorts and sends a window', async () => {
    await start();
    await (await server.open('(;B[|pd])')).request('textDocument/hover');
    assert.deepEqual(readdirSync(root), ['games']);
    assert.deepEqual(await titles(), ['Bob vs Ann', 'Ann vs Émile', 'Cho vs Bob', 'two.sgf, game 2']);
    assert.deepEqual(readdirSync(root), ['cache', 'games']);
    assert.deepEqual(await titles({ order: 'white', descending: false }, { start: 1, end: 3 }), [
      'Cho vs Bob',
      'Ann vs Émile',
    ]);
    for (const [filter, expected] of Object.entries({
      'EMILE spring': ['Ann vs Émile'],
      'ann winner:w': ['Bob vs Ann'],
      'event:"cup spring" black:': ['Ann vs Émile'],
      'player:bob to:2000': ['Cho vs Bob'],
      'date:2010 size:9 handicap:0': ['Bob vs Ann'],
      two: ['two.sgf, game 2'],
    }))
      assert.deepEqual(await titles({ filter }), expected, filter);
    assert.match((await list({ filter: 'from:May' })).page, /Expected a date/);
  });

  it('gives the next moves of a region on the board that was asked about, and the games of each', async () => {
    await start();
    const search = { position: AFTER_CC, region: [pointAt(1, 1), pointAt(4, 4)], sameColors: true };
    const { page } = await list({ search });
    assert.deepEqual(
      page.nextMoves.map(({ label, color, point, count, winRate }) => [label, color, point, count, winRate]),
      [
        [null, 'W', null, 2, 0.5],
        ['a', 'W', pointAt(4, 4), 1, 1],
      ],
    );
    const white = page.nextMoves[1];
    const [game, ...others] = (await list({ search, nextMove: white.id })).page.games;
    assert.deepEqual([game.uri, game.address, others], [uriOf('two.sgf'), { game: 0, node: 1 }, []]);
    const swapped = { rows: AFTER_CC.rows.map((row) => row.replace('X', 'O')), toPlay: 'B' };
    assert.equal((await list({ search: { position: swapped } })).page.total, 0);
    assert.equal((await list({ search: { position: swapped, region: search.region } })).page.total, 4);
    const empty = { ...search, region: [pointAt(4, 4), pointAt(5, 5)] };
    assert.match((await list({ search: empty })).page, /a stone or a corner/);
  });

  it('follows files and the setting, and names a file that it skips', async () => {
    write('broken.sgf', 'Not found');
    await start({ capabilities: WATCHING });
    const log = [];
    server.connection.onNotification('window/logMessage', ({ message }) => log.push(message));
    assert.equal((await list()).state.skipped, 1);

    write('a.sgf', '(;PB[Ada]DT[2020])');
    rmSync(join(root, 'games', 'deep'), { recursive: true });
    await tell(uriOf('deep'), 3);
    const followed = await titles({}, { until: ({ page }) => page.total === 3 });
    assert.deepEqual(followed, ['Ada vs White', 'Cho vs Bob', 'two.sgf, game 2']);
    assert.equal(log.filter((line) => line.includes('broken.sgf')).length, 1);

    write('../more games/c.sgf', '(;PB[Dee])');
    await server.configure({ archive: { folders: ['../more games', 'two.sgf'] } });
    await list({}, { until: ({ page }) => page?.total === 4 });
    assert.deepEqual(await symbols('dee'), ['Dee vs White']);
  });

  it('stops and resumes, and keeps in memory what only the client can read', async () => {
    await start({ rootUri: 'memory:/', initializationOptions: { readsFiles: true }, capabilities: WATCHING });
    const files = { ...GAMES };
    const read = [];
    server.connection.onRequest('sgf/archive/readText', ({ uri }) => (read.push(uri), files[uri.slice(8)]));
    const found = () => ({ files: Object.keys(files).map((name) => `memory:/${name}`), failures: [] });
    server.connection.onRequest('sgf/archive/findFiles', async () => {
      server.connection.onRequest('sgf/archive/findFiles', found);
      await server.connection.sendNotification('sgf/archive/indexing', { action: 'stop' });
      return found();
    });
    const stopped = await list({}, { until: ({ state }) => state.stopped && !state.progress });
    assert.deepEqual([stopped.page, read], [undefined, []]);
    await server.connection.sendNotification('sgf/archive/indexing', { action: 'resume' });
    assert.equal((await list()).page.total, 4);

    files['a.sgf'] = '(;PB[Ada])';
    delete files['two.sgf'];
    read.length = 0;
    await tell('memory:/a.sgf', 2);
    assert.deepEqual(await symbols(''), ['Bob vs Ann · 2010 · W+R', 'Ada vs White']);
    assert.deepEqual([read, readdirSync(root)], [['memory:/a.sgf'], ['games']]);
  });

  it('serves symbols and references to an editor that watches no files', async () => {
    await start();
    const [symbol] = await server.connection.sendRequest('workspace/symbol', { query: 'two' });
    assert.deepEqual([symbol.location.uri, symbol.location.range.start.line], [uriOf('two.sgf'), 1]);
    write('new.sgf', '(;SZ[9]PB[New];B[gg];W[cc])');
    assert.deepEqual(await symbols('new'), ['New vs White']);

    const document = await server.open('(;S|Z[9];B[cc];W[g|g])');
    const referencesAt = (position) => document.request('textDocument/references', { position, context: {} });
    assert.equal(await referencesAt(document.marks[0]), null);
    assert.deepEqual(
      (await referencesAt(document.marks[1])).map(({ uri, range: { start, end } }) =>
        [basename(uri), start.line, start.character, end.character].join(' '),
      ),
      ['b.sgf 2 0 6', 'a.sgf 0 64 70', 'new.sgf 0 20 26'],
    );
  });
});
