import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { sgf, useFolder } from '../support/cli';

const MESSY = '(;FF[4];B[aa] ;W[bb])';
const TIDY = '(;FF[4]\n;B[aa]\n;W[bb]\n)\n';

describe('sgf format', () => {
  const folder = useFolder();
  const read = (path) => readFileSync(path, 'utf8');

  function check(args, expected, input?) {
    const { status, stdout, stderr } = sgf(['format', ...args], { input });
    assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: '', stderr: '', ...expected });
  }

  it('prints the result and leaves the file', () => {
    const path = folder.write('a.sgf', MESSY);
    check([path], { stdout: TIDY });
    assert.equal(read(path), MESSY);
  });

  it('reads standard input, under a name if it is given one', () => {
    check(['-'], { stdout: TIDY }, MESSY);
    check(['-', '--write'], { stdout: TIDY }, MESSY);
    check(['-', '--stdin-name', 'a.sgfs'], { stdout: '(;FF[4];B[aa];W[bb])\n' }, MESSY);
  });

  it('--check lists the files that would change, and fails', () => {
    const [messy, tidy] = [folder.write('a.sgf', MESSY), folder.write('b.sgf', TIDY)];
    check([folder.path, '--check'], { status: 1, stdout: `${messy}\n` });
    check([tidy, '--check'], {});
    assert.equal(read(messy), MESSY);
  });

  it('--write touches only the files that change', () => {
    const [messy, tidy] = [folder.write('a.sgf', MESSY), folder.write('b.sgf', TIDY)];
    const { ino } = statSync(tidy);
    check([folder.path, '--write'], { stdout: `${messy}\n` });
    assert.deepEqual([read(messy), statSync(tidy).ino], [TIDY, ino]);
  });

  it('leaves a broken game alone, says so, and formats the rest', () => {
    const path = folder.write('a.sgf', `${MESSY}\n(;FF[4];B[aa;W[bb])`);
    const stderr = `sgf: ${path}: Game 2 was not formatted: it has a syntax error on line 2.\n`;
    check([path, '--write'], { status: 1, stdout: `${path}\n`, stderr });
    assert.equal(read(path), `${TIDY}(;FF[4];B[aa;W[bb])`);
  });

  it('goes on after a file that it cannot read', () => {
    const { status, stdout, stderr } = sgf(['format', `${folder.path}/none.sgf`, folder.write('a.sgf', MESSY)]);
    assert.deepEqual([status, stdout], [2, TIDY]);
    assert.match(stderr, /none\.sgf: no such file/);
  });

  it('takes CR CR LF for a Windows line end', () =>
    check(['-'], { stdout: TIDY.replaceAll('\n', '\r\n') }, TIDY.replaceAll('\n', '\r\r\n')));

  it('refuses --write with --check', () => assert.equal(sgf(['format', '-', '--write', '--check']).status, 2));

  for (const [charset, head, name] of [
    ['GBK', '(;CA[GBK]', '\xba\xda'],
    ['Shift_JIS, whose characters may end in a backslash', '(;CA[Shift_JIS]', '\x95\x5c'],
    ['Latin-1 with no CA', '(;FF[4]', 'Ren\xe9'],
    ['UTF-8 with a byte-order mark', '\xef\xbb\xbf(;FF[4]', '\xc3\xa9'],
  ]) {
    it(`keeps the bytes and line ends of ${charset}`, () => {
      const path = folder.write('a.sgf', Buffer.from(`${head}PB[${name}]\r\n;B[aa])`, 'latin1'));
      const expected = `${head}\r\nPB[${name}]\r\n;B[aa]\r\n)\r\n`;
      assert.equal(sgf(['format', path], { encoding: 'latin1' }).stdout, expected);
      check([path, '--write'], { stdout: `${path}\n` });
      assert.equal(readFileSync(path, 'latin1'), expected);
    });
  }
});
