import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { BIN, jsonLines, sgf, useFolder } from '../support/cli';

describe('sgf check', () => {
  const folder = useFolder();
  const check = (...args) => sgf(['check', ...args], { cwd: folder.path });

  it('prints a problem as one line of JSON', () => {
    folder.write('a.sgf', '(;SZ[9];B[jj])');
    const { stdout, status } = check('a.sgf', '--format', 'json');
    const message = '"jj" is off the 9x9 board, whose points run from aa to ii.';
    assert.deepEqual(jsonLines(stdout), [
      {
        file: 'a.sgf',
        line: 1,
        column: 11,
        endLine: 1,
        endColumn: 13,
        severity: 'error',
        code: 'point-off-board',
        message,
      },
    ]);
    assert.equal(status, 1);
  });

  it('shows the source line with a caret, and a summary by code', () => {
    folder.write('a.sgf', '(;CA[UTF-8]TM[3h]\nC[定石];B[aa];W[aa])');
    assert.deepEqual(check('a.sgf').stdout.split('\n'), [
      'a.sgf:2:13: warning: White A19 is played on a stone; a move needs an empty point. [move-on-stone]',
      '  2 | C[定石];B[aa];W[aa])',
      '    |               ^^^^^',
      '  a.sgf:2:8: The stone was put here.',
      '',
      '      1  warning      move-on-stone             in 1 file',
      'Checked 1 file: 0 errors, 1 warning, 1 hint (--hints lists them).',
      '',
    ]);
    assert.match(check('a.sgf', '--hints').stdout, /nonstandard-value/);
  });

  it('fails on warnings only when strict, and not on ignored codes', () => {
    folder.write('a.sgf', '(;;B[aa];W[aa])');
    const statuses = [[], ['--strict'], ['--strict', '--ignore', 'suicide,move-on-stone']].map(
      (options) => check('a.sgf', ...options).status,
    );
    assert.deepEqual(statuses, [0, 1, 0]);
  });

  it('reports, counts and fixes only the selected codes, hints too', () => {
    const path = folder.write('a.sgf', '(;TM[3h]AB[cc:aa];B[pd];W[pd])');
    const { stdout, status } = check(
      'a.sgf',
      '--strict',
      '--select',
      'nonstandard-value,move-on-stone',
      '--ignore',
      'move-on-stone',
      '--fix',
    );
    assert.deepEqual([status, stdout.match(/\[[a-z]+-[a-z-]+\]/g)], [0, ['[nonstandard-value]']]);
    assert.match(readFileSync(path, 'utf8'), /cc:aa/);
    assert.equal(
      check('a.sgf', '--select', 'bad-rectangle', '--select', 'move-on-stone', '--strict', '--fix').status,
      1,
    );
    assert.match(readFileSync(path, 'utf8'), /aa:cc/);
  });

  it('finds the files of a folder in any letter case, and goes on after a bad one', () => {
    for (const name of ['b/one.SGF', 'b/c/two.sgfs', 'b/three.Mgt', 'b/notes.txt']) folder.write(name, 'words');
    const { stdout, stderr, status } = check('missing.sgf', 'b', '--format', 'json');
    assert.deepEqual(
      jsonLines(stdout).map(({ file }) => file),
      [join('b', 'c', 'two.sgfs'), join('b', 'one.SGF'), join('b', 'three.Mgt')],
    );
    assert.deepEqual([stderr, status], ['sgf: missing.sgf: no such file or directory\n', 2]);
  });

  it('exits with 2 on wrong usage', () => {
    folder.write('a.sgf', '(;)');
    for (const options of [
      ['--format', 'xml'],
      ['--ignore', 'no-such-code'],
      ['--select', 'no-such-code'],
      ['--jobs', '0'],
      ['--unsafe-fixes'],
      ['--encoding', 'klingon'],
    ]) {
      const { status, stdout, stderr } = check('a.sgf', ...options);
      assert.deepEqual([status, stdout, stderr !== ''], [2, '', true]);
    }
  });

  it('refuses a file past the size limit', () => {
    truncateSync(folder.write('huge.sgf', '(;'), 257 * 1024 * 1024);
    assert.match(check('huge.sgf').stderr, /larger than the limit of 256 MB/);
  });

  it('keeps hostile text harmless in a terminal and in annotations', () => {
    folder.write('a,b:c.sgf', '(;CA[UTF-8]DT[\x1b[2J\u009b\u202e%0A\n::error::x])');
    for (const format of ['text', 'json', 'github'])
      assert.doesNotMatch(check('.', '--format', format).stdout, /[^\P{Cc}\n]|\u202e/u);
    assert.match(
      check('a,b:c.sgf', '--format', 'github').stdout,
      /^::warning file=a%2Cb%3Ac\.sgf,line=1,endLine=2,title=unreadable-game-info::[^\n]*%250A[^\n]*\n$/,
    );
  });

  describe('--fix', () => {
    const BROKEN = '(;SZ[9]KM[375]DT[]\r\n;B[aa]C[a]C[b];PL[w])\r\n';
    const FIXED = '(;SZ[9]KM[375]\r\n;B[aa]C[a\r\n\r\nb];PL[W])\r\n';

    it('applies the safe fixes, and the guesses only on request', () => {
      const path = folder.write('a.sgf', BROKEN);
      const { status, stdout } = check('a.sgf', '--fix');
      assert.deepEqual([status, readFileSync(path, 'utf8')], [0, FIXED]);
      assert.match(stdout, /scaled-komi[^]*Applied 3 fixes/);
      assert.equal(
        check('a.sgf', '--fix', '--unsafe-fixes').stderr,
        'sgf: a.sgf: guessed: Change to KM[7.5], at "375" [scaled-komi]\n',
      );
      assert.equal(readFileSync(path, 'utf8'), FIXED.replace('375', '7.5'));
    });

    it('says which games it left alone, and why', () => {
      const path = folder.write('a.sgf', '(;FF[4]PL[b])\n(;FF[4]PL[b];B[aa;W[bb])');
      const { status, stdout, stderr } = check('a.sgf', '--fix');
      assert.equal(stderr, 'sgf: a.sgf: Game 2 was left alone. The game has a syntax error.\n');
      assert.match(stdout, /Applied 1 fix. Left 1 game alone.\n$/);
      assert.deepEqual([status, readFileSync(path, 'utf8')], [1, '(;FF[4]PL[B])\n(;FF[4]PL[b];B[aa;W[bb])']);
    });

    it('keeps the mode and symbolic links', () => {
      const target = folder.write('target.txt', BROKEN);
      chmodSync(target, 0o640);
      symlinkSync('target.txt', join(folder.path, 'link.sgf'));
      check('.', '--fix');
      assert.deepEqual(
        [statSync(target).mode & 0o777, lstatSync(join(folder.path, 'link.sgf')).isSymbolicLink()],
        [0o640, true],
      );
      assert.deepEqual(
        readdirSync(folder.path).map((name) => readFileSync(join(folder.path, name), 'utf8')),
        Array(2).fill(FIXED),
      );
    });

    it('does not touch a file that needs nothing', () => {
      const path = folder.write('a.sgf', FIXED);
      utimesSync(path, 1000, 1000);
      check('a.sgf', '--fix');
      assert.equal(statSync(path).mtimeMs, 1_000_000);
    });

    for (const hasTwin of [false, true]) {
      it(`leaves the old file ${hasTwin ? 'and its hard link ' : ''}when the new one does not fit`, () => {
        const text = `(;PL[b]C[${'x'.repeat(100_000)}])`;
        const path = folder.write('a.sgf', text);
        if (hasTwin) linkSync(path, join(folder.path, 'twin.txt'));
        // A limit on the size of files fails a write halfway, as a full disk does.
        const { status, stderr } = spawnSync(
          'sh',
          ['-c', 'ulimit -f 20; exec "$@"', 'sh', process.execPath, BIN, 'check', '--fix', path],
          { encoding: 'utf8' },
        );
        assert.match(stderr, /not fixed/);
        assert.deepEqual(
          [status, readFileSync(path, 'utf8') === text, readdirSync(folder.path).length],
          [2, true, hasTwin ? 2 : 1],
        );
      });
    }

    it('filters standard input, with the problems on standard error', () => {
      const { stdout, stderr } = sgf(['check', '-', '--fix'], { input: BROKEN });
      assert.equal(stdout, FIXED);
      assert.match(stderr, /scaled-komi/);
    });
  });
});
