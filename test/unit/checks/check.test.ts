import assert from 'node:assert/strict';
import { CODES } from '../../../server/src/core/checks/catalogue';
import { checkText } from '../../../server/src/core/checks/check';
import { capDiagnostics } from '../../../server/src/core/checks/collector';
import { editsOf } from '../../../server/src/core/checks/diagnostic';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { loudDiagnosticsOf, movesOf, diagnosticsOf } from '../../support/reading';

/** The text has one problem with this code, between « and ». Its first fix is of this sort, and gives `fixed`. */
function check(marked, code, sort?, fixed?) {
  const text = marked.replace(/[«»]/g, '');
  const diagnostics = diagnosticsOf(text).filter((diagnostic) => diagnostic.code === code);
  assert.deepEqual(
    diagnostics.map(({ start, end }) => `${text.slice(0, start)}«${text.slice(start, end)}»${text.slice(end)}`),
    [marked],
  );
  const [fix] = diagnostics[0].fixes ?? [];
  assert.equal(fix && (fix.manual ? 'manual' : fix.safe ? 'safe' : 'guess'), sort);
  if (fix) assert.equal(applyEdits(text, editsOf(fix)), fixed);
}

// prettier-ignore
const CASES = [
  ['(;«b»[pd])', 'bad-identifier', 'guess', '(;B[pd])'],
  ['(;«Km»[6.5])', 'bad-identifier', 'guess', '(;KM[6.5])'],
  ['(;FF[4]«CoPyright»[x])', 'lowercase-identifier', 'guess', '(;FF[4]CP[x])'],
  ['(;«ZZ»[x];ZZ[y])', 'unknown-property'],
  ['(;FF[3];W«[]»;B[])', 'format-mismatch', 'guess', '(;FF[4];W[];B[])'],
  ['(;FF[4]«L»[cc][dd])', 'obsolete-property', 'guess', '(;FF[4]LB[cc:A][dd:B])'],
  ['(;AB[cc]«AB[gg]»AB[cg])', 'duplicate-property', 'safe', '(;AB[cc][gg][cg])'],
  ['(;C[one]«C[two]»)', 'duplicate-property', 'safe', '(;C[one\n\ntwo])'],
  ['(;PB[]«PB[Ann]»)', 'duplicate-property', 'safe', '(;PB[Ann])'],
  ['(;PB[Ann]«PB[Bob]»)', 'duplicate-property', 'guess', '(;PB[Ann])'],
  ['(;;B[pd]«B[dp]»)', 'duplicate-property', 'guess', '(;;B[pd];B[dp])'],
  ['(;CA[UTF-8]«[UTF-8]»)', 'too-many-values', 'safe', '(;CA[UTF-8])'],
  ['(;;B[pd]«[dp]»)', 'too-many-values', 'manual', '(;;B[pd])'],
  ['(;;W[]«[score: W+2.5]»)', 'too-many-values', 'guess', '(;;W[]C[score: W+2.5])'],
  ['(;;B[pd]BL[60]«BL[60]»)', 'harmless-duplicate', 'safe', '(;;B[pd]BL[60])'],
  ['(;;B[pd]BL[60]«BL[59]»)', 'duplicate-property', 'guess', '(;;B[pd]BL[60])'],
  ['(;AP[a:1]«AP[b:2]»)', 'harmless-duplicate', 'manual', '(;AP[a:1])'],
  ['(;«EV[hex.ch.1]»;W[j10];B[swap])', 'missing-game-type', 'manual', '(;EV[hex.ch.1]GM[11];W[j10];B[swap])'],
  ['(;LB[bf:A«[cf:B]»)', 'swallowed-property', 'guess', '(;LB[bf:A][cf:B])'],
  ['(;;B[pd]«AW[dp]»C[x])', 'setup-with-move', 'guess', '(;;AW[dp];B[pd]C[x])'],
  ['(;«B[cc]»SZ[9])', 'move-in-root', 'guess', '(;SZ[9];B[cc])'],
  ['(;SZ[9];B[cc]«SZ[9]»)', 'misplaced-root-property', 'safe', '(;SZ[9];B[cc])'],
  ['(;GM[1]PB[A];«FF[4]»SZ[9]PW[B];B[cc])', 'misplaced-root-property', 'guess', '(;GM[1]PB[A]FF[4]SZ[9]PW[B];B[cc])'],
  ['(;PB[A];B[cc]«RE[B+R]»)', 'repeated-game-info', 'guess', '(;PB[A]RE[B+R];B[cc])'],
  ['(;;«IT[]»C[x])', 'annotation-without-move', 'guess', '(;;C[x])'],
  ['(;;B[pd]BM[1]«TE[1]»)', 'conflicting-annotations', 'guess', '(;;B[pd]DO[])'],
  ['(;«KO[6.5]»;B[pd])', 'vendor-property', 'guess', '(;KM[6.5];B[pd])'],
  ['(;;B[pd]«;»;W[dd])', 'empty-node', 'guess', '(;;B[pd];W[dd])'],
  ['(;;B[«Q16»])', 'bad-point', 'guess', '(;;B[pd])'],
  ['(;AB[«fc,pc»])', 'bad-point', 'guess', '(;AB[fc][pc])'],
  ['(;;W[«gundefined»]C[x])', 'bad-point', 'manual', '(;;C[x])'],
  ['(;GM[3];W«[]»C[x])', 'bad-point', 'manual', '(;GM[3];C[x])'],
  ['(;SZ[13];W[«nn»])', 'point-off-board', 'guess', '(;SZ[13];W[])'],
  ['(;;W[«PD»])', 'point-off-board', 'guess', '(;;W[pd])'],
  ['(;SZ[9]AB[«zz»][aa];W[tt])', 'point-off-board', 'manual', '(;SZ[26]AB[zz][aa];W[])'],
  ['(;SZ[«19x19»])', 'bad-size', 'guess', '(;SZ[19])'],
  ['(;SZ[«9:9»])', 'square-size', 'safe', '(;SZ[9])'],
  ['(;AB[«cc:aa»])', 'bad-rectangle', 'safe', '(;AB[aa:cc])'],
  ['(;;B[aa]OB[«34;»])', 'bad-value', 'guess', '(;;B[aa]OB[34])'],
  ['(;PL[«2»])', 'bad-value', 'safe', '(;PL[W])'],
  ['(;;B[aa]BL[«0:07:42»])', 'bad-value', 'guess', '(;;B[aa]BL[462])'],
  ['(;PM[«7»])', 'out-of-range', 'manual', '(;PM[2])'],
  ['(;HA[«-2»])', 'out-of-range', 'manual', '(;HA[0])'],
  ['(;«DT[]»SZ[9])', 'empty-value', 'safe', '(;SZ[9])'],
  ['(;FF[4]VW[pd]«[]»)', 'empty-in-list', 'safe', '(;FF[4]VW[pd])'],
  ['(;TR[aa]«[aa:ba]»)', 'repeated-point', 'safe', '(;TR[aa][ba])'],
  ['(;CR[pd]SQ«[pd]»)', 'repeated-point', 'guess', '(;CR[pd])'],
  ['(;AR[aa:cc]«[aa:cc]»[cc:aa])', 'bad-line', 'safe', '(;AR[aa:cc][cc:aa])'],
  ['(;C[a«\0»b])', 'null-character', 'guess', '(;C[a b])'],
  ['(;PB[Ann«PW[Bob]»)', 'swallowed-property', 'guess', '(;PB[Ann]PW[Bob])'],
  ['(;;B[pd]C[good;«W[dp]»;B[pp])', 'swallowed-property', 'guess', '(;;B[pd]C[good];W[dp];B[pp])'],
  ['(;;B[aa]SBKV[99.5;«W[cc]»;B[dd])', 'swallowed-property', 'guess', '(;;B[aa]SBKV[99.5];W[cc];B[dd])'],
  ['(;C[hello\n«RE[W+R]»)', 'swallowed-property', 'guess', '(;C[hello]\nRE[W+R])'],
  ['(;;B[pd]C[see C:\\];«W[dp]»;B[pp])', 'swallowed-property', 'guess', '(;;B[pd]C[see C:\\\\];W[dp];B[pp])'],
  ['(;;B[pd]C[good (yes)\n;«W[dp]»)', 'swallowed-property', 'guess', '(;;B[pd]C[good (yes)]\n;W[dp])'],
  ['(;;B[pd];C[good;«W[dp]»;B[pp])', 'swallowed-property', 'guess', '(;;B[pd];C[good];W[dp];B[pp])'],
  ['(;C[good«SBKV[50]»)', 'swallowed-property', 'guess', '(;C[good]SBKV[50])'],
  ['(;PB[Ann«TC[3]»)', 'swallowed-property', 'guess', '(;PB[Ann]TC[3])'],
  ['(;Comment[good\n;«Black[aa]»)', 'swallowed-property', 'guess', '(;Comment[good]\n;Black[aa])'],
  ['(;;B«[p]d]»)', 'stray-bracket', 'guess', '(;;B[pd])'],
  ['(;SZ«[1]9]»)', 'stray-bracket', 'guess', '(;SZ[19])'],
  ['(;;B[aa]«:W»[bb])', 'unexpected-text', 'guess', '(;;B[aa];W[bb])'],
  ['(;;B«[aa[»;W[bb])', 'missing-close-bracket', 'guess', '(;;B[aa];W[bb])'],
  ['(;;B«[aa)»;W[bb])', 'missing-close-bracket', 'guess', '(;;B[aa];W[bb])'],
  ['(;C[so«]» OK])', 'unescaped-bracket', 'guess', '(;C[so\\] OK])'],
  ['(;;B[«p[d»])', 'bad-point', 'guess', '(;;B[pd])'],
  ['(;;B[«pd;»])', 'bad-point', 'guess', '(;;B[pd])'],
  ['(;;B[«;»]C[x])', 'bad-point', 'manual', '(;;C[x])'],
  ['(;SZ[«9;»])', 'bad-size', 'guess', '(;SZ[9])'],
  ['(;SZ[«9 lines»])', 'bad-size', 'guess', '(;SZ[9])'],
  ['(;;W[aa];«HA[2]»)', 'handicap-mismatch', 'guess', '(;AB[dp][pd];W[aa];HA[2])'],
  ['(;C[cc;«B[gg]»)', 'swallowed-property', 'guess', '(;C[cc];B[gg])'],
  ['(;C[see «TR[gg]»)', 'property-in-text', 'manual', '(;C[see] TR[gg])'],
  ['(;AE[cc]AB«[cc]»)', 'repeated-point', 'guess', '(;AB[cc])'],
  ['(;LN[aa:cc]«[cc:aa]»)', 'bad-line', 'safe', '(;LN[aa:cc])'],
  ['(;SZ[13];B[«pp»]C[x])', 'point-off-board', 'manual', '(;SZ[19];B[pp]C[x])'],
  ['(;«HA[2]»;W[pd])', 'handicap-mismatch', 'manual', '(;HA[0];W[pd])'],
  ['(;TM[«1h + 30s byoyomi»])', 'nonstandard-value', 'guess', '(;TM[3600]OT[30s byoyomi])'],
  ['(;RE[«B+Illegal»])', 'nonstandard-value', 'guess', '(;RE[B+F]GC[Result: B+Illegal])'],
  ['(;DT[«2017.06.21 19:43»]GC[Final])', 'nonstandard-value', 'guess', '(;DT[2017-06-21]GC[Final (Date: 2017.06.21 19:43)])'],
  ['(;HA[«even»])', 'unreadable-game-info', 'manual', '(;HA[]GC[Handicap: even])'],
  ['(;DT[«2021-02-29»])', 'impossible-date'],
  ['(;KM[«375»])', 'scaled-komi', 'guess', '(;KM[7.5])'],
  ['(;«HA[2]»;W[dd])', 'handicap-mismatch', 'guess', '(;HA[2]AB[dp][pd];W[dd])'],
  ['(;«HA[3]»AB[dp][pd];W[dd])', 'handicap-mismatch', 'guess', '(;HA[2]AB[dp][pd];W[dd])'],
  ['(;;B[ee](;W[cc])(;W[dd];«B[ee]»))', 'move-on-stone', 'manual', '(;;B[ee](;W[cc])(;W[dd];B[ee]KO[]))'],
  ['(;HA[2];B[pd];B[dp];«B[pp]»)', 'same-color-twice'],
  ['(;;B[pd](;W[dd])(;W[cc])(;«W[dd]»))', 'duplicate-variation'],
  ['(;;W[dp];AW[aa]«[dp]»)', 'redundant-setup', 'guess', '(;;W[dp];AW[aa])'],
];

describe('checks', () => {
  for (const [marked, ...expected] of CASES)
    it(`${expected[0]}: ${JSON.stringify(marked)}`, () => check(marked, ...expected));

  for (const [code, entry] of Object.entries(CODES)) {
    if (!('example' in entry)) continue;
    it(`finds ${code}, and no other fault, in its example`, () => {
      assert.ok(diagnosticsOf(entry.example).some((diagnostic) => diagnostic.code === code));
      assert.deepEqual(
        loudDiagnosticsOf(entry.example).filter((diagnostic) => diagnostic.code !== code),
        [],
      );
    });
  }

  for (const text of [
    '(;FF[4]TB[]DD[];B[tt];W[])',
    '(;FF[4])(;FF[3]GM[4];B[zz]TE[1];W[zz])',
    '(;;B[ee];W[ee]KO[])',
    '(;HA[3]AB[dp][pd];B[pp];W[dd])',
    '(;HA[2];AB[dp][pd];W[dd])',
    '(;HA[2];B[pd];W[];B[dp];W[dd])',
    '(;FF[4](;PB[A];B[aa])(;PB[B];B[bb]))',
    '(;FF[4]TC[3]TT[30]LT[30秒]AP[foxwq]HA[0]TM[3h]RE[Jigo]DT[1970-]BR[P9段])',
    '(;;B[pd]C[try ;W[dp\\] or ;W[dd\\]];W[dp])',
    '(;GM[6]RE[W+2R]RU[Crawford]MI[length:7][game:0];W[31qtst])',
  ]) {
    it(`raises no alarm at ${text}`, () => assert.deepEqual(loudDiagnosticsOf(text), []));
  }

  it('offers more than deletion for a move off the board', () =>
    assert.deepEqual(
      diagnosticsOf('(;SZ[9];B[aa];W[kc])')[0].fixes!.map(({ title }) => title),
      ['Enlarge the board to SZ[13]', 'Make it a pass', 'Remove the value'],
    ));

  it('blames no move for a guess at the structure', () => {
    for (const text of ['(;B[aa]C[good;W[cc]C[bad];B[aa])', '(;B[aa](;W[bb];B[cc]);W[dd];B[cc]))'])
      assert.ok(!diagnosticsOf(text).some(({ code }) => code === 'move-on-stone' || code === 'duplicate-property'));
  });

  it('misses no handicap stones in a file that is cut off', () =>
    assert.deepEqual(
      loudDiagnosticsOf('(;HA[2]PB[Bl').map(({ code }) => code),
      ['missing-close-bracket'],
    ));

  it('finds a game whose first ; is lost after text on its line', () =>
    assert.deepEqual(movesOf('Game: (GM[1]SZ[9];B[aa])'), ['Baa']));

  it('plays a move that has a stray bracket in it', () =>
    assert.deepEqual(movesOf('(;SZ[1]3];B[]ll];W[b]b];B[c[c])'), ['Bll', 'Wbb', 'Bcc']));

  it('points to the related place', () => {
    const related = (text) => loudDiagnosticsOf(text).map((diagnostic) => text.slice(diagnostic.related!.start));
    assert.deepEqual(related('(;AB[aa:bb];W[cc];B[bb])'), ['[aa:bb];W[cc];B[bb])']);
    assert.deepEqual(related('(;SZ[9]C[x]C[y])'), ['C[x]C[y])']);
    assert.deepEqual(related('(;B[aa](;W[bb])(;W[cc]'), ['(;W[cc]']);
    assert.equal(loudDiagnosticsOf('(;B[aa;W[bb])')[0].related, undefined);
  });

  it('takes severities from its options', () => {
    const severities = { 'move-on-stone': 'error', 'empty-value': 'off' };
    assert.deepEqual(
      diagnosticsOf('(;PB[];B[aa];W[aa])', { severities }).map(({ severity }) => severity),
      ['error'],
    );
  });

  it('lists the worst problems of a file, and counts the rest', () => {
    const { diagnostics, total } = checkText(`(;${';PL[X]'.repeat(1999)};B[zz])`);
    const listed = capDiagnostics(diagnostics, total);
    assert.deepEqual([listed.length, listed.at(-2)!.code], [1001, 'point-off-board']);
    assert.match(listed.at(-1)!.message, /^1000 more problems/);
  });
});
