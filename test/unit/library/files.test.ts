import assert from 'node:assert/strict';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parse } from '../../../server/src/core';
import { loadFile, readGames, saveFile } from '../../../server/src/node';

describe('sgf-tools/node', () => {
  let folder: string;
  const write = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'sgf-library-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  it('streams games that can be kept, past bad files', async () => {
    write('a.sgf', 'no game');
    write('b.sgf', '(;PB[Ann];B[aa])(;PB[Bob];B[bb])');
    const kept = [];
    await assert.rejects(
      async () => {
        for await (const found of readGames([join(folder, 'missing'), folder])) kept.push(found);
      },
      ({ errors }) => errors.map(({ code }) => code).join() === 'ENOENT,no-records',
    );
    assert.deepEqual(
      kept.map(({ file, number, game }) => [
        basename(file),
        number,
        game.info.black.name,
        game.mainLine()[1].move.name,
      ]),
      [
        ['b.sgf', 1, 'Ann', 'A19'],
        ['b.sgf', 2, 'Bob', 'B18'],
      ],
    );
  });

  it('replaces only the file that it loaded, as it was', async () => {
    const path = write('a.sgf', '(;AB[aa]AB[bb])');
    const { file } = (await loadFile(path)).fix();
    await saveFile(path, file);
    await saveFile(path, file);
    await assert.rejects(saveFile(path, parse('(;)')), { code: 'exists' });
    appendFileSync(path, '(;)');
    await assert.rejects(saveFile(path, file), { code: 'changed' });
    assert.equal(readFileSync(path, 'utf8'), '(;AB[aa][bb])(;)');
  });
});
