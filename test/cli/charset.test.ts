import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sgf, useFolder } from '../support/cli';

describe('charsets on the command line', () => {
  const folder = useFolder();

  function check(before: string, charset: string, options: string[], after: string) {
    const path = folder.write('a.sgf', iconv.encode(before, charset));
    const result = sgf(['check', '--fix', ...options, path]);
    assert.deepEqual(readFileSync(path), iconv.encode(after, charset));
    return result;
  }

  it('repairs a file in its own charset', () => {
    check('(;CA[Shift_JIS]PB[表ゾ]PL[b])', 'shiftjis', [], '(;CA[Shift_JIS]PB[表ゾ]PL[B])');
    check('\ufeff(;PB[黑])', 'utf16be', [], '\ufeff(;CA[UTF-16]PB[黑])');
    check('(;CA[UTF-8]PB[\xe6\x9d];B[aa]', 'cp28591', ['--unsafe-fixes'], '(;CA[UTF-8]PB[\xe6\x9d];B[aa])');
  });

  it('declares a legacy charset only when it is named', () => {
    check('(;PB[聂卫平])', 'gbk', ['--unsafe-fixes'], '(;PB[聂卫平])');
    check('(;PB[聂卫平])', 'gbk', ['--encoding', 'gb2312'], '(;CA[GBK]PB[聂卫平])');
  });

  it('does not escape a bracket that is half of a character', () => {
    for (const options of [[], ['--unsafe-fixes']])
      check('(;PB[ゾ井山];B[aa])', 'shiftjis', options, '(;PB[ゾ井山];B[aa])');
  });

  it('does not load the charset tables for ASCII or UTF-8', () => {
    const spy = folder.write('spy.cjs', `process.on('exit', () => console.error(Object.keys(require.cache).join()))`);
    const loadsTables = (content) =>
      sgf(['check', folder.write('a.sgf', content)], {
        env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(spy)}` },
      }).stderr.includes('iconv-lite');
    for (const text of ['(;CA[GB2312])', '(;CA[GB2312]C[黑])', '\ufeff(;C[é])']) assert.equal(loadsTables(text), false);
    assert.equal(loadsTables(iconv.encode('(;CA[GB2312]C[黑])', 'gbk')), true);
  });
});
