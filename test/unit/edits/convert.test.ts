import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { readForEditor, readTextAlone } from '../../../server/src/core/charset/editor';
import { repairSave } from '../../../server/src/core/edits/convert';

const readingOf = (bytes: Uint8Array) => readForEditor(bytes, 'utf8', {});

describe('repairSave', () => {
  it('restores a file that was saved while still garbled', () => {
    const bytes = iconv.encode('(;CA[GBK]PB[聂卫平])', 'gbk');
    const repair = repairSave(`${bytes.toString('utf8')}(;C[黑])`, 'utf8', readingOf(bytes));
    assert.equal(iconv.decode(repair.bytes!, 'gbk'), '(;CA[GBK]PB[聂卫平])(;C[黑])');
  });

  it('sets CA in each game that needs it when it turns to UTF-8', () => {
    const repair = repairSave('(;CA[GBK])(;)(;C[흑])', 'gbk', readingOf(Buffer.from('(;CA[GBK])')));
    assert.deepEqual(repair.lacking, ['흑']);
    assert.equal(Buffer.from(repair.bytes!).toString(), '(;CA[UTF-8])(;)(;CA[UTF-8]C[흑])');
  });

  it('reports invalid bytes that are lost by saving in another encoding', () => {
    const before = readingOf(Buffer.from('(;CA[GBK]C[\xff])', 'latin1'));
    for (const encoding of ['utf8', 'utf8bom', 'utf16le', 'euckr'])
      assert.equal(repairSave(before.file.text, encoding, readTextAlone(encoding, before)).damaged, true, encoding);
  });
});
