import { BoardEditor } from '../../edits/board/board-editor';
import { cursorOf, restOf, shifted } from '../../edits/change';
import { whyNoBoard } from '../../properties/header';
import { NONE, ROOT } from '../../syntax/tree';
import type { OpenFile } from '../open-file';
import { followPath, locateAddress } from './node-path';
import { leadsTo, onLine, type Step, takeStep } from './steps';
import type { BoardAnswer, BoardQuery } from './types';
import { viewOf } from './view';

/** How many visited lines of play are remembered. */
const TRAIL_LENGTH = 24;

const editors = new WeakMap<OpenFile, BoardEditor>();

/** The view at an offset, or one step from there. */
function look(file: OpenFile, query: BoardQuery, from: number, step?: Step): BoardAnswer {
  const { moveNumbers } = query;
  const located = file.locate(from);
  const { tree } = located.record;
  if (located.node === NONE) return { offset: from, trail: [], view: whyNoBoard(located.record) };
  const visited = query.trail.filter((at) => at >= tree.start && at < tree.end).map((at) => tree.nodeAt(at));
  const start = onLine(tree, located.node, visited);
  const { node, leaf } = step ? takeStep(tree, start, step, visited) : start;
  const offset = step ? restOf(tree, node) : from;
  const trail = [leaf, ...visited.filter((other) => !leadsTo(tree, other, leaf))].slice(0, TRAIL_LENGTH);
  return {
    offset,
    trail: trail.map((each) => cursorOf(tree, each)),
    view: viewOf(file, { ...located, node }, { leaf, offset, moveNumbers }),
  };
}

/** Carries out the intent, if there is one. `lineOf` gives the line of an offset, from 1, for messages. */
export function answerBoard(file: OpenFile, query: BoardQuery, lineOf: (offset: number) => number): BoardAnswer {
  const { intent, offset } = query;
  const refuse = (refusal: string): BoardAnswer => ({ ...look(file, query, offset), refusal });
  if (!intent || intent.type === 'step' || intent.type === 'seek' || intent.type === 'switchLine')
    return look(file, query, offset, intent);
  const current = file.locate(offset);
  if (intent.type === 'goTo' || intent.type === 'switchGame') {
    const address = intent.type === 'goTo' ? intent : { game: current.index + intent.by, node: ROOT };
    const target = locateAddress(file, address);
    return look(file, query, target ? restOf(target.record.tree, target.node) : offset);
  }

  const located = intent.at ? followPath(file, intent.at) : current;
  if (!located) return refuse('That node is no longer in the text.');
  const editor = editors.get(file) ?? new BoardEditor();
  editors.set(file, editor);
  const result = editor.edit(located.record, located.node, intent);
  if ('refusal' in result) {
    const { refusal, at } = result;
    return refuse(at === undefined ? refusal : `Line ${lineOf(at)}: ${refusal}`);
  }
  const { edits } = result;
  const isCurrent = located.index === current.index && located.node === current.node;
  if (edits.length === 0)
    return isCurrent ? look(file, query, result.offset, { type: 'step', by: 0 }) : look(file, query, offset);
  let after = isCurrent ? result.offset : shifted(offset, edits);
  // A cursor at the end of the node stays behind its comment.
  if (
    (intent.type === 'comment' || intent.type === 'appendComment') &&
    isCurrent &&
    offset === located.record.tree.nodeEnd(located.node)
  )
    after = shifted(offset + 1, edits) - 1;
  return {
    offset: after,
    trail: query.trail.map((at) => shifted(at, edits)),
    edits,
  };
}
