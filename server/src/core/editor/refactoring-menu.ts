import type { ByteFacts } from '../charset/file';
import { refactor, REFACTORING_NAMES, type RefactoringName, REFACTORINGS } from '../edits/refactorings';
import { opaqueAnalysis } from '../edits/strip';
import { doubtAbout } from '../record/certainty';
import type { GameRecord } from '../record/game-record';
import { type Edit, inFileOrder } from '../syntax/edit';
import { NONE, ROOT } from '../syntax/tree';
import { EditBatch } from './edit-batch';
import type { OpenFile } from './open-file';

export interface MenuRequest {
  offset: number;
  facts?: ByteFacts;
  /** Where to offer the refactorings of the whole game. `if-short` is at its root, or anywhere in a short game. */
  wholeGame: 'never' | 'at-root' | 'if-short' | 'always';
}

/** An item has edits, or the reason why the game cannot be refactored. */
export type MenuItem = { title: string } & ({ edits: () => Edit[] } | { disabled: { reason: string } });

const LONG_GAME = 100_000;

const applicable = (scope: 'game' | 'cursor', record: GameRecord, offset: number): RefactoringName[] =>
  REFACTORING_NAMES.filter((name) => REFACTORINGS[name].scope === scope && REFACTORINGS[name].applies(record, offset));

const survey = (record: GameRecord): { names: RefactoringName[]; hasAnalysis: boolean } => ({
  names: applicable('game', record, record.tree.start),
  hasAnalysis: opaqueAnalysis(record).size > 0,
});

function batched({ tree }: GameRecord, edits: Edit[]): Edit[] {
  const batch = new EditBatch(tree.text, tree);
  for (const edit of edits.toSorted(inFileOrder)) batch.add(edit);
  return batch.edits();
}

export function refactoringMenu(file: OpenFile, { offset, facts, wholeGame }: MenuRequest): MenuItem[] {
  const { index, record, node } = file.locate(offset);
  if (node === NONE) return [];
  const isShort = record.tree.end - record.tree.start < LONG_GAME;
  const offersWhole = { never: false, 'at-root': node === ROOT, 'if-short': node === ROOT || isShort, always: true }[
    wholeGame
  ];
  const whole = offersWhole ? file.derive(index, survey) : undefined;
  const names = [...applicable('cursor', record, offset), ...(whole?.names ?? [])];
  const reason = names.length > 0 ? doubtAbout(record, facts)?.reason : undefined;
  // VS Code's menu shows no reason beside a disabled action, so the title gives it.
  if (reason) return [{ title: `Cannot refactor. ${reason}`, disabled: { reason } }];
  return names.map((name) => {
    const { title, dropsAnalysis } = REFACTORINGS[name];
    return {
      title: dropsAnalysis && whole?.hasAnalysis ? `${title} (drops KaTrain and Lizzie analysis)` : title,
      edits: () => batched(record, refactor(name, record, { facts, offset }).edits),
    };
  });
}
