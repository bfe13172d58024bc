import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { decodeFile } from '../../../server/src/core/charset/file';
import { doubtAbout } from '../../../server/src/core/record/certainty';
import { parseRecord } from '../../../server/src/core/record/game-record';

describe('the doubt about a reading', () => {
  // The place of the doubt is between « and ».
  for (const [marked, code] of [
    ['(;B[aa]«?!»)', 'syntax'],
    ['(;C[one])«[two]SZ[9])»', 'syntax'],
    ['(;;«b»[aa])', 'syntax'],
    ['(;«Ab»[aa])', 'syntax'],
    ['(;;B[aa]C[good;«W[ee]»;B[eg])', 'swallowed-property'],
    ['(;;C[good«B[ee]»)', 'swallowed-property'],
    [`(;N[Ko«C[Ann [5k\\]: ${'long '.repeat(100)}]»)`, 'swallowed-property'],
    ['(;LB[bf:A«[cf:B]»)', 'swallowed-property'],
    ['(;SZ[«big»])', 'points'],
    ['(;;B[«Q16»])', 'points'],
    ['(;SZ[9]AB[«aa:jj»])', 'points'],
    ['(;SZ[9]LB[«jj:A»])', 'points'],
    ['(;SZ[9]AR[«aa:jj»])', 'points'],
    ['(;GM[3];W[e2-e4];B[«e5»])', 'points'],
    ['(;«EV[hex.ch.1]»;W[ff])', 'points'],
    ['(;;W[ff];«B[swap]»)', 'points'],
    ['(;;B[j10];«W[i9l10]»)', 'points'],
  ]) {
    it(`is ${code} in ${marked.slice(0, 50)}`, () => {
      const text = marked.replace(/[«»]/g, '');
      const doubt = doubtAbout(parseRecord(text))!;
      assert.deepEqual([doubt.code, doubt.start, doubt.end], [code, marked.indexOf('«'), marked.indexOf('»') - 1]);
    });
  }

  for (const text of [
    'Subject: a game\n(;SiZe[9];Black[cc];W[tt])',
    '(;PB[Team B[2]C[try ;W[dp\\] or [this]LB[aa:jj][bb:\\:]VW[]AB[aa:cc];B[])',
    '(;GM[11]EV[hex.ch.1];W[j10];B[swap])',
    '(;GM[3]AB[Ke4];W[e2-e4])',
    '(;TM[3h]RE[Jigo];B[aa];W[aa])',
  ])
    it(`is none in ${text}`, () => assert.equal(doubtAbout(parseRecord(text)), undefined));

  for (const [text, written, code, chosen] of [
    ['(;CA[GB2312]C[黑先])', 'gbk', undefined],
    ['(;C[黑先])', 'utf8', undefined],
    ['(;C[黑先])', 'gbk', undefined, 'gbk'],
    ['(;C[黑先])', 'gbk', 'charset'],
    ['(;C[黑先])', 'utf8', 'charset', 'gbk'],
    ['(;CA[UTF-8]C[黑先])', 'gbk', 'charset'],
    ['(;CA[GBK]C[黑先])', 'utf8', 'charset'],
    ['(;CA[ISO-8859-1]C[表])', 'shiftjis', 'charset'],
    ['(;CA[ISO-8859-1]C[也為];B[aa])', 'big5', 'charset'],
  ] as const) {
    it(`is ${code ?? 'none'} in ${text}, saved as ${written}${chosen ? ` and read as ${chosen}` : ''}`, () => {
      const file = decodeFile(iconv.encode(text, written), chosen);
      assert.equal(doubtAbout(parseRecord(file.text), file.facts)?.code, code);
    });
  }
});
