import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { decodeFile } from '../../../server/src/core/charset/file';
import { CHARSET_CODES } from '../../../server/src/core/checks/charset/codes';
import { checkText } from '../../../server/src/core/checks/check';
import { editsOf } from '../../../server/src/core/checks/diagnostic';
import { applyEdits } from '../../../server/src/core/syntax/edit';

const diagnosticsOf = (text: string, facts?) =>
  checkText(text, { facts }).diagnostics.filter(({ code }) => code in CHARSET_CODES);

/** Each problem as `code: kind of fix, fixed text`, or as its code alone. */
function check(text: string, written: string | undefined, expected: string[], chosen?: string) {
  const file = written ? decodeFile(iconv.encode(text, written), chosen) : { text, facts: undefined };
  const diagnostics = diagnosticsOf(file.text, file.facts);
  const found = diagnostics.map(({ code, fixes: [fix] = [] }) => {
    if (!fix || fix.manual) return code;
    return `${code}: ${fix.safe ? 'safe' : 'guess'}, ${applyEdits(file.text, editsOf(fix))}`;
  });
  assert.deepEqual(found, expected);
  return diagnostics[0]?.message;
}

describe('charset checks', () => {
  it('are quiet where CA and the bytes agree, or nothing depends on them', () => {
    for (const text of [
      '(;)',
      '\ufeff(;FF[4])',
      '(;CA[UTF-8])(;FF[4])',
      '(;CA[ASCII])',
      '(;CA[GBK])',
      '(;CA[utf8]C[é])',
    ])
      check(text, 'utf8', []);
    check('(;CA[GB2312]C[黑])(;CA[GB18030]C[白])', 'gbk', []);
    check('\ufeff(;CA[UTF-16]C[黑])', 'utf16be', []);
    check('(;CA[ISO8859_1]C[é])(;C[é])', 'cp28591', []);
  });

  it('declare a charset that is clear', () => {
    check('(;FF[4]GM[1]C[é])', 'utf8', ['undeclared-charset: safe, (;FF[4]GM[1]CA[UTF-8]C[é])']);
    check('(;CA[];C[é])', 'utf8', ['undeclared-charset: safe, (;CA[UTF-8];C[é])']);
    check('\ufeff(;;C[é])', 'utf16le', ['undeclared-charset: safe, (;CA[UTF-16];C[é])']);
    check('(;C[黑])', 'gbk', ['undeclared-charset: safe, (;CA[GBK]C[黑])'], 'gbk');
    check('(;CA[GBK])(;C[黑])', 'gbk', ['missing-charset: guess, (;CA[GBK])(;CA[GBK]C[黑])']);
  });

  it('never declare a wrong choice by themselves', () => {
    check('(;C[黑先])', 'utf8', ['undeclared-charset'], 'cp437');
  });

  it('preview the names where the charset is in doubt, and guess nothing', () => {
    assert.match(check('(;GN[x]PB[表ソ]PW[井山])', 'shiftjis', ['missing-charset']), /Shift_JIS \("表ソ, 井山"\)/);
    assert.match(check('(;CA[hangul]PB[이창호])', 'euckr', ['unknown-charset']), /EUC-KR \("이창호"\)/);
    assert.match(check('(;CA[UTF-8]PB[聂卫平])', 'gbk', ['invalid-bytes']), /GBK \("聂卫平"\)/);
    assert.match(check('(;CA[ASCII]PB[José])', 'cp28591', ['charset-mismatch']), /Windows-1252 \("José"\)/);
    assert.match(check('(;CA[latin1]C[“a”])', 'cp1252', ['charset-mismatch']), /Windows-1252 \("“a”"\)/);
  });

  it('correct a CA that the bytes disprove', () => {
    check('(;CA[GB2312][GBK]C[黑])', 'utf8', ['charset-mismatch: guess, (;CA[UTF-8][UTF-8]C[黑])']);
    check('(;CA[GB2312]C[é])', 'utf8', ['charset-mismatch: guess, (;CA[UTF-8]C[é])']);
    check('\ufeff(;CA[UTF-8])', 'utf16le', ['charset-mismatch: safe, (;CA[UTF-16])']);
    check('(;CA[UTF-16])', 'utf8', ['charset-mismatch: guess, (;CA[UTF-8])']);
    check('(;CA[no-such-set])', 'utf8', ['unknown-charset: guess, (;CA[UTF-8])']);
    check('(;CA[UTF-8])(;CA[EUC-KR])', 'utf8', ['mixed-charsets: guess, (;CA[UTF-8])(;CA[UTF-8])']);
  });

  it('note a game in another charset than the first', () => {
    assert.match(check('(;CA[latin1])(;CA[GBK]PB[聂卫平])', 'gbk', ['mixed-charsets']), /This game is in GBK/);
  });

  it('name a cut character as the cause', () => {
    assert.match(check('(;CA[UTF-8]PB[\xe6\x9d\x8e\xe6\x98])', 'cp28591', ['invalid-bytes']), /cut in the middle/);
  });

  it('point to a typed character that the charset lacks', () => {
    const facts = { ...decodeFile(Buffer.from('(;CA[GBK])')).facts, live: true };
    const [{ code, start, end }] = diagnosticsOf('(;CA[GBK]C[黑😀])', facts);
    assert.deepEqual([code, start, end], ['unencodable-character', 12, 14]);
  });

  it('judge the text alone when the bytes are unknown', () => {
    check('(;CA[GBK]C[黑\ufffd])', undefined, []);
    check('(;CA[GBK]C[흑])', undefined, ['charset-mismatch: guess, (;CA[UTF-8]C[흑])']);
    check('(;C[é])', undefined, ['undeclared-charset: guess, (;CA[UTF-8]C[é])']);
  });
});
