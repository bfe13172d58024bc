import { type Game, opponent } from '../games/game';
import { type Kifu, whyNoBoard } from '../properties/kifu';
import { streamKifus } from '../record/parse';
import { ID } from '../properties/lookup';
import { type Figure, figureEnd, figureOf } from '../record/figure';
import { moveNumbers, movePropertyOf, nodeOfMove } from '../record/moves';
import { type Scene, sceneAt } from '../record/position';
import { applySetup, startingBoard } from '../record/replay';
import { NONE, type NodeId, ROOT } from '../syntax/tree';
import { regionFor } from './crop';
import type { SvgOptions } from './options';
import { type MoveRange, type View, ViewError } from './view';

/** The nodes that a view picks. `first` is set for a numbered figure. */
export interface Selection {
  kifu: Kifu;
  game: Game;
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
export function gameNumbered(text: string, wanted = 1): Kifu {
  let count = 0;
  for (const kifu of streamKifus(text)) if (++count === wanted || kifu.tree.nodeCount === 0) return kifu;
  throw new ViewError(`There is no game ${wanted}: the last is game ${count}.`);
}

export const movesAmong = ({ tree }: Kifu, nodes: NodeId[]): NodeId[] =>
  nodes.filter((node) => movePropertyOf(tree, node) !== NONE);

function noSuchMove(kifu: Kifu, line: NodeId[], wanted: number): ViewError {
  const numbers = movesAmong(kifu, line).map((node) => moveNumbers(kifu)[node]);
  const extent =
    numbers.length > 0 ? `starts with move ${numbers[0]} and ends with move ${numbers.at(-1)}` : 'has no moves';
  return new ViewError(`There is no move ${wanted}: this line of play ${extent}.`);
}

/** A range may run past the end of the game, as the last of `1-100`, `101-200` does. */
function nodesOfRange(kifu: Kifu, line: NodeId[], { from, to = Infinity }: MoveRange): [NodeId, NodeId] {
  const numbers = moveNumbers(kifu);
  const moves = movesAmong(kifu, line);
  const end = line[line.length - 1];
  if (moves.length === 0 && (from ?? 0) <= 1) return [ROOT, end];
  const first = from ? moves.find((node) => numbers[node] === from) : moves.find((node) => numbers[node] <= to);
  if (first === undefined) throw noSuchMove(kifu, line, from || to);
  const rest = moves.slice(moves.indexOf(first));
  const beyond = rest.findIndex((node) => numbers[node] > to);
  return [first, beyond > 0 ? rest[beyond - 1] : numbers[end] === to ? rest[rest.length - 1] : end];
}

function nodesOfFigure({ tree }: Kifu, line: NodeId[], wanted: number): [NodeId, NodeId] {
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
export function select(kifu: Kifu, { move, range, figure }: View, at?: NodeId): Selection {
  const { tree, game } = kifu;
  if (!game) throw new ViewError(whyNoBoard(kifu));
  if ([move, range, figure].filter((option) => option !== undefined).length > 1)
    throw new ViewError('Give only one of move, range and figure.');
  const end = tree.lineEnd(at ?? ROOT);
  if (move !== undefined) {
    const last = nodeOfMove(kifu, move, end);
    if (last === NONE && move === 0) return { kifu, game, last: ROOT, beforeRootMove: true };
    if (last === NONE) throw noSuchMove(kifu, tree.pathTo(end), move);
    return { kifu, game, last };
  }
  if (!range && figure === undefined) return { kifu, game, last: at ?? end };
  const line = tree.pathTo(end);
  const [first, last] = range ? nodesOfRange(kifu, line, range) : nodesOfFigure(kifu, line, figure ?? 1);
  return { kifu, game, first, last };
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
export function sceneOf({ kifu, game, last, beforeRootMove }: Selection): Scene {
  if (!beforeRootMove) return sceneAt(kifu, game, last);
  const board = startingBoard(kifu, game);
  applySetup(kifu.tree, game, board, ROOT);
  const scene = sceneAt(kifu, game, ROOT, board);
  return { ...scene, moveNumber: 0, toPlay: opponent(scene.toPlay) };
}

export function compose(selection: Selection, view: View): Diagram {
  const { kifu, game, first, last } = selection;
  const figure = first === undefined ? undefined : figureOf(kifu, game, first, last);
  const scene = figure?.scene ?? sceneOf(selection);
  if (view.crop === 'none') scene.visible = undefined;
  const options: SvgOptions = {
    crop: regionFor(kifu, game, scene, view.crop),
    coordinates: view.coordinates ?? figure?.coordinates,
    numbers: figure?.numbers,
    caption: figure && captionOf(figure),
    style: view.style,
    width: view.width,
  };
  return { scene, options, figure };
}
