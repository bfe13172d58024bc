import { compose, type Diagram, movesAmong, select } from '../diagram/compose';
import { isProblem } from '../diagram/crop';
import { Geometry } from '../diagram/geometry';
import { renderSensei } from '../diagram/sensei';
import { renderSvg } from '../diagram/svg';
import type { View } from '../diagram/view';
import { figureStart } from '../record/figure';
import type { GameRecord } from '../record/game-record';
import { moveNumbers } from '../record/moves';
import { type NodeId, ROOT } from '../syntax/tree';
import type { LocatedNode } from './open-file';

/** For `png` this gives an SVG of the right size, and the client rasterises it. */
export type DiagramFormat = 'svg' | 'png' | 'sensei';

export interface DrawnDiagram {
  text: string;
  game: 'go' | 'chess';
  /** The move or the moves that it shows, such as `12` or `1-50`. */
  moves: string;
  /** Whether it has them: FG decides, unless the view does. */
  coordinates: boolean;
  /** The moves from where the cursor's figure or variation starts, up to the cursor. */
  suggestedRange: string;
}

/** Two pixels for each SVG unit are sharp in print. A whole number keeps the grid lines evenly spaced. */
function pngWidth({ scene, options }: Diagram): number {
  const { width, height } = new Geometry(scene, options);
  return width * (Math.max(width, height) > 1200 ? 1 : 2);
}

function rangeUpTo(record: GameRecord, node: NodeId): string {
  const { tree } = record;
  const path = tree.pathTo(node);
  const branch = path.findLast((step) => step !== ROOT && tree.firstChild(tree.parent(step)) !== step) ?? ROOT;
  const start = Math.max(branch, figureStart(tree, node));
  const first = movesAmong(record, path).find((step) => step >= start);
  return first === undefined ? 'all' : `${moveNumbers(record)[first]}-${moveNumbers(record)[node]}`;
}

/** Throws a `ViewError` where there is no such diagram. */
export function exportDiagram({ record, node }: LocatedNode, format: DiagramFormat, given: View): DrawnDiagram {
  const selection = select(record, given, node);
  const view = { ...given, crop: given.crop ?? (isProblem(record) ? 'auto' : undefined) };
  const diagram = compose(selection, view);
  const { scene, options, figure } = diagram;
  if (format === 'png') options.width ??= pngWidth(diagram);
  return {
    text: format === 'sensei' ? renderSensei(selection, view) : `${renderSvg(scene, options)}\n`,
    game: selection.gameType.id,
    moves: figure?.moves?.join('-') ?? `${scene.moveNumber}`,
    coordinates: options.coordinates !== false,
    suggestedRange: rangeUpTo(record, node),
  };
}
