import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { readForEditor, reread } from '../../../server/src/core/charset/editor';
import { charsetNamed } from '../../../server/src/core/charset/names';

describe('readForEditor', () => {
  function check(text: string, written: string, preferences: object, encoding: string, source: string) {
    const reading = readForEditor(iconv.encode(text, written), 'utf8', preferences);
    assert.deepEqual([reading.encoding, reading.facts.source], [encoding, source]);
  }

  it('puts a choice above a mark, and a mark above the setting', () => {
    check('\ufeff(;C[黑])', 'utf8', { choice: 'gbk' }, 'gbk', 'choice');
    check('\ufeff(;C[黑])', 'utf8', { setting: 'gbk' }, 'utf8bom', 'bom');
    check('(;C[黑])', 'utf8', { setting: 'gbk' }, 'gbk', 'choice');
  });

  it("takes VS Code's guess only where there is no CA", () => {
    check('(;CA[GBK]C[黑])', 'gbk', { guess: 'euckr' }, 'gbk', 'declared');
    check('(;C[黑])', 'gbk', { guess: 'euckr' }, 'euckr', 'choice');
  });

  it('shows the raw bytes of a charset that VS Code lacks', () => {
    check('(;CA[ISO-2022-JP]C[黒])', 'iso2022jp', {}, 'iso88591', 'stand-in');
    check('(;CA[ISO-2022-JP]C[black])', 'iso2022jp', {}, 'utf8', 'default');
  });
});

describe('reread', () => {
  function check(text: string, right: string, wrong: string, from: string | RegExp, to: string) {
    const bytes = iconv.encode(text, right);
    const garbled = iconv.decode(bytes, wrong).replace(from, to);
    assert.equal(reread(garbled, bytes, charsetNamed(wrong), charsetNamed(right)), text.replace(from, to));
  }

  it('keeps what was typed, in any script', () => {
    check('(;PB[表ソ]KM[0]PW[ゾ井山])', 'shiftjis', 'utf8', 'KM[0]', 'KM[6.5]C[흑 é]');
    check('(;PB[聂卫平]KM[0])', 'gbk', 'cp28591', 'KM[0]', 'C[黑]');
  });

  it('tells apart names that are garbled alike, when one is deleted', () => {
    check('(;PB[黑黑]PW[白白])', 'gbk', 'utf8', /PB\[.*?\]/, '');
  });
});
