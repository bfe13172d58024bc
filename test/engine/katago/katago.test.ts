// These need GNU Go, and conda-forge's CPU build of KataGo, which micromamba installs into the cache if it is missing.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { sgf, useFolder } from '../../support/cli';
import { playInto } from '../../support/play';
import { itCountsHandicapGames, SETTLED } from '../counting';

const PREFIX = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sgf-tools/katago');
const PROGRAM = join(PREFIX, 'bin/katago');
const MODEL = join(PREFIX, 'etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz');
const KATAGO = `"${PROGRAM}" gtp -model "${MODEL}" -config "${join(__dirname, 'gtp.cfg')}"`;

describe('sgf play with KataGo', function () {
  this.timeout(600_000);
  const folder = useFolder();
  const resultOf = (text) => playInto(folder.write('game.sgf', text), ['--engine', KATAGO]).result;

  before(() => {
    if (!existsSync(PROGRAM))
      execFileSync('micromamba', ['create', '-qy', '-p', PREFIX, '-c', 'conda-forge', 'katago=1.16.*=cpu*']);
  });

  it('plays GNU Go to a result, and both are named', () => {
    const game = playInto(join(folder.path, 'game.sgf'), [
      ...['--size', '7', '--rules', 'chinese', '--handicap', '2'],
      ...['--black', 'computer', '--white-engine', KATAGO],
    ]);
    assert.equal(game.status, 0, game.stderr);
    assert.match(game.record, /PB\[Computer \(GNU Go 3\.8\)\]\s*PW\[Computer \(KataGo 1\.16/);
    assert.match(game.result!, /^[BW]\+(?:\d+\.5|R)$/);
  });

  itCountsHandicapGames(resultOf);

  it('counts territory, with a dead stone', () => assert.equal(resultOf(`(;${SETTLED};B[];W[])`), 'B+5.5'));

  it('keeps the tax and the button of the compact form', () => {
    // Black has one group and 21 points. White has two groups, and so pays two points more in tax, and 28.
    const position = 'SZ[7]KM[0.5]AB[ca:cg][ea:eg][db][dd][df]AW[ba:bg][ab][ad][af][fa:fg][gb][gd][gf]';
    const count = (parts, passes) => resultOf(`(;RU[koSIMPLEscoreAREA${parts}fpok1]${position}${passes})`);
    assert.deepEqual(
      [count('', ';B[];W[]'), count('taxALL', ';B[];W[]'), count('button1', ';B[];W[]'), count('button1', ';W[];B[]')],
      ['W+7.5', 'W+5.5', 'W+7', 'W+8'],
    );
  });

  it('says that it refuses the rules', () => {
    const path = folder.write('game.sgf', '(;SZ[9]RU[koSPIGHTscoreAREA])');
    const { status, stderr } = sgf(['play', path, '--engine', KATAGO], { input: 'E5\n' });
    assert.equal(status, 2);
    assert.match(stderr, /cannot play by these rules: .*not supported by this neural net/);
  });
});
