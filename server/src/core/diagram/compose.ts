import { type GameType, opponent } from '../games/game-type';
import { whyNoBoard } from '../properties/header';
import { ID } from '../properties/lookup';
import { type Figure, figureEnd, figureOf } from '../record/figure';
import { type GameRecord, streamRecords } from '../record/game-record';
import { moveNumbers, movePropertyOf, nodeOfMove } from '../record/moves';
import { type Scene, sceneAt } from '../record/position';
import { applySetup, startingBoard } from '../record/replay';
import { type NodeId, NONE, ROOT } from '../syntax/tree';
import { regionFor } from './crop';
import type { SvgOptions } from './options';
import { type MoveRange, type View, ViewError } from './view';

/** The nodes that a view picks. `first` is set for a numbered figure. */
export interface Selection {
  record: GameRecord;
  gameType: GameType;
  first?: NodeId;
  last: NodeId;
  /** Move 0 of a game whose root holds a move: no node has that position. */
  beforeRootMove?: boolean;
}

/** Ready for any of the renderers. */
export interface Diagram {
  scene: Scene;
  options: SvgOptions;
  figure?: Figure;
}

/** The game with this number, counted from 1. Later games are not parsed. */
export function gameNumbered(text: string, wanted = 1): GameRecord {
  let count = 0;
  for (const record of streamRecords(text)) if (++count === wanted || record.tree.nodeCount === 0) return record;
  throw new ViewError(`There is no game ${wanted}: the last is game ${count}.`);
}

export const movesAmong = ({ tree }: GameRecord, nodes: NodeId[]): NodeId[] =>
  nodes.filter((node) => movePropertyOf(tree, node) !== NONE);

function noSuchMove(record: GameRecord, line: NodeId[], wanted: number): ViewError {
  const numbers = movesAmong(record, line).map((node) => moveNumbers(record)[node]);
  const extent =
    numbers.length > 0 ? `starts with move ${numbers[0]} and ends with move ${numbers.at(-1)}` : 'has no moves';
  return new ViewError(`There is no move ${wanted}: this line of play ${extent}.`);
}

/** A range may run past the end of the game, as the last of `1-100`, `101-200` does. */
function nodesOfRange(record: GameRecord, line: NodeId[], { from, to = Infinity }: MoveRange): [NodeId, NodeId] {
  const numbers = moveNumbers(record);
  const moves = movesAmong(record, line);
  const end = line[line.length - 1];
  if (moves.length === 0 && (from ?? 0) <= 1) return [ROOT, end];
  const first = from ? moves.find((node) => numbers[node] === from) : moves.find((node) => numbers[node] <= to);
  if (first === undefined) throw noSuchMove(record, line, from || to);
  const rest = moves.slice(moves.indexOf(first));
  const beyond = rest.findIndex((node) => numbers[node] > to);
  return [first, beyond > 0 ? rest[beyond - 1] : numbers[end] === to ? rest[rest.length - 1] : end];
}

function nodesOfFigure({ tree }: GameRecord, line: NodeId[], wanted: number): [NodeId, NodeId] {
  const starts = line.filter((node) => node === ROOT || tree.find(node, ID.FG) !== NONE);
  // A root that has only game information is no figure of its own.
  const drawsNothing = (node: NodeId): boolean =>
    [ID.FG, ID.AB, ID.AW, ID.B, ID.W].every((code) => tree.find(node, code) === NONE);
  if (starts.length > 1 && line.slice(0, line.indexOf(starts[1])).every(drawsNothing)) starts.shift();
  const first = starts.at(wanted - 1);
  if (first === undefined) throw new ViewError(`There is no figure ${wanted}: the last is figure ${starts.length}.`);
  return [first, figureEnd(tree, first)];
}

/** Picks the nodes to draw, on the line through `at` or else the main line. The default is `at`, or that line's end. */
export function select(record: GameRecord, { move, range, figure }: View, at?: NodeId): Selection {
  const { tree, gameType } = record;
  if (!gameType) throw new ViewError(whyNoBoard(record));
  if ([move, range, figure].filter((option) => option !== undefined).length > 1)
    throw new ViewError('Give only one of move, range and figure.');
  const end = tree.lineEnd(at ?? ROOT);
  if (move !== undefined) {
    const last = nodeOfMove(record, move, end);
    if (last === NONE && move === 0) return { record, gameType, last: ROOT, beforeRootMove: true };
    if (last === NONE) throw noSuchMove(record, tree.pathTo(end), move);
    return { record, gameType, last };
  }
  if (!range && figure === undefined) return { record, gameType, last: at ?? end };
  const line = tree.pathTo(end);
  const [first, last] = range ? nodesOfRange(record, line, range) : nodesOfFigure(record, line, figure ?? 1);
  return { record, gameType, first, last };
}

function captionOf({ name, moves, notes }: Figure): string[] {
  const extent = moves && (moves[0] === moves[1] ? `${moves[0]}` : `${moves[0]}–${moves[1]}`);
  const title =
    name && extent
      ? `${name} (${extent})`
      : name || (extent ? `Move${moves[0] === moves[1] ? '' : 's'} ${extent}` : '');
  return [title, notes.join(', ')].filter((paragraph) => paragraph !== '');
}

/** The position at the end of the selection. */
export function sceneOf({ record, gameType, last, beforeRootMove }: Selection): Scene {
  if (!beforeRootMove) return sceneAt(record, gameType, last);
  const board = startingBoard(record, gameType);
  applySetup(record.tree, gameType, board, ROOT);
  const scene = sceneAt(record, gameType, ROOT, board);
  return { ...scene, moveNumber: 0, toPlay: opponent(scene.toPlay) };
}

export function compose(selection: Selection, view: View): Diagram {
  const { record, gameType, first, last } = selection;
  const figure = first === undefined ? undefined : figureOf(record, gameType, first, last);
  const scene = figure?.scene ?? sceneOf(selection);
  if (view.crop === 'none') scene.visible = undefined;
  const options: SvgOptions = {
    crop: regionFor(record, gameType, scene, view.crop),
    coordinates: view.coordinates ?? figure?.coordinates,
    numbers: figure?.numbers,
    caption: figure && captionOf(figure),
    style: view.style,
    width: view.width,
  };
  return { scene, options, figure };
}
