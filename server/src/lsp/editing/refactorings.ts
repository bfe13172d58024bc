import { CodeActionKind, CodeActionTriggerKind } from 'vscode-languageserver';
import { compressList, expandList } from '../../core/edits/point-lists';
import { analysisIn, commentsIn, opaqueAnalysis, stripAnalysis, stripComments } from '../../core/edits/strip';
import { swapColors } from '../../core/edits/swap-colors';
import { SYMMETRIES, transformGame } from '../../core/edits/symmetry';
import { isOutdated, upgradeGame } from '../../core/edits/upgrade';
import { deleteVariation, flattenNesting, needlessNesting, promoteVariation } from '../../core/edits/variations';
import type { Kifu } from '../../core/properties/kifu';
import { type Edit, inFileOrder } from '../../core/syntax/edit';
import { NONE, type NodeId, ROOT } from '../../core/syntax/tree';
import type { Feature } from '../server';
import { EditBatch } from './edit-batch';

type Refactoring = [title: string, edits: () => Edit[]];

/** A client that cannot resolve actions gets the edits of them all. Past this length, that takes a cursor in the root. */
const LONG_GAME = 100_000;

const SYMMETRY_TITLES: Record<keyof typeof SYMMETRIES, string> = {
  clockwise: 'Rotate the game clockwise',
  anticlockwise: 'Rotate the game anticlockwise',
  halfTurn: 'Rotate the game by 180°',
  leftRight: 'Mirror the game left to right',
  topBottom: 'Mirror the game top to bottom',
  diagonal: 'Mirror the game diagonally',
};

/** These are quick, so each is offered just when it has edits. */
function atCursor(kifu: Kifu, node: NodeId, offset: number): Refactoring[] {
  const { tree, game } = kifu;
  const found: [string, Edit[]][] = [
    ['Make this variation the main line', promoteVariation(kifu, node)],
    ['Delete this variation', deleteVariation(kifu, node)],
  ];
  const property = [tree.propertyAt(offset), tree.propertyAt(offset - 1)].find((each) => each !== NONE);
  if (game && property !== undefined) {
    found.push(['Compress the point list', compressList(kifu, game, property)]);
    found.push(['Expand the point list', expandList(kifu, game, property)]);
  }
  return found.filter(([, edits]) => edits.length > 0).map(([title, edits]) => [title, () => edits]);
}

const survey = (kifu: Kifu): Record<'nesting' | 'outdated' | 'comments' | 'analysis' | 'opaque', boolean> => ({
  nesting: needlessNesting(kifu.tree).length > 0,
  outdated: isOutdated(kifu),
  comments: commentsIn(kifu).size > 0,
  analysis: analysisIn(kifu).size > 0,
  opaque: opaqueAnalysis(kifu).size > 0,
});

function ofWholeGame(kifu: Kifu, has: ReturnType<typeof survey>): Refactoring[] {
  const { game } = kifu;
  const found: Refactoring[] = [];
  if (has.nesting) found.push(['Flatten needless nesting', () => flattenNesting(kifu)]);
  if (has.outdated) found.push(['Upgrade the game to FF[4]', () => upgradeGame(kifu)]);
  if (game?.id === 'go') {
    const caveat = has.opaque ? ' (drops KaTrain and Lizzie analysis)' : '';
    for (const name of Object.keys(SYMMETRIES) as (keyof typeof SYMMETRIES)[])
      found.push([SYMMETRY_TITLES[name] + caveat, () => transformGame(kifu, game, SYMMETRIES[name])]);
    found.push([`Swap colours${caveat}`, () => swapColors(kifu)]);
  }
  if (has.comments) found.push(['Strip comments', () => stripComments(kifu)]);
  if (has.analysis) found.push(['Strip engine analysis', () => stripAnalysis(kifu)]);
  return found;
}

function batched({ tree }: Kifu, edits: Edit[]): Edit[] {
  const batch = new EditBatch(tree.text, tree);
  for (const edit of edits.toSorted(inFileOrder)) batch.add(edit);
  return batch.edits();
}

export const refactorings: Feature = (server) => {
  const canResolve = server.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  server.actionProviders.push(({ file }, { start }, { only, triggerKind, diagnostics }) => {
    if (only && !only.some((kind) => kind.startsWith(CodeActionKind.Refactor))) return [];
    const { index, kifu, node } = file.locate(start);
    if (node === NONE) return [];
    // Editors ask at every move of the cursor. A light bulb on every line would say nothing.
    const isAsked = triggerKind !== CodeActionTriggerKind.Automatic;
    const isAffordable = canResolve || kifu.tree.end - kifu.tree.start < LONG_GAME;
    // On a problem, its fixes should not drown among these.
    const isWanted = only !== undefined || diagnostics.length === 0;
    const whole =
      isWanted && (node === ROOT || (isAsked && isAffordable)) ? ofWholeGame(kifu, file.analyse(index, survey)) : [];
    return [...atCursor(kifu, node, start), ...whole].map(([title, edits]) => ({
      title,
      kind: CodeActionKind.RefactorRewrite,
      edits: () => batched(kifu, edits()),
    }));
  });
  return {};
};
