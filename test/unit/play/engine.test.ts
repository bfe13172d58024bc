import assert from 'node:assert/strict';
import { splitCommand } from '../../../server/src/core/play/engine';
import { isGnuGo } from '../../../server/src/core/play/gtp/gnu-go';
import { fileNamesOf } from '../../../server/src/node/find-program';

describe('the command of an engine', () => {
  for (const [command, ...words] of [
    ['  gnugo \t--level 1 ', 'gnugo', '--level', '1'],
    ["/home/o'brien/katago -model /home/o'brien/net", "/home/o'brien/katago", '-model', "/home/o'brien/net"],
    ["/james'/katago gtp /james'/net", "/james'/katago", 'gtp', "/james'/net"],
    [`"C:\\Ann's Go\\run.bat" gtp`, "C:\\Ann's Go\\run.bat", 'gtp'],
    ["'/o'brien/my engine' 'a b'", "/o'brien/my engine", 'a b'],
    [`~/'my go'/katago --a='b c' --d="e f"`, '~/my go/katago', '--a=b c', '--d=e f'],
    [`engine "" '"' "$1`, 'engine', '', '"', '$1'],
    [''],
  ])
    it(`splits ${command}`, () => assert.deepEqual(splitCommand(command), words));

  it('knows GNU Go by its file name', () => {
    const names = ['gnugo', '/usr/games/gnugo-3.8', 'C:\\go\\GnuGo.EXE', '/gnugo/katago', 'mygnugo'];
    assert.deepEqual(names.map(isGnuGo), [true, true, true, false, false]);
  });

  it('may name a batch file on Windows', () => {
    assert.deepEqual(fileNamesOf('run.BAT', true), ['run.BAT']);
    assert.deepEqual(fileNamesOf('run', true), ['run.exe', 'run.com', 'run.bat', 'run.cmd']);
    assert.deepEqual(fileNamesOf('run', false), ['run']);
  });
});
