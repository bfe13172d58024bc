import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { BIN, jsonLines, sgf, useFolder } from '../support/cli';

const OLD = '(;FF[4]SZ[9]PB[Ann]PB[Ann];B[aa])';
const bytes = (text) => Buffer.from(text, 'latin1');

/** Each changes `OLD` in the file that is named after it. */
const WRITERS = {
  'check --fix': { args: ['check', '--fix'], changed: /^\(;FF\[4\]SZ\[9\]PB\[Ann\];B\[aa\]\)$/ },
  'format --write': { args: ['format', '--write'], changed: /\n;B\[aa\]\n\)\n$/ },
  play: { args: ['play', '--black', 'human', '--white', 'human'], changed: /;W\[ee\]/ },
};

describe('writing a file', () => {
  const folder = useFolder();
  const hooks = useFolder();
  const at = (name) => join(folder.path, name);
  const read = (name) => fs.readFileSync(at(name), 'utf8');

  /** Runs `code` inside the command, once, when it has written its first draft and not yet renamed it. */
  function run(args, code = '') {
    const hook = hooks.write(
      'hook.cjs',
      `const fs = require('fs'), { fsyncSync } = fs;
      fs.fsyncSync = (descriptor) => { (fs.fsyncSync = fsyncSync)(descriptor); ${code} };`,
    );
    return spawnSync(process.execPath, ['-r', hook, BIN, ...args], {
      cwd: folder.path,
      input: 'E5\n',
      encoding: 'utf8',
    });
  }

  for (const [name, { args, changed }] of Object.entries(WRITERS)) {
    describe(`by ${name}`, () => {
      beforeEach(() => void folder.write('a.sgf', OLD));

      it('keeps what another program wrote meanwhile', () => {
        const { status, stderr } = run([...args, 'a.sgf'], `fs.writeFileSync('a.sgf', '${OLD.replace('aa', 'bb')}')`);
        assert.match(read('a.sgf'), /B\[bb\]/);
        assert.deepEqual(fs.readdirSync(folder.path), ['a.sgf']);
        // A game reads the file again, and goes on from there.
        if (name === 'play') assert.match(read('a.sgf'), changed);
        else assert.deepEqual([status, /another program changed the file/.test(stderr)], [2, true]);
      });

      it('leaves the file and its hard link whole if it is killed', () => {
        fs.linkSync(at('a.sgf'), at('twin'));
        assert.equal(run([...args, 'a.sgf'], `process.kill(process.pid, 'SIGKILL')`).signal, 'SIGKILL');
        assert.deepEqual([read('a.sgf'), read('twin')], [OLD, OLD]);
      });

      it('says that a hard link keeps the old text', () => {
        fs.linkSync(at('a.sgf'), at('twin'));
        assert.match(run([...args, 'a.sgf']).stderr, /a\.sgf: written, but its other hard links keep the old text/);
        assert.match(read('a.sgf'), changed);
        assert.equal(read('twin'), OLD);
      });

      it('stops for Ctrl+C, and leaves no draft', () => {
        const more = name === 'play' ? [] : [folder.write('b.sgf', OLD)];
        const { signal, status } = run([...args, 'a.sgf', ...more], `process.kill(process.pid, 'SIGINT')`);
        assert.equal(signal ?? status, name === 'play' ? 130 : 'SIGINT');
        assert.equal(fs.readdirSync(folder.path).length, 1 + more.length);
        for (const path of more) assert.equal(fs.readFileSync(path, 'utf8'), OLD);
      });

      it('keeps the mode, the owner and the group', () => {
        const isRoot = process.getuid!() === 0;
        const [uid, gid] = isRoot ? [1234, 5678] : [process.getuid!(), process.getgroups!().at(-1)!];
        fs.chownSync(at('a.sgf'), uid, gid);
        fs.chmodSync(at('a.sgf'), 0o660);
        run([...args, 'a.sgf']);
        assert.match(read('a.sgf'), changed);
        const stats = fs.statSync(at('a.sgf'));
        assert.deepEqual([stats.mode & 0o777, stats.uid, stats.gid], [0o660, uid, gid]);
      });

      it('does not replace a named pipe', () => {
        execFileSync('mkfifo', [at('pipe.sgf')]);
        const feeder = spawn('cp', [at('a.sgf'), at('pipe.sgf')]);
        const { status, stderr } = run([...args, 'pipe.sgf']);
        feeder.kill();
        assert.match(stderr, /only (in )?an ordinary file/);
        assert.deepEqual([status, fs.lstatSync(at('pipe.sgf')).isFIFO()], [2, true]);
      });

      it('does not replace a link that leads nowhere', () => {
        fs.symlinkSync('new.sgf', at('link.sgf'));
        const { status } = run([...args, 'link.sgf']);
        assert.equal(fs.readlinkSync(at('link.sgf')), 'new.sgf');
        if (name === 'play') assert.match(read('new.sgf'), /;B\[eo\]/);
        else assert.equal(status, 2);
      });

      // Other systems have no such names.
      if (process.platform === 'linux') {
        it('takes a name that is not UTF-8', () => {
          const path = Buffer.concat([Buffer.from(at('b')), bytes('\xba\xda.sgf')]);
          fs.writeFileSync(path, OLD);
          spawnSync('sh', ['-c', '"$@" b*', 'sh', process.execPath, BIN, ...args], { cwd: folder.path, input: 'E5\n' });
          assert.match(fs.readFileSync(path, 'utf8'), changed);
        });
      }
    });
  }

  for (const { args, changed } of [WRITERS['check --fix'], WRITERS['format --write']]) {
    it(`${args.join(' ')} goes on when its reader has left`, async () => {
      const names = Array.from({ length: 20 }, (_, index) => `${index}.sgf`);
      // The first has something to report.
      for (const name of names) folder.write(name, name === '0.sgf' ? '(;SZ[9];B[zz])' : OLD);
      const child = spawn(process.execPath, [BIN, ...args, folder.path]);
      child.stdout.destroy();
      child.stderr.destroy();
      assert.deepEqual(await once(child, 'exit'), [args[0] === 'check' ? 1 : 0, null]);
      for (const name of names.slice(1)) assert.match(read(name), changed);
    });
  }

  if (process.platform === 'linux') {
    it('finds names that are not UTF-8 in a folder, and keeps them apart in JSON', () => {
      for (const name of ['\xba\xda', '\xb0\xd7'])
        fs.writeFileSync(Buffer.concat([Buffer.from(at('x')), bytes(`${name}.sgf`)]), OLD);
      const files = jsonLines(run(['show', '.', '--format', 'json']).stdout).map(({ file }) => file);
      assert.deepEqual(files, ['./x\udcb0\udcd7.sgf', './x\udcba\udcda.sgf']);
    });
  }
});

describe('printing a record', () => {
  const folder = useFolder();

  for (const args of [['check', '--fix'], ['format'], ['format', '--write']]) {
    it(`${args.join(' ')} - keeps the text where the charset is in doubt`, () => {
      const text = '(;FF[4]PB[Ann]PB[Ann]PW[\x83\x5d\x88\xe4\x8e\x52];B[aa])';
      assert.equal(sgf([...args, '-'], { input: bytes(text), encoding: 'latin1' }).stdout, text);
    });
  }

  const FILES = {
    ascii: bytes('(;C[black])'),
    utf8: Buffer.from('(;C[黑])'),
    marked: Buffer.from('\ufeff(;C[白])'),
    utf16: Buffer.from('\ufeff(;C[棋])', 'utf16le'),
    gbk: bytes('(;CA[GBK]C[\xba\xda])'),
    latin1: bytes('(;C[Ren\xe9])'),
  };
  const join = (...names) =>
    sgf(['format', ...names.map((name) => folder.write(`${name}.sgf`, FILES[name]))], { encoding: 'buffer' });
  const commentsOf = (input) =>
    jsonLines(sgf(['decode', '-'], { input }).stdout).map(({ nodes }) => nodes[0].properties.at(-1).values[0].value);

  it('joins files of one charset, with one byte order mark at most', () => {
    assert.equal(join('ascii', 'utf8', 'marked').stdout.toString(), '(;C[black]\n)\n(;C[黑]\n)\n(;C[白]\n)\n');
    assert.deepEqual(commentsOf(join('gbk', 'ascii', 'gbk').stdout), ['黑', 'black', '黑']);
    assert.equal(join('utf16', 'utf16').stdout.toString('utf16le'), '\ufeff(;C[棋]\n)\n(;C[棋]\n)\n');
  });

  for (const [first, second, comment] of [
    ['utf8', 'gbk', '黑'],
    ['gbk', 'latin1', '黑'],
    ['latin1', 'utf8', 'René'],
    ['utf16', 'ascii', '棋'],
  ]) {
    it(`does not put ${second} after ${first}`, () => {
      const { stdout, stderr, status } = join(first, second);
      assert.deepEqual([commentsOf(stdout), status], [[comment], 2]);
      assert.match(stderr.toString(), new RegExp(`${second}.sgf: left out`));
    });
  }

  it('does not read the file that it prints to', () => {
    folder.write('a.sgf', FILES.ascii);
    const path = folder.write('all.sgf', '');
    const output = fs.openSync(path, 'w');
    sgf(['format', folder.path], { stdio: ['ignore', output, 'ignore'] });
    fs.closeSync(output);
    assert.equal(fs.readFileSync(path, 'utf8'), '(;C[black]\n)\n');
  });

  it('formats a large game in a small heap', () => {
    const path = folder.write('a.sgf', `(;FF[4]${';C[a comment of some length]'.repeat(500_000)})`);
    const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };
    assert.deepEqual(
      ['--check', '--write', '--check'].map((option) => sgf(['format', option, path], { env }).status),
      [1, 0, 0],
    );
  });
});
