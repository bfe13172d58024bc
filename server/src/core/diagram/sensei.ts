// The text diagrams of Sensei's Library, which Go forums read too.
import type { Color } from '../games/game-type';
import type { Mark } from '../games/marks';
import { columnOf, type Point, pointAt, rowOf } from '../games/point';
import { moveNumbers, moveOf } from '../record/moves';
import type { NodeId } from '../syntax/tree';
import { compose, type Diagram, movesAmong, type Selection } from './compose';
import { Geometry } from './geometry';
import { pieceAt, pointLabel } from './scene';
import { type View, ViewError } from './view';
import { withoutControls } from './xml';

const MOVES_PER_DIAGRAM = 10;
const MAX_DIAGRAMS = 100;

/** On an empty point, a black stone and a white one. A later mark replaces an earlier one. */
const SYMBOLS: [Mark, string][] = [
  ['star', ',XO'],
  ['lastMove', '.BW'],
  ['selected', '?#@'],
  ['circle', 'CBW'],
  ['square', 'S#@'],
  ['triangle', 'TYQ'],
  ['cross', 'MZP'],
];

/** Brackets would make a link in the wiki and a tag in a forum; the rest are HTML, plug-ins and line breaks there. */
const plainTitle = (text: string): string =>
  withoutControls(text.replace(/\s+/g, ' '))
    .replace(/[[{<]/g, '(')
    .replace(/[\]}>]/g, ')')
    .replace(/([%$'_`])\1+/g, '$1');

function drawDiagram({ scene, options, figure }: Diagram, firstColor: Color): string {
  const geometry = new Geometry(scene, options);
  const { left, top, right, bottom } = geometry.region;
  const symbols = new Map<Point, string>();
  for (const [mark, choices] of SYMBOLS)
    for (const point of scene.marks[mark] ?? []) symbols.set(point, choices['.XO'.indexOf(pieceAt(scene, point))]);

  // The format has only small letters, and only on empty points. The title names the other labels.
  const title = [...(options.caption ?? [])];
  const exact = new Set(scene.labels.map(({ text }) => text));
  for (const { point, text } of scene.labels.filter(({ point }) => geometry.shows(point))) {
    const letter = exact.has(text.toLowerCase()) ? text : text.toLowerCase();
    if (/^[a-z]$/.test(letter) && pieceAt(scene, point) === '.') symbols.set(point, letter);
    else title.push(`${text} is ${pointLabel(scene, point)}`);
  }
  const firstNumber = figure?.moves && figure.numbers.length > 0 ? figure.moves[0] - figure.dropped : 1;
  for (const { point, number } of options.numbers ?? []) symbols.set(point, `${(number - firstNumber + 1) % 10}`);

  const edges = {
    left: left === 0,
    top: top === 0,
    right: right === scene.width - 1,
    bottom: bottom === scene.height - 1,
  };
  const rule = `${edges.left ? '+-' : ''}${'-'.repeat(2 * (right - left) + 1)}${edges.right ? '-+' : ''}`;
  const lines = edges.top ? [rule] : [];
  for (let row = top; row <= bottom; row++) {
    const cells = edges.left ? ['|'] : [];
    for (let point = pointAt(left, row); point <= pointAt(right, row); point++)
      cells.push(geometry.shows(point) ? (symbols.get(point) ?? pieceAt(scene, point)) : '_');
    lines.push(cells.join(' ') + (edges.right ? ' |' : ''));
  }
  if (edges.bottom) lines.push(rule);
  const place = (point: Point): string => `${columnOf(point) - left + 1}:${rowOf(point) - top + 1}`;
  for (const { from, to, arrow } of scene.lines)
    if (geometry.shows(from) && geometry.shows(to)) lines.push(`{${arrow ? 'AR' : 'LN'} ${place(from)} ${place(to)}}`);

  // Coordinates are counted from a corner that shows, on a board of one size.
  const countable = (edges.left || edges.right) && (edges.top || edges.bottom) && scene.width === scene.height;
  const coordinates = countable && options.coordinates !== false ? `c${scene.width === 19 ? '' : scene.width}` : '';
  const header = `$$${firstColor}${coordinates}${firstNumber === 1 ? '' : `m${firstNumber}`} ${plainTitle(title.join('. '))}`;
  return [header.trimEnd(), ...lines.map((line) => `$$ ${line}`), ''].join('\n');
}

/** A diagram numbers ten moves at most, and takes each one's colour from its number. */
function splitIntoRuns({ record, first = Infinity, last }: Selection): NodeId[][] {
  const numbers = moveNumbers(record);
  const runs: NodeId[][] = [];
  let before: NodeId | undefined;
  for (const node of movesAmong(record, record.tree.pathTo(last))) {
    if (node < first) continue;
    const follows =
      before !== undefined &&
      numbers[node] === numbers[before] + 1 &&
      moveOf(record, node)?.color !== moveOf(record, before)?.color;
    if (follows && runs[runs.length - 1].length < MOVES_PER_DIAGRAM) runs[runs.length - 1].push(node);
    else runs.push([node]);
    before = node;
  }
  return runs;
}

/** A longer figure becomes several diagrams, with a blank line between them. */
export function renderSensei(selection: Selection, view: View): string {
  const { record, gameType } = selection;
  if (gameType.id !== 'go') throw new ViewError("Sensei's Library diagrams are for Go only.");
  const runs = splitIntoRuns(selection);
  if (runs.length > MAX_DIAGRAMS)
    throw new ViewError(
      `These moves need ${runs.length} diagrams, and the limit is ${MAX_DIAGRAMS}. Give a shorter range.`,
    );
  const whole = compose(selection, view);
  if (runs.length === 0) return drawDiagram(whole, whole.scene.toPlay);
  return runs
    .map((run, index) => {
      const last = index === runs.length - 1 ? selection.last : run[run.length - 1];
      const diagram = compose(
        { record, gameType, first: run[0], last },
        { ...view, crop: view.crop === 'auto' ? undefined : view.crop },
      );
      diagram.options.crop = whole.options.crop;
      return drawDiagram(diagram, moveOf(record, run[0])?.color ?? 'B');
    })
    .join('\n');
}
