import { CodeActionKind, CodeActionTriggerKind } from 'vscode-languageserver';
import { refactor, REFACTORING_NAMES, type RefactoringName, REFACTORINGS } from '../../core/edits/refactorings';
import { opaqueAnalysis } from '../../core/edits/strip';
import type { Kifu } from '../../core/properties/kifu';
import { doubtAbout } from '../../core/record/certainty';
import { type Edit, inFileOrder } from '../../core/syntax/edit';
import { NONE, ROOT } from '../../core/syntax/tree';
import { wantsKind } from '../code-actions';
import type { Feature } from '../server';
import { EditBatch } from './edit-batch';

/** A client that cannot resolve actions gets the edits of them all. Past this length, that takes a cursor in the root. */
const LONG_GAME = 100_000;

const applicable = (scope: 'game' | 'cursor', kifu: Kifu, offset: number): RefactoringName[] =>
  REFACTORING_NAMES.filter((name) => REFACTORINGS[name].scope === scope && REFACTORINGS[name].applies(kifu, offset));

const survey = (kifu: Kifu): { names: RefactoringName[]; hasAnalysis: boolean } => ({
  names: applicable('game', kifu, kifu.tree.start),
  hasAnalysis: opaqueAnalysis(kifu).size > 0,
});

function batched({ tree }: Kifu, edits: Edit[]): Edit[] {
  const batch = new EditBatch(tree.text, tree);
  for (const edit of edits.toSorted(inFileOrder)) batch.add(edit);
  return batch.edits();
}

export const refactorings: Feature = (server) => {
  const canResolve = server.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  server.actionProviders.push(({ file, facts }, { start: offset }, { only, triggerKind, diagnostics }) => {
    const kind = CodeActionKind.RefactorRewrite;
    if (!wantsKind(only, kind)) return [];
    const { index, kifu, node } = file.locate(offset);
    if (node === NONE) return [];
    // Editors ask at every move of the cursor. A light bulb on every line would say nothing.
    const isAsked = triggerKind !== CodeActionTriggerKind.Automatic;
    const isAffordable = canResolve || kifu.tree.end - kifu.tree.start < LONG_GAME;
    // On a problem, its fixes should not drown among these.
    const isWanted = only !== undefined || diagnostics.length === 0;
    const whole = isWanted && (node === ROOT || (isAsked && isAffordable)) ? file.analyse(index, survey) : undefined;
    const names = [...applicable('cursor', kifu, offset), ...(whole?.names ?? [])];
    const doubt = names.length > 0 ? doubtAbout(kifu, facts) : undefined;
    // VS Code's menu shows no reason beside a disabled action, so the title gives it.
    if (doubt) return [{ title: `Cannot refactor. ${doubt.reason}`, kind, disabled: { reason: doubt.reason } }];
    return names.map((name) => {
      const { title, dropsAnalysis } = REFACTORINGS[name];
      return {
        title: dropsAnalysis && whole?.hasAnalysis ? `${title} (drops KaTrain and Lizzie analysis)` : title,
        kind,
        edits: () => batched(kifu, refactor(name, kifu, { facts, offset }).edits),
      };
    });
  });
  return {};
};
