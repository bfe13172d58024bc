// A pattern as text is a diagram of Sensei's Library.
import { type Color, opponent } from '../games/game-type';
import { ReplayBoard } from '../games/go/replay-board';
import { pointAt } from '../games/point';
import { plural } from '../properties/info/reading';
import { quote } from '../properties/text';
import { checkPattern, type Pattern, refusePattern } from './pattern';

/** Marks and letters stand for what is under them. `x` and `o` are left out, as they may be meant as stones. */
const SYMBOLS: [RegExp, string][] = [
  [/[XB#YZ]/, 'X'],
  [/[OW@QP]/, 'O'],
  [/[.,CSTMa-np-wyz\d]/, '.'],
  [/[?*_]/, '?'],
];
/** `$$Wc19m5 Title`, or `$$ Title`. */
const HEADING = /^\$\$(?:[BWcm][cm\d]*(?:\s|$)|.*(?:\p{L}\p{Ll}|\p{Lo}))/u;
/** What a forum or Markdown puts around a diagram. */
const WRAPPING = /\[\/?go\]|^\s*```.*/gi;
const LINK_OR_ARROW = /^(?:\[.*\]|\{.*\})$/;
const BORDER = /^[+|]*-[-+|]*$/;

interface Line {
  number: number;
  /** Without `$$` and white space. */
  symbols: string;
}

function diagramLines(text: string): { heading: string; lines: Line[] } {
  const all = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.replace(WRAPPING, '').trim() }));
  // Around a diagram that has `$$`, other lines are prose.
  const marked = all.filter((line) => line.text.startsWith('$$'));
  const heading = marked.length > 0 && HEADING.test(marked[0].text) ? marked[0].text : '';
  const lines = (marked.length > 0 ? marked.slice(heading ? 1 : 0) : all)
    .map(({ number, text }) => ({ number, symbols: text.replace(/^\$\$|\s/g, '') }))
    .filter(({ symbols }) => symbols !== '' && !LINK_OR_ARROW.test(symbols));
  return { heading, lines };
}

function meaningOf(symbol: string, line: number): string {
  return (
    SYMBOLS.find(([symbols]) => symbols.test(symbol))?.[1] ??
    refusePattern(`Line ${line} of the pattern has ${quote(symbol)}. X and O are stones, . is empty, ? is anything.`)
  );
}

/** Plays the moves 1 to 9 and 0, with their captures. `drawn` has the rows as they were written. */
function playNumberedMoves({ rows, edges }: Pattern, drawn: string[], first: Color): Pattern {
  // A line of empty points beyond each open side gives the stones there a liberty.
  const [left, top] = [Number(!edges.left), Number(!edges.top)];
  const board = new ReplayBoard({
    columns: left + rows[0].length + Number(!edges.right),
    rows: top + rows.length + Number(!edges.bottom),
  });
  const points = drawn.map((symbols, row) =>
    [...symbols].map((symbol, column) => ({
      symbol,
      meaning: rows[row][column],
      at: pointAt(left + column, top + row),
    })),
  );
  for (const { meaning, at } of points.flat()) if ('XO'.includes(meaning)) board.place(at, meaning === 'X' ? 'B' : 'W');
  let toPlay = first;
  [...'1234567890'].forEach((digit, index) => {
    const color = index % 2 === 0 ? first : opponent(first);
    for (const { at } of points.flat().filter(({ symbol }) => symbol === digit)) {
      board.play(color, at);
      toPlay = opponent(color);
    }
  });
  const played = points.map((row) =>
    row.map(({ meaning, at }) => (meaning === '?' ? '?' : board.pieceAt(at))).join(''),
  );
  return { rows: played, edges, toPlay };
}

/** Throws an `SgfError` that names the line at fault. */
export function parsePattern(text: string): Pattern {
  const { heading, lines } = diagramLines(text);
  const takeBorder = (index: number): boolean =>
    BORDER.test(lines.at(index)?.symbols ?? '') && lines.splice(index, 1).length > 0;
  const [top, bottom] = [takeBorder(0), takeBorder(-1)];
  const sidesOf = (symbols = ''): boolean[] => [symbols.startsWith('|'), symbols.endsWith('|')];
  const [left, right] = sidesOf(lines[0]?.symbols);
  const drawn = lines.map(({ symbols }) => symbols.replace(/^\||\|$/g, ''));
  const rows = lines.map(({ number, symbols }, index) => {
    if (BORDER.test(symbols))
      refusePattern(`Line ${number} of the pattern is a border between rows. Give one diagram.`);
    const row = [...drawn[index]].map((symbol) => meaningOf(symbol, number)).join('');
    if (sidesOf(symbols).join() !== [left, right].join())
      refusePattern(
        `Line ${number} of the pattern differs from the first row in its "|". A border runs down a whole side.`,
      );
    if (row.length !== drawn[0].length)
      refusePattern(
        `Line ${number} of the pattern has ${plural(row.length, 'point')}, and the first row has ${drawn[0].length}.`,
      );
    return row;
  });
  const pattern = { rows, edges: { left, top, right, bottom } };
  checkPattern(pattern);
  return playNumberedMoves(pattern, drawn, heading.startsWith('$$W') ? 'W' : 'B');
}

/** The diagram of a pattern, with a letter on each labelled point. */
export function makePattern(
  { rows, edges }: Pattern,
  labelled: readonly { label: string | null; point: { column: number; row: number } | null }[] = [],
): string {
  const symbols = rows.map((row) => [...row]);
  for (const { label, point } of labelled) if (label && point) symbols[point.row - 1][point.column - 1] = label;
  const border = `${edges.left ? '+-' : ''}${'-'.repeat(2 * rows[0].length - 1)}${edges.right ? '-+' : ''}`;
  const lines = symbols.map((row) => `${edges.left ? '| ' : ''}${row.join(' ')}${edges.right ? ' |' : ''}`);
  return [...(edges.top ? [border] : []), ...lines, ...(edges.bottom ? [border] : [])]
    .map((line) => `$$ ${line}\n`)
    .join('');
}
