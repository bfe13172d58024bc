import type { Node } from '../record/node';
import { renderAscii } from './ascii';
import { compose, type Diagram, select } from './compose';
import { renderSvg } from './svg';
import type { View } from './view';

function diagramOf(node: Node, view: View): Diagram {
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
