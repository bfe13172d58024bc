import assert from 'node:assert/strict';
import { ExactFile } from '../../../client/src/charset/exact-file';

const raw = (bytes: string) => Buffer.from(bytes, 'latin1');

function save(file: ExactFile, text: string) {
  const bytes = file.encode(text);
  file.didWrite(text, bytes);
  return Buffer.from(bytes).toString('latin1');
}

describe('ExactFile', () => {
  it('gives back old bytes after a save that dropped them', () => {
    const bytes = '(;CA[SJIS]PB[\xed\x40]PW[\xff])';
    const file = new ExactFile(raw(bytes));
    const { text } = file.current;
    file.didRead(raw(save(file, '(;CA[SJIS])')));
    assert.equal(save(file, text), bytes);
  });

  it('starts afresh when another program changes the file', () => {
    const file = new ExactFile(raw('(;CA[GBK]C[\xba\xda])'));
    file.didRead(raw('(;CA[EUC-KR]C[\xc8\xe6])'));
    assert.deepEqual([file.current.text, file.current.facts.charset], ['(;CA[EUC-KR]C[흑])', 'EUC-KR']);
  });

  it('converts only while CA says UTF-8', () => {
    const file = new ExactFile(raw('(;CA[GBK]C[\xba\xda\xff])'));
    const { text } = file.current;
    file.isConverting = true;
    assert.equal(save(file, text.replace('GBK', 'UTF-8')), '(;CA[UTF-8]C[\xe9\xbb\x91\xef\xbf\xbd])');
    assert.equal(file.current.facts.charset, 'UTF-8');
    assert.equal(save(file, text), '(;CA[GBK]C[\xba\xda\xff])');
  });

  it('converts nothing while the charset is in doubt, whatever CA is typed', () => {
    const file = new ExactFile(raw('(;C[\xba\xda])'));
    for (const label of ['GBK', 'UTF-8'])
      assert.equal(save(file, `(;CA[${label}]C[\xba\xda])`), `(;CA[${label}]C[\xba\xda])`);
    assert.throws(() => file.encode('(;C[\xba\xda好])'), { code: 'unencodable-character' });
  });

  it('gives each line its old end, and a new line that of its neighbour', () => {
    const file = new ExactFile(raw('(;A[]\r\n)\r\n(;B[]\n)\n(;C[]\r)\r'));
    assert.equal(save(file, '(;A[1]\n;\n)\n(;B[]\n)\n(;C[2]\n)\n'), '(;A[1]\r\n;\r\n)\r\n(;B[]\n)\n(;C[2]\r)\r');
    assert.equal(save(file, '(;B[]\n)\n(;C[]\n)\n'), '(;B[]\n)\n(;C[]\r)\r');
  });
});
