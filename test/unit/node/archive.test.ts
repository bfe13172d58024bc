import assert from 'node:assert/strict';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openArchive } from '../../../server/src/node';
import { useFolder } from '../../support/cli';

const game = (black, padding = 0) => `(;PB[${black}]C[${'.'.repeat(padding)}];B[bb])`;
const STAR = '+-----\n| . .\n| . X';
/** A file this large is a batch of its own. */
const LARGE = 600_000;
/** The cache does not vouch for a file that has only just changed. */
const settle = () => sleep(50);

describe('an archive', () => {
  const folder = useFolder();
  const at = (...names) => join(folder.path, ...names);
  const players = (archive) => archive.list().map(({ black }) => black);
  const entriesOf = (cacheFolder = at('cache')) =>
    readdirSync(cacheFolder).flatMap((name) =>
      readdirSync(join(cacheFolder, name)).map((entry) => join(cacheFolder, name, entry)),
    );

  /** Also says how many files were read. */
  async function open(options = {}, paths = at('games')) {
    await settle();
    let read = 0;
    const onProgress = (done) => (read = done);
    const archive = await openArchive(paths, { cacheFolder: at('cache'), onProgress, onError: () => {}, ...options });
    return { archive, read };
  }

  it('is read once, and then comes from the cache', async () => {
    const file = folder.write('games/a.sgf', game('Ann') + game('Bob'));
    const [first, second] = [await open(), await open({}, `${at('games')}/`)];
    assert.deepEqual([first.read, second.read], [1, 0]);
    assert.deepEqual(second.archive.list(), first.archive.list());
    assert.deepEqual(await second.archive.find(STAR, { black: 'bob' }), [{ file, game: 2, moveNumber: 1 }]);
  });

  it('follows changed, added, renamed and deleted files, and reads no others', async () => {
    for (const name of 'abcd') folder.write(`games/${name}.sgf`, game(name, LARGE));
    const { archive } = await open();
    assert.equal(await archive.refresh(), false);
    folder.write('games/a.sgf', game('A', LARGE));
    rmSync(at('games/b.sgf'));
    renameSync(at('games/c.sgf'), at('games/e.sgf'));
    folder.write('games/f/g.sgf', game('g'));
    const totals = new Set();
    assert.equal(await archive.refresh({ onProgress: (_, total) => totals.add(total) }), true);
    assert.deepEqual(players(archive), ['A', 'd', 'c', 'g']);
    assert.deepEqual([[...totals], entriesOf().length], [[3], 4]);
  });

  it('sees a change that keeps the size and the date', async () => {
    const write = (black) => utimesSync(folder.write('games/a.sgf', game(black)), 1000.5, 1000.5);
    write('Ann');
    await open();
    write('Bob');
    assert.deepEqual(players((await open()).archive), ['Bob']);
  });

  for (const [name, damage] of Object.entries({
    empty: (entry) => truncateSync(entry),
    truncated: (entry) => truncateSync(entry, statSync(entry).size - 1),
    altered: (entry) => writeFileSync(entry, readFileSync(entry, 'latin1').replace('Ann', 'Eve'), 'latin1'),
    'of another archive': async (entry) => {
      await open({ cacheFolder: at('other-cache') }, folder.write('other.sgf', game('Eve')));
      copyFileSync(entriesOf(at('other-cache'))[0], entry);
    },
  }))
    it(`rebuilds a cache that is ${name}`, async () => {
      folder.write('games/a.sgf', game('Ann'));
      await open();
      await damage(entriesOf()[0]);
      const { archive, read } = await open();
      assert.deepEqual([players(archive), read, (await open()).read], [['Ann'], 1, 0]);
    });

  it('keeps a cache for each encoding', async () => {
    folder.write('games/a.sgf', Buffer.from(game('\xc0\xee'), 'latin1'));
    assert.deepEqual(players((await open()).archive), ['Àî']);
    assert.deepEqual(players((await open({ encoding: 'GBK' })).archive), ['李']);
    await assert.rejects(open({ encoding: 'nonsense' }), { code: 'unknown-charset' });
  });

  it('works where no cache can be written', async () => {
    folder.write('games/a.sgf', game('Ann'));
    assert.deepEqual(players((await open({ cacheFolder: folder.write('a-file', '') })).archive), ['Ann']);
  });

  it('deletes caches that have long been unused, and nothing else', async () => {
    folder.write('games/a.sgf', game('Ann'));
    const [old, recent, foreign] = [`archive-${'0'.repeat(32)}`, `archive-${'1'.repeat(32)}`, 'photos'];
    for (const name of [old, recent, foreign]) mkdirSync(at('cache', name), { recursive: true });
    for (const name of [old, foreign]) utimesSync(at('cache', name), 0, 0);
    await open();
    assert.deepEqual(
      [old, recent, foreign].map((name) => existsSync(at('cache', name))),
      [false, true, true],
    );
  });

  it('reports each bad file, from the cache too, and has the others', async () => {
    folder.write('games/a.sgf', 'no game');
    folder.write('games/c.sgf', `${game('Eve')}(;SZ[52]${';AB[aa:ZZ];AW[aa:ZZ]'.repeat(100)})`);
    const good = folder.write('games/d.sgf', game('Ann'));
    symlinkSync('nowhere', at('games/e.sgf'));
    for (let run = 0; run < 2; run++) {
      const heard = [];
      const { archive } = await open({ onError: ({ path, code }) => heard.push(`${basename(path)} ${code}`) });
      await archive.refresh();
      assert.deepEqual(heard.sort(), ['a.sgf no-records', 'c.sgf unreadable', 'e.sgf ENOENT']);
      assert.equal(archive.errors.length, 3);
      assert.deepEqual(await archive.find(STAR), [{ file: good, game: 1, moveNumber: 1 }]);
    }
  });

  it('has a file once, however many paths lead to it', async () => {
    const file = folder.write('games/more/a.sgf', game('Ann'));
    assert.deepEqual(players((await open({}, [at('games'), at('games/more'), file])).archive), ['Ann']);
  });

  it('keeps its games when a refresh is cancelled, and goes on from there', async () => {
    folder.write('games/a.sgf', game('Ann', LARGE));
    const { archive } = await open();
    for (const name of 'bcdefghi') folder.write(`games/${name}.sgf`, game(name, LARGE));
    await settle();
    const stop = new AbortController();
    const onProgress = (done) => done > 0 && stop.abort();
    await assert.rejects(archive.refresh({ signal: stop.signal, onProgress }), { name: 'AbortError' });
    assert.deepEqual(players(archive), ['Ann']);
    let read = 0;
    await archive.refresh({ onProgress: (done) => (read = done) });
    assert.equal(archive.list().length, 9);
    assert.ok(read < 8);
  });
});
