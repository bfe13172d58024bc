import { compose, type Diagram, movesAmong, select, type Selection } from '../../core/diagram/compose';
import { isProblem } from '../../core/diagram/crop';
import { Geometry } from '../../core/diagram/geometry';
import { renderSensei } from '../../core/diagram/sensei';
import { renderSvg } from '../../core/diagram/svg';
import { ViewError } from '../../core/diagram/view';
import type { Kifu } from '../../core/properties/kifu';
import { type DiagramParams, DiagramRequest, type DrawnDiagram } from '../../protocol/diagram';
import { figureStart } from '../../core/record/figure';
import { moveNumbers } from '../../core/record/moves';
import { type NodeId, ROOT } from '../../core/syntax/tree';
import type { Feature } from '../server';

/** Two pixels for each SVG unit are sharp in print. A whole number keeps the grid lines evenly spaced. */
function pngWidth({ scene, options }: Diagram): number {
  const { width, height } = new Geometry(scene, options);
  return width * (Math.max(width, height) > 1200 ? 1 : 2);
}

function rangeUpTo(kifu: Kifu, node: NodeId): string {
  const { tree } = kifu;
  const path = tree.pathTo(node);
  const branch = path.findLast((step) => step !== ROOT && tree.firstChild(tree.parent(step)) !== step) ?? ROOT;
  const start = Math.max(branch, figureStart(tree, node));
  const first = movesAmong(kifu, path).find((step) => step >= start);
  return first === undefined ? 'all' : `${moveNumbers(kifu)[first]}-${moveNumbers(kifu)[node]}`;
}

function draw(selection: Selection, node: NodeId, { format, view: given }: DiagramParams): DrawnDiagram {
  const { kifu, game } = selection;
  const view = { ...given, crop: given.crop ?? (isProblem(kifu) ? 'auto' : undefined) };
  const diagram = compose(selection, view);
  const { scene, options, figure } = diagram;
  if (format === 'png') options.width ??= pngWidth(diagram);
  return {
    text: format === 'sensei' ? renderSensei(selection, view) : `${renderSvg(scene, options)}\n`,
    game: game.id,
    moves: figure?.moves?.join('-') ?? `${scene.moveNumber}`,
    coordinates: options.coordinates !== false,
    suggestedRange: rangeUpTo(kifu, node),
  };
}

const diagram: Feature = (server) => {
  server.connection.onRequest(
    DiagramRequest,
    server.withDocument((document, params) => {
      const { kifu, node } = document.locate(params.position);
      try {
        return draw(select(kifu, params.view, node), node, params);
      } catch (error) {
        if (!(error instanceof ViewError)) throw error;
        return { refusal: error.message };
      }
    }),
  );
  return {};
};

export const diagramFeatures: Feature[] = [diagram];
