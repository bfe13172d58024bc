import { cursorOf, restOf, shifted } from '../../core/edits/change';
import { BoardEditor } from '../../core/edits/board/board-editor';
import { whyNoBoard } from '../../core/properties/kifu';
import { type BoardParams, type BoardReply, BoardRequest } from '../../protocol/board';
import { leadsTo, standAt, type Step, takeStep } from '../../core/record/line';
import { NONE, ROOT } from '../../core/syntax/tree';
import type { SgfDocument } from '../document';
import type { Feature } from '../server';
import { followPath, placeAt } from './node-path';
import { viewOf } from './view';

/** How many visited lines of play are remembered. */
const TRAIL_LENGTH = 24;

const editors = new WeakMap<SgfDocument, BoardEditor>();

/** The view at an offset, or one step from there. */
function look(document: SgfDocument, params: BoardParams, from: number, step?: Step): BoardReply {
  const { version, moveNumbers } = params;
  const place = document.file.locate(from);
  const { tree } = place.kifu;
  if (place.node === NONE) return { version, offset: from, trail: [], view: whyNoBoard(place.kifu) };
  const visited = params.trail.filter((at) => at >= tree.start && at < tree.end).map((at) => tree.nodeAt(at));
  const start = standAt(tree, place.node, visited);
  const { node, leaf } = step ? takeStep(tree, start, step, visited) : start;
  const offset = step ? restOf(tree, node) : from;
  const trail = [leaf, ...visited.filter((other) => !leadsTo(tree, other, leaf))].slice(0, TRAIL_LENGTH);
  return {
    version,
    offset,
    trail: trail.map((each) => cursorOf(tree, each)),
    view: viewOf(document.file, { ...place, node }, { leaf, offset, moveNumbers }),
  };
}

function answer(document: SgfDocument, params: BoardParams): BoardReply {
  const { intent, offset, version } = params;
  const refuse = (refusal: string): BoardReply => ({ ...look(document, params, offset), refusal });
  if (!intent || intent.type === 'step' || intent.type === 'seek' || intent.type === 'switchLine')
    return look(document, params, offset, intent);
  const current = document.file.locate(offset);
  if (intent.type === 'goTo' || intent.type === 'switchGame') {
    const address = intent.type === 'goTo' ? intent : { game: current.index + intent.by, node: ROOT };
    const target = placeAt(document.file, address);
    return look(document, params, target ? restOf(target.kifu.tree, target.node) : offset);
  }

  const place = intent.at ? followPath(document.file, intent.at) : current;
  if (!place) return refuse('That node is no longer in the text.');
  const editor = editors.get(document) ?? new BoardEditor();
  editors.set(document, editor);
  const result = editor.edit(place.kifu, place.node, intent);
  if ('refusal' in result) {
    const { refusal, at } = result;
    return refuse(at === undefined ? refusal : `Line ${document.positionAt(at).line + 1}: ${refusal}`);
  }
  const { edits } = result;
  const isCurrent = place.index === current.index && place.node === current.node;
  if (edits.length === 0)
    return isCurrent ? look(document, params, result.offset, { type: 'step', by: 0 }) : look(document, params, offset);
  let after = isCurrent ? result.offset : shifted(offset, edits);
  // A cursor at the end of the node stays behind its comment.
  if (
    (intent.type === 'comment' || intent.type === 'appendComment') &&
    isCurrent &&
    offset === place.kifu.tree.nodeEnd(place.node)
  )
    after = shifted(offset + 1, edits) - 1;
  return {
    version,
    offset: after,
    trail: params.trail.map((at) => shifted(at, edits)),
    edits,
  };
}

export const intents: Feature = (server) => {
  server.connection.onRequest(
    BoardRequest,
    server.withDocument((document, params) => (params.version === document.version ? answer(document, params) : null)),
  );
  return {};
};
