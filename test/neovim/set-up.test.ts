import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BIN, useFolder } from '../support/cli';

describe('the Neovim set-up of the manual', () => {
  const folder = useFolder();

  it('gives problems, completion, hovers, an outline, definitions, refactorings and formatting', () => {
    const manual = readFileSync(join(__dirname, '../../docs/other-editors.md'), 'utf8');
    const init = folder.write('init.lua', /```lua\n([^]*?)```/.exec(manual)![1]);
    chmodSync(folder.write('sgf', `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`), 0o755);
    // Neovim counts the lone CR as a character, against the protocol.
    const game = folder.write(
      'game.sgf',
      '(;FF[4]CA[UTF-8]PB[黒😀]PW[White]GC[a\rb];B[Q16]\n(;W[dd])(;W[dp]TR[pd]))\n',
    );

    const homes = ['CONFIG', 'CACHE', 'DATA', 'STATE'].map((kind) => [`XDG_${kind}_HOME`, folder.path]);
    const { error, status, stderr } = spawnSync(
      'nvim',
      ['--headless', '-n', '-u', init, game, '-S', join(__dirname, 'session.lua')],
      {
        cwd: folder.path,
        env: { ...process.env, ...Object.fromEntries(homes), PATH: folder.path + delimiter + process.env.PATH },
        encoding: 'utf8',
        timeout: 50_000,
      },
    );
    assert.ifError(error);
    assert.equal(status, 0, stderr);

    const { hover, ...result } = JSON.parse(readFileSync(join(folder.path, 'result.json'), 'utf8'));
    assert.deepEqual(result, {
      diagnostic: 'bad-point',
      outline: '黒😀 vs White',
      definition: '(;FF[4]CA[UTF-8]PB[黒😀]PW[White]GC[a\rb];B[pd]',
    });
    assert.match(hover, /Q16/);
    assert.equal(
      readFileSync(game, 'utf8'),
      '(;FF[4]CA[UTF-8]\nPB[黒😀]\nPW[White]\nGC[a\rb]\n;B[pd]\n(;W[dp]TR[pd])\n  (;W[dd])\n)\n',
    );
  });
});
