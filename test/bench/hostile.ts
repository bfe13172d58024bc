import { checkText } from '../../server/src/core/checks/check';
import { repairText } from '../../server/src/core/checks/fix';
import { formatText, styleOf } from '../../server/src/core/edits/format';
import { parseRecord } from '../../server/src/core/record/game-record';
import { positionAt } from '../../server/src/core/record/position';
import { printTable, ratio, time } from './measure';

/** What comes first, what is repeated, and what comes last; and by how much to thin out a costly repeat. */
// prettier-ignore
const SHAPES: Record<string, [string, string, string, number?]> = {
  'Open parentheses': ['', '(', ';)'],
  'Close parentheses': ['(;', ')', ''],
  'Nesting, never closed': ['', '(;B[]', ''],
  'Stray brackets': ['(;B[aa]', ']', ')'],
  'Open brackets': ['(;B', '[', ')'],
  'Lost brackets': ['(', ';B[aa', ')'],
  'Bare brackets in a text': ['(;C[', 'x] ', '])'],
  'Texts with junk after them': ['(;', 'Q[a]x ', ')'],
  'Backslashes': ['(;C[', '\\', '\\]])'],
  'Words': ['(;', 'A b ', ')'],
  'Moves off the board': ['(', ';B[zz]', ')'],
  'Moves on a stone': ['(;RU[AGA]', ';B[aa]', ')'],
  'Equal siblings': ['(;', '(;B[aa])', ')'],
  'Nodes after variations': ['(;', '(;B[aa]);W[bb]', ')'],
  'Repeated properties': ['(;', 'C[x]', ')'],
  'Repeated points': ['(;TR', '[aa]', ')'],
  'Misplaced game-info': ['(;PB[x]', ';PB[x]', ')'],
  'Empty games': ['', '(;)', ''],
  'Games, never closed': ['', '(;GM[1]', ''],
  'Whole-board rectangles': ['(;SZ[52]', ';AB[aa:ZZ];AE[aa:ZZ]', ')', 200],
};

const WORK = {
  check: (text) => checkText(text),
  fix: (text) => repairText(text, { unsafe: true }),
  format: (text) => formatText(text, styleOf('a.sgf', text)),
  position: (text) => {
    const record = parseRecord(text);
    return positionAt(record, record.gameType!, record.tree.nodeCount - 1);
  },
};

/** Ten times the input should take about ten times as long. Quadratic work would show as a hundred. */
export async function benchHostile() {
  const rows: unknown[] = [];
  for (const [name, [head, piece, tail, thinning = 1]] of Object.entries(SHAPES)) {
    const row: unknown[] = [name];
    for (const work of Object.values(WORK)) {
      const [small, large] = [100_000, 1_000_000].map((count) => head + piece.repeat(count / thinning) + tail);
      const [smallTime, largeTime] = [await time(() => work(small)), await time(() => work(large))];
      row.push(largeTime, ratio(largeTime, smallTime));
    }
    rows.push(row);
  }
  printTable(
    'A million repeats (ms), and the growth from a tenth of that',
    ['Input', ...Object.keys(WORK).flatMap((work) => [work, 'growth'])],
    rows,
  );
}
