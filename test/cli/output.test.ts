import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { BIN, jsonLines, sgf, useFolder } from '../support/cli';

describe('the output of a command', () => {
  const folder = useFolder();

  it('comes whole and in order, from its first short lines to many', () => {
    const names = Array.from({ length: 500 }, (_, index) => `${1000 + index}.sgf`);
    for (const name of names) folder.write(name, '(;B[zz])');
    const { stdout } = sgf(['check', folder.path, '--format', 'json']);
    const errors = jsonLines(stdout).filter(({ severity }) => severity === 'error');
    assert.deepEqual(
      errors.map(({ file }) => basename(file)),
      names,
    );
  });

  it('ends quietly when its reader has left', async () => {
    const child = spawn(process.execPath, [BIN, 'check', '-']);
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.end('(;B[aa])');
    assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  });
});
