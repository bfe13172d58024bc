import fc from 'fast-check';
import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { decodeFile, encodeFile } from '../../../server/src/core/charset/file';
import { findCharset, listCharsets } from '../../../server/src/core/charset/names';

const raw = (bytes: string) => Buffer.from(bytes, 'latin1');

/** The text, written in `written`, is read back as `charset` and saved unchanged. */
function check(text: string, written: string, charset: string, chosen?: string) {
  const bytes = iconv.encode(text, written);
  const file = decodeFile(bytes, chosen);
  assert.deepEqual([file.text, file.facts.charset], [text.replace(/^\ufeff/, ''), charset]);
  assert.deepEqual(Buffer.from(encodeFile(file.text, file)), bytes);
}

function edited(bytes: string, from: string | RegExp, to: string, chosen?: string) {
  const file = decodeFile(raw(bytes), chosen);
  return Buffer.from(encodeFile(file.text.replace(from, to), file)).toString('latin1');
}

describe('decodeFile', () => {
  it('follows the choice, then the mark, then valid UTF-8, then CA, then ISO-8859-1', () => {
    check('(;CA[GBK]PB[이창호])', 'euckr', 'EUC-KR', 'cp949');
    check('\ufeff(;CA[GBK]C[黑])', 'utf8', 'UTF-8');
    check('(;CA[GBK]C[黑先])', 'utf8', 'UTF-8');
    check('(;CA[GBK]C[黑先])', 'gbk', 'GBK');
    check('(;C[é\x93])', 'cp28591', 'ISO-8859-1');
  });

  it('keeps the mark and the byte order', () => {
    for (const name of ['UTF-16LE', 'UTF-16BE', 'UTF-32LE', 'UTF-32BE']) {
      check('\ufeff(;C[黑𠮷])', name, name);
      check('\ufeff(;C[黑𠮷])', name, name, name.slice(0, -2));
    }
  });

  it('gives an ASCII file its declared charset, or else UTF-8', () => {
    check('(;CA[gb2312])', 'utf8', 'GBK');
    for (const root of ['', 'CA[ASCII]', 'CA[UTF-16]', 'CA[nonsense]']) check(`(;${root})`, 'utf8', 'UTF-8');
    check('', 'utf8', 'UTF-8');
    check('(;CA[ISO-2022-JP]C[囲碁])', 'iso2022jp', 'ISO-2022-JP');
  });

  it('takes a CA that cannot be true for the default', () => {
    for (const label of ['nonsense', 'UTF-16', 'utf-32be', 'ASCII', 'base64', 'hex', 'utf7', 'constructor', ''])
      check(`(;CA[${label}]C[é])`, 'cp28591', 'ISO-8859-1');
  });

  it('finds CA wherever the first root has it', () => {
    for (const start of [
      '(;PB[表]CA[Shift_JIS]',
      '(;PB[ゾ(1)]PW[ゾ]CA[Shift_JIS]',
      '(;PB[表\\]]CA[Shift_JIS]',
      '(;C[CA[GBK\\] ;) ]\r\nCA [ sjis ]',
      `(;C[${'x'.repeat(100_000)}]CA[][MS_KANJI]`,
      '(;PB[Black [2k]]ChArset[Shift-JIS]',
      'From: a (b)\n\n(CA[Shift_JIS]',
    ])
      check(`${start}N[黒])`, 'shiftjis', 'Shift_JIS');
    for (const start of ['(;C[CA[GBK\\]]', '(;;CA[GBK]', '(;XCA[GBK]']) check(`${start}N[é])`, 'cp28591', 'ISO-8859-1');
  });

  it('tells invalid bytes from a replacement character that was written', () => {
    assert.equal(decodeFile(raw('(;CA[UTF-8]C[a\xffb])')).facts.invalid, true);
    assert.equal(decodeFile(Buffer.from('(;C[\ufffd])')).facts.source, 'valid-utf8');
  });

  it('names the cause where it cannot read', () => {
    assert.throws(() => decodeFile(raw('(;)'), 'klingon'), /"klingon" is not a known charset/);
  });

  it('reads and writes UTF-16 and UTF-32 that have no byte order mark', () => {
    for (const name of ['UTF-16LE', 'UTF-16BE', 'UTF-32LE', 'UTF-32BE']) {
      const file = decodeFile(iconv.encode('\n(;C[黑])', name));
      assert.deepEqual([...encodeFile(file.text.replace('黑', '黑先'), file)], [...iconv.encode('\n(;C[黑先])', name)]);
      check('(;C[黑])', name, name, name);
    }
  });

  it('knows each charset by its own name and by that of the library', () => {
    for (const charset of listCharsets()) {
      assert.ok(iconv.encodingExists(charset.codec), charset.name);
      for (const name of [charset.name, charset.codec]) assert.equal(findCharset(name), charset);
    }
    assert.equal(findCharset('x-sjis')?.name, 'Shift_JIS');
    assert.equal(findCharset('ISO_8859-1:1987')?.name, 'ISO-8859-1');
    check('(;CA[cp857]C[ğ])', 'cp857', 'cp857');
  });
});

describe('encodeFile', () => {
  it('keeps invalid bytes and second codes beside an edit', () => {
    for (const root of [
      'CA[UTF-8]PB[\xe6\x9d]PW[\xe9]',
      'CA[GBK]PB[\xba\xda\xff]',
      'CA[SJIS]PB[\x87\x90\x83]\xee\xef]',
    ])
      assert.equal(edited(`(;${root}KM[6,5])`, '6,5', '6.5'), `(;${root}KM[6.5])`);
  });

  it('keeps them inside an edited word', () => {
    assert.equal(edited('(;CA[SJIS]C[\xed\x40\xfa\x5c])', 'C[', 'C[表'), '(;CA[SJIS]C[\x95\\\xed\x40\xfa\x5c])');
  });

  it('reads and writes each game by its own CA, and one with none as the first', () => {
    const bytes = '(;CA[GBK]C[\xba\xda])\n(;PB[\x83]]CA[SJIS](;C[\x95\\]))(;C[\xba\xda])';
    assert.equal(decodeFile(raw(bytes)).text, '(;CA[GBK]C[黑])\n(;PB[ゾ]CA[SJIS](;C[表]))(;C[黑])');
    assert.equal(edited(bytes, 'PB[', 'PB[表'), bytes.replace('PB[', 'PB[\x95\\'));
  });

  it('converts for a CA that is changed to UTF-8, and guesses nothing for another', () => {
    assert.equal(edited('(;CA[GBK]C[\xb1\xed])', 'GBK', 'UTF-8'), '(;CA[UTF-8]C[\xe8\xa1\xa8])');
    assert.throws(() => edited('(;CA[GBK]C[\xb1\xed])', 'GBK', 'SJIS'), { code: 'changed-charset' });
  });

  it('moves invalid bytes with their text', () => {
    const [a, b] = ['(;B[aa]C[\xe6]N[the first of two variations])', '(;B[bb]C[\xe9]N[the second of the variations])'];
    const root = '(;CA[UTF-8]GC[a root that is longer than the context]';
    assert.equal(edited(`${root}${a}${b})`, /(\(;B.*?\))(\(;B.*?\))/, '$2$1'), `${root}${b}${a})`);
  });

  it('refuses to lose a character or a byte', () => {
    assert.throws(() => edited('(;CA[GBK]C[])', 'C[]', 'C[흑]'), /GBK lacks 흑/);
    assert.throws(() => edited('(;CA[SJIS]C[])', 'C[]', 'C[¥]'), /Shift_JIS lacks ¥/);
    assert.throws(() => edited('(;CA[UTF-8]C[\xe6]N[\xe7])', /C\[.*\]/, 'GC[.\ufffd.]'), { code: 'invalid-bytes' });
    assert.throws(() => edited('(;CA[GBK]C[\xba a])', ' a', 'a'), { code: 'invalid-bytes' });
    assert.throws(() => edited('\xff\xfe(\0;\0)\0x', ';', ';;'), /would not survive/);
  });

  it('refuses a file whose brackets may be halves of characters, until its charset is named', () => {
    for (const name of ['\x95\\', '\x83]\x88\xe4']) {
      assert.throws(() => edited(`(;PB[${name}]KM[6,5])`, '6,5', '6.5'), /name its charset/);
      assert.equal(edited(`(;PB[${name}]KM[6,5])`, '6,5', '6.5', 'sjis'), `(;PB[${name}]KM[6.5])`);
    }
    assert.equal(edited('(;KM[6,5]PB[Jos\xe9])\n', '6,5', '6.5'), '(;KM[6.5]PB[Jos\xe9])\n');
  });

  it('changes only the edited bytes of any file, or refuses', () => {
    const labels = fc.constantFrom('UTF-8', 'GBK', 'GB18030', 'Big5', 'Shift_JIS', 'EUC-KR', 'EUC-JP', 'Windows-1251');
    let written = 0;
    const property = fc.property(labels, fc.uint8Array({ maxLength: 12 }), (label, noise) => {
      const bytes = `(;KM[6,5]CA[${label}]C[${Buffer.from(noise).toString('latin1')} ])`;
      try {
        assert.equal(edited(bytes, '6,5', '6.50'), bytes.replace('6,5', '6.50'));
        written++;
      } catch (error) {
        assert.match((error as Error).message, /^not written/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    assert.ok(written > 2800, `only ${written} were written`);
  });
});
