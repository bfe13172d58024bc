import assert from 'node:assert/strict';
import fs from 'node:fs';
import { writeFile } from '../../../server/src/node/write-file';
import { useFolder } from '../../support/cli';

describe('writeFile', () => {
  const folder = useFolder();
  const [OLD, NEW] = ['(;B[aa])', '(;B[bb])'].map((text) => Buffer.from(text));

  it('replaces a file only if it is told what is there, or forced', async () => {
    const path = folder.write('a.sgf', OLD);
    await assert.rejects(writeFile(path, NEW), { name: 'FileError', code: 'exists', path });
    await assert.rejects(writeFile(path, NEW, { replacing: NEW }), { code: 'changed' });
    assert.deepEqual([fs.readFileSync(path), fs.readdirSync(folder.path)], [OLD, ['a.sgf']]);
    await writeFile(path, NEW, { force: true });
    assert.deepEqual(fs.readFileSync(path), NEW);
  });

  it('does not bring back a file that was moved meanwhile', async () => {
    await assert.rejects(writeFile(`${folder.path}/a.sgf`, NEW, { replacing: OLD }), { code: 'changed' });
    assert.deepEqual(fs.readdirSync(folder.path), []);
  });

  it('waits on Windows while another program holds the file open', async () => {
    const path = folder.write('a.sgf', OLD);
    const [{ renameSync }, { platform }] = [fs, process];
    let refusals = 2;
    fs.renameSync = (from, to) => {
      if (refusals-- > 0) throw Object.assign(new Error('EPERM: operation not permitted'), { code: 'EPERM' });
      renameSync(from, to);
    };
    Object.defineProperty(process, 'platform', { value: 'win32' });
    try {
      await writeFile(path, NEW, { replacing: OLD });
    } finally {
      fs.renameSync = renameSync;
      Object.defineProperty(process, 'platform', { value: platform });
    }
    assert.deepEqual([fs.readFileSync(path), refusals], [NEW, -1]);
  });
});
