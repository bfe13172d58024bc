import { checkFields, wrongValue } from '../error';
import { Node } from '../record/node';
import { renderAscii } from './ascii';
import { compose, type Diagram, select } from './compose';
import { STYLES } from './options';
import { renderSvg } from './svg';
import { type View, WIDTH_LIMITS } from './view';

/** The command line and Markdown check their options as they read them; a script can pass anything. */
function checkView(view: View): void {
  checkFields(view, ['move', 'range', 'figure', 'crop', 'style', 'coordinates', 'width']);
  const { range, crop, style, width } = view;
  const { least, most } = WIDTH_LIMITS;
  if (range !== undefined) checkFields(range, ['from', 'to']);
  if (crop !== undefined && typeof crop !== 'string') throw wrongValue('a crop such as "auto" or "A19:K10"', crop);
  if (style !== undefined && !STYLES.includes(style)) throw wrongValue(`a style out of ${STYLES.join(', ')}`, style);
  if (width !== undefined && !(Number.isFinite(width) && width >= least && width <= most))
    throw wrongValue(`a width from ${least} to ${most}`, width);
}

function diagramOf(node: Node, view: View): Diagram {
  if (!(node instanceof Node)) throw wrongValue('a node, such as game.root', node);
  checkView(view);
  const { game, id } = node.parsed();
  return compose(select(game, view, id), view);
}

/** A standalone picture of the position after the node, or of what the view picks on the line through it. */
export function toSvg(node: Node, view: View = {}): string {
  const { scene, options } = diagramOf(node, view);
  return renderSvg(scene, options);
}

/** The same as a text diagram. */
export function toText(node: Node, view: View = {}): string {
  const { scene, options } = diagramOf(node, view);
  return renderAscii(scene, options);
}
