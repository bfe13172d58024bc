import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { carryEdits, decodeForEditor, isPlainUtf8, searchMiscounts } from '../../../server/src/core/charset/editor';
import { decodeFile } from '../../../server/src/core/charset/file';

describe('isPlainUtf8', () => {
  const isPlain = (text: string, written = 'utf8') => isPlainUtf8(decodeFile(iconv.encode(text, written)));

  it('holds for UTF-8 with one kind of line end', () => {
    for (const text of ['', '(;)\n', '(;CA[UTF-8])\r\n\r\n', '\ufeff(;CA[GBK])', '(;CA[GBK]C[黑])'])
      assert.ok(isPlain(text), text);
  });

  it('fails for other bytes, mixed line ends, and a CA that typing would contradict', () => {
    for (const text of ['(;C[é])', '(;CA[UTF-8]C[é])', '(;)\r\n\n', '(;)\r', '(;CA[GBK])', '(;)(;CA[GBK])'])
      assert.ok(!isPlain(text, 'cp28591'), text);
  });
});

describe('decodeForEditor', () => {
  it('follows a choice, unless the file is plainly Unicode', () => {
    const charsetOf = (text, written) => decodeForEditor(iconv.encode(text, written), 'GBK').facts.charset;
    assert.equal(charsetOf('(;CA[UTF-8]C[黑先])', 'gbk'), 'GBK');
    assert.equal(charsetOf('(;CA[UTF-8]C[黑先])', 'utf8'), 'UTF-8');
    assert.equal(charsetOf('\ufeff(;C[黑先])', 'utf16be'), 'UTF-16BE');
  });
});

describe('searchMiscounts', () => {
  const miscounts = (text, line, character) => searchMiscounts(text, [{ line, character }]);

  it('holds only behind an invalid byte of the same line', () => {
    const text = 'ab\r\nc\ufffdd\nef';
    assert.deepEqual(
      [miscounts(text, 0, 2), miscounts(text, 1, 1), miscounts(text, 1, 2), miscounts(text, 2, 2)],
      [false, false, true, false],
    );
  });

  it('holds from the first line that a lone CR ends', () => {
    assert.deepEqual(
      [0, 1, 2, 3].map((line) => miscounts('a\nb\rc\nd', line, 1)),
      [false, true, true, true],
    );
  });
});

describe('carryEdits', () => {
  function check(text: string, right: string, wrong: string, from: string | RegExp, to: string) {
    const bytes = iconv.encode(text, right);
    const garbled = decodeFile(bytes, wrong);
    const carried = carryEdits(garbled.text.replace(from, to), garbled, decodeFile(bytes, right));
    assert.equal(carried, text.replace(from, to));
  }

  it('keeps what was typed, in any script', () => {
    check('(;PB[表ソ]KM[0]PW[ゾ井山])', 'shiftjis', 'utf8', 'KM[0]', 'KM[6.5]C[흑 é]');
    check('(;PB[聂卫平]KM[0])', 'gbk', 'cp28591', 'KM[0]', 'C[黑]');
  });

  it('tells apart names that are garbled alike, when one is deleted', () => {
    check('(;PB[黑黑]PW[白白])', 'gbk', 'utf8', /PB\[.*?\]/, '');
  });
});
