import assert from 'node:assert/strict';
import { repairText } from '../../../server/src/core/checks/fix';
import { editFor } from '../../../server/src/core/edits/board/intents';
import { Decoder } from '../../../server/src/core/properties/decoder';
import { commentOf, simpleTextOf } from '../../../server/src/core/properties/node-values';
import { ID } from '../../../server/src/core/properties/lookup';
import { OpenFile } from '../../../server/src/core/editor/open-file';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { loudDiagnosticsOf, movesOf, readingOf } from '../../support/reading';

const loudCodesOf = (text) => loudDiagnosticsOf(text).map(({ code }) => code);
function typeComment(text, node, typed) {
  const record = parseRecord(text);
  return editFor(record, node, { type: 'comment', text: typed, replaces: [commentOf(record.tree, node)] });
}
const fullyFixed = (text) => repairText(text, { unsafe: true }).text;

describe("Fox's line breaks", () => {
  const FOX = String.raw`(;SZ[9]\r\nPB[Ann\r\nLee]\r\n;B[cc]C[one\ntwo\r\nC:\\new]\r\n(;W[dd])\r\n(;W[ee]))\r\n`;

  it('are one warning, and cost no property', () => {
    assert.deepEqual(loudCodesOf(FOX), ['spelled-line-break']);
    assert.deepEqual(loudCodesOf(String.raw`(;SZ[9]\r\nPB[Ann]\r\nKM[0]HA[0];B[ee])`), ['spelled-line-break']);
    assert.deepEqual(movesOf(FOX), ['Bcc', 'Wdd', 'Wee']);
  });

  it('are line breaks in every text', () => {
    const record = parseRecord(FOX);
    assert.equal(commentOf(record.tree, 1), 'one\ntwo\nC:\\new');
    assert.equal(simpleTextOf(record.tree, 0, ID.PB), 'Ann Lee');
    assert.equal(new Decoder(record).value(3, 3).value, 'one\ntwo\nC:\\new');
    assert.deepEqual(readingOf(String.raw`(;SZ[9]AP[foxwq]\r\n;B[cc]C[one\ntwo])`).comments, ['one\ntwo']);
  });

  it('are plain escapes in any other game', () =>
    assert.deepEqual(readingOf(String.raw`(;SZ[9]\r\nC[a\nb])(;SZ[9]C[a\r\nb])`).comments, ['a\nb', 'arnb']));

  it('stay line breaks when the comment is edited, and a typed backslash stays one', () => {
    const typed = 'one\ntwo \\n more\nC:\\new';
    assert.deepEqual(readingOf(applyEdits(FOX, typeComment(FOX, 1, typed).edits)).comments, [typed]);
    assert.equal(readingOf(applyEdits(FOX, typeComment(FOX, 0, typed).edits)).comments[0], typed);
  });

  it('all become real in one unsafe fix', () => {
    assert.equal(repairText(FOX).text, FOX);
    assert.equal(fullyFixed(FOX), '(;SZ[9]\nPB[Ann\nLee]\n;B[cc]C[one\ntwo\nC:\\\\new]\n(;W[dd])\n(;W[ee]))\n');
  });
});

describe('a Cyberoro record', () => {
  const ORO =
    '(TE[Cup]RD[2020-01-02]KO[6.5]SZ[9]PB[Ann]PW[Bob]\n;B[cc];W[gg](RN[Dia 1]PT[3];B[cc];W[gg];B[ee]C[An idea])' +
    'C[Back in the game]\n;B[gc];W[cg];B[ec];W[eg])';

  it('goes on after a reference diagram', () => {
    assert.deepEqual(movesOf(ORO), ['Bcc', 'Wgg', 'Bgc', 'Wcg', 'Bec', 'Weg']);
    assert.equal(commentOf(parseRecord(ORO).tree, 2), 'Back in the game');
  });

  it('keeps its diagrams as variations of the root when it is fixed', () => {
    assert.deepEqual(loudCodesOf(fullyFixed(ORO)), []);
    const two = '(;SZ[9];B[cc](RN[1];B[dd]C[:)])(RN[2];B[ee]);W[gg])';
    assert.deepEqual(loudCodesOf(two), ['reference-diagram']);
    assert.equal(fullyFixed(two), '(;SZ[9](;B[cc];W[gg])\n(;RN[1];B[dd]C[:)])\n(;RN[2];B[ee]))');
  });

  it('passes with two backticks', () => {
    const text = '(;SZ[9];B[cc];W[``];B[dd])';
    assert.deepEqual(movesOf(text), ['Bcc', 'W', 'Bdd']);
    assert.equal(fullyFixed(text), '(;SZ[9];B[cc];W[];B[dd])');
  });
});

describe('a git conflict', () => {
  // What stands before it, its first side, its second, what stands after it, and the moves that are read.
  const PLACES = {
    'amid the moves': ['(;SZ[9];B[ee]\n', ';W[cc];B[dd]\n', ';W[gg];B[ff]\n', ')\n', 'Bee Wcc Bdd'],
    'in the last line': ['(;SZ[9];B[ee]\n', ';W[cc])\n', ';W[gg])\n', '', 'Bee Wcc'],
    'over the whole file': ['', '(;SZ[9];B[cc])\n', '(;SZ[9];B[gg])\n', '', 'Bcc'],
    'in a comment': ['(;SZ[9];B[ee]C[It is\n', 'good\n', 'bad\n', '];W[cc])', 'Bee Wcc'],
    'over the end of a comment': ['(;SZ[9];B[ee]C[It is\n', 'good];W[cc]\n', 'bad];W[gg]\n', ')', 'Bee Wcc'],
    'in a list': ['(;SZ[9]AB[aa]\n', '[bb][aa]\n', '[cc]\n', ';W[dd])', 'Wdd'],
    'with an empty first side': ['(;SZ[9];B[ee]\n', '', ';W[gg]\n', ')', 'Bee'],
    'over an added game': ['(;SZ[9];B[ee])\n', '(;SZ[9];B[cc])\n', '(;SZ[9];B[gg])\n', '(;SZ[9];B[aa])', 'Bee Bcc Baa'],
  };
  for (const [place, [before, first, second, after, moves]] of Object.entries(PLACES)) {
    it(`${place} is one error, shows its first side, and is never fixed`, () => {
      for (const base of ['', `||||||| base\n${second}`]) {
        for (const lineBreak of ['\n', '\r\n']) {
          const text = `${before}<<<<<<< HEAD\n${first}${base}=======\n${second}>>>>>>> other\n${after}`.replaceAll(
            '\n',
            lineBreak,
          );
          const diagnostics = loudDiagnosticsOf(text).map(({ code, start, fixes }) => [code, start, fixes]);
          assert.deepEqual(diagnostics, [['merge-conflict', text.indexOf('<<<<<<<'), []]]);
          assert.equal(movesOf(text).join(' '), moves);
          assert.equal(fullyFixed(text), text);
          if (text.indexOf('<') < parseRecord(text).tree.end) assert.ok(typeComment(text, 0, 'Note').refusal);
        }
      }
    });
  }

  it('is not a ruled line in a comment', () => assert.deepEqual(loudCodesOf('(;C[Title\n=======\ntext])'), []));

  it('is seen in an open file as soon as its last marker is typed', () => {
    const text = '(;SZ[9]\n<<<<<<< a\n;B[cc])\n=======\n(;SZ[9])(;SZ[9])(;SZ[9])\n';
    const file = new OpenFile(text);
    assert.equal(file.gameCount, 4);
    file.update(`${text}>>>>>>> b\n`, text.length, text.length);
    assert.equal(file.gameCount, 1);
  });
});
