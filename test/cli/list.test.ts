import assert from 'node:assert/strict';
import { sep } from 'node:path';
import '../support/cache';
import { jsonLines, sgf, useFolder } from '../support/cli';

describe('sgf list', () => {
  const folder = useFolder();
  const run = (args, input?) => sgf(args, { cwd: folder.path, input });
  const files = (...args) =>
    jsonLines(run(['list', '.', '--format', 'json', ...args]).stdout)
      .map(({ file }) => file[2])
      .join('');
  const writeGames = () => {
    folder.write('a.sgf', '(;PB[Ann]PW[Bob]BR[3d]DT[2016-03-09]RE[W+Resign]KM[6.5];B[pd];W[dd])');
    folder.write('b.sgf', '(;SZ[9]PB[émile]PW[Ann]BR[12k]DT[2009]RE[B+3]HA[2]EV[Club Cup]AB[cc][gg];W[ee])');
    folder.write('c.sgf', '(;PB[Zoe]BR[1p];B[pd])');
  };

  it('prints a game as JSON, and goes on after a bad file', () => {
    writeGames();
    folder.write('bad.sgf', 'words');
    const { stdout, stderr, status } = run(['list', 'bad.sgf', 'a.sgf', '--format', 'json']);
    assert.equal(
      stdout,
      '{"file":"a.sgf","game":1,"black":"Ann","white":"Bob","blackRank":"3d","whiteRank":null,"date":"2016-03-09","event":null,"result":"W+R","komi":6.5,"handicap":0,"size":"19x19","moves":2}\n',
    );
    assert.deepEqual([status, stderr], [2, 'sgf: bad.sgf: the file has no game\n']);
  });

  it('aligns wide and accented names, and lets no control character through', () => {
    const { stdout } = run(['list', '-'], '(;PB[井山裕太]PW[a\x1b\\[2J])(;PB[Re\u0301mi]PW[이세돌];B[aa])');
    assert.deepEqual(stdout.split('\n'), [
      'Black     White   Moves  Game  File',
      '井山裕太  a\ufffd[2J       0     1  -',
      'Re\u0301mi      이세돌      1     2  -',
      '',
    ]);
  });

  it('clips a long name in the table only', () => {
    const game = `(;PB[${'碁'.repeat(40)}])`;
    assert.match(run(['list', '-'], game).stdout, /^碁{15}… {7}0 {2}-$/m);
    assert.match(run(['list', '-', '--format', 'csv'], game).stdout, /碁{40}/);
  });

  it('keeps a name text in CSV', () => {
    folder.write('@a.sgf', '(;PB[=1+1]PW[007]EV[a;"b", c]KM[-5]DT[2016]RE[0])');
    assert.equal(
      run(['list', '@a.sgf', '--format', 'csv', '--bom']).stdout,
      '\ufefffile,game,black,white,blackRank,whiteRank,date,event,result,komi,handicap,size,moves\n' +
        `'@a.sgf,1,'=1+1,'007,,,2016,"a;""b"", c",0,-5,0,19x19,0\n`,
    );
  });

  it('sorts by several fields, with missing values last', () => {
    writeGames();
    const orders = ['date', '-date', 'black', '-blackRank', 'moves,-file', 'size'].map((keys) => files('--sort', keys));
    assert.deepEqual(orders, ['bac', 'abc', 'abc', 'cab', 'cba', 'bac']);
  });

  it('filters', () => {
    writeGames();
    const filters = {
      '--player ANN': 'ab',
      '--player ann --player Emile': 'b',
      '--black ann': 'a',
      '--white ann --event cup': 'b',
      '--from 2010': 'a',
      '--to 2016-02': 'b',
      '--winner white': 'a',
      '--size 19 --handicap 0': 'ac',
    };
    for (const [flags, expected] of Object.entries(filters)) assert.equal(files(...flags.split(' ')), expected, flags);
  });

  it('shares its filters with sgf find', () => {
    writeGames();
    const { stdout } = run(['find', '. .\n. X', '.', '--player', 'zoe', '--format', 'json']);
    assert.deepEqual(jsonLines(stdout), [{ file: `.${sep}c.sgf`, game: 1, moveNumber: 1 }]);
  });

  it('refuses wrong usage', () => {
    writeGames();
    for (const flags of ['--sort age', '--from March', '--size big', '--winner nobody', '--bom']) {
      const { status, stdout } = run(['list', '.', ...flags.split(' ')]);
      assert.deepEqual([status, stdout], [2, ''], flags);
    }
  });

  it('numbers the groups of duplicates, and keeps each together when it sorts', () => {
    const games = { a: ';B[ab]', b: ';B[cd];W[aa]', c: ';B[ba]', d: ';B[jj]', e: ';B[dc];W[aa]' };
    for (const [name, moves] of Object.entries(games)) folder.write(`${name}.sgf`, `(;${moves})`);
    const rows = jsonLines(run(['list', '.', '--duplicates', '--sort', '-file', '--format', 'json']).stdout);
    assert.deepEqual(
      rows.map(({ file, group }) => file[2] + group),
      ['e1', 'b1', 'c2', 'a2'],
    );
    assert.equal(files('--duplicates'), 'acbe');
  });
});
