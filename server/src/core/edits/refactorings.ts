import type { ByteFacts } from '../charset/file';
import type { GameType } from '../games/game-type';
import { type Doubt, doubtAbout } from '../record/certainty';
import type { GameRecord } from '../record/game-record';
import type { Edit } from '../syntax/edit';
import { NONE, type PropertyId } from '../syntax/tree';
import { compressList, expandList } from './point-lists';
import { analysisIn, commentsIn, stripAnalysis, stripComments } from './strip';
import { swapColors } from './swap-colors';
import { SYMMETRIES, type Symmetry, transformGame } from './symmetry';
import { isOutdated, upgradeGame } from './upgrade';
import { deleteVariation, flattenNesting, needlessNesting, promoteVariation } from './variations';

export interface Refactoring {
  title: string;
  /** Whether it works on the whole game, or on the variation or the property at an offset. */
  scope: 'game' | 'cursor';
  /** KaTrain's and Lizzie's analysis cannot follow this change, and is removed. */
  dropsAnalysis?: boolean;
  /** Whether it has something to do. For the whole game, this is much quicker than `edits`. */
  applies(record: GameRecord, offset: number): boolean;
  /** Only for a game whose reading is certain: call `refactor`. */
  edits(record: GameRecord, offset: number): Edit[];
}

const ofGame = (
  title: string,
  applies: (record: GameRecord) => boolean,
  edits: (record: GameRecord) => Edit[],
): Refactoring => ({
  title,
  scope: 'game',
  applies,
  edits,
});

const ofGoGame = (title: string, edits: (record: GameRecord) => Edit[]): Refactoring => ({
  ...ofGame(title, ({ gameType }) => gameType?.id === 'go', edits),
  dropsAnalysis: true,
});

const turning = (title: string, symmetry: Symmetry): Refactoring =>
  ofGoGame(title, (record) => (record.gameType ? transformGame(record, record.gameType, symmetry) : []));

const atCursor = (title: string, edits: Refactoring['edits']): Refactoring => ({
  title,
  scope: 'cursor',
  applies: (record, offset) => edits(record, offset).length > 0,
  edits,
});

const ofList = (
  title: string,
  edits: (record: GameRecord, gameType: GameType, property: PropertyId) => Edit[],
): Refactoring =>
  atCursor(title, (record, offset) => {
    const property = [offset, offset - 1].map((at) => record.tree.propertyAt(at)).find((each) => each !== NONE);
    return record.gameType && property !== undefined ? edits(record, record.gameType, property) : [];
  });

/** By name, in the order of the editor's menu. */
// prettier-ignore
export const REFACTORINGS = {
  'promote-variation': atCursor('Make this variation the main line', (record, at) => promoteVariation(record, record.tree.nodeAt(at))),
  'delete-variation': atCursor('Delete this variation', (record, at) => deleteVariation(record, record.tree.nodeAt(at))),
  'compress-list': ofList('Compress the point list', compressList),
  'expand-list': ofList('Expand the point list', expandList),
  'flatten': ofGame('Flatten needless nesting', ({ tree }) => needlessNesting(tree).length > 0, flattenNesting),
  'upgrade': ofGame('Upgrade the game to FF[4]', isOutdated, upgradeGame),
  'rotate-clockwise': turning('Rotate the game clockwise', SYMMETRIES.clockwise),
  'rotate-anticlockwise': turning('Rotate the game anticlockwise', SYMMETRIES.anticlockwise),
  'rotate-180': turning('Rotate the game by 180°', SYMMETRIES.halfTurn),
  'mirror-left-right': turning('Mirror the game left to right', SYMMETRIES.leftRight),
  'mirror-top-bottom': turning('Mirror the game top to bottom', SYMMETRIES.topBottom),
  'mirror-diagonal': turning('Mirror the game diagonally', SYMMETRIES.diagonal),
  'swap-colors': ofGoGame('Swap colours', swapColors),
  'strip-comments': ofGame('Strip comments', (record) => commentsIn(record).size > 0, stripComments),
  'strip-analysis': ofGame('Strip engine analysis', (record) => analysisIn(record).size > 0, stripAnalysis),
};

export type RefactoringName = keyof typeof REFACTORINGS;
export const REFACTORING_NAMES = Object.keys(REFACTORINGS) as RefactoringName[];

export interface RefactorOptions {
  facts?: ByteFacts;
  /** The cursor; by default in the root. */
  offset?: number;
}

/** A game whose reading is in doubt gets no edits, and the doubt says why. */
export function refactor(
  name: RefactoringName,
  record: GameRecord,
  { facts, offset = record.tree.start }: RefactorOptions = {},
): { edits: Edit[]; doubt?: Doubt } {
  const doubt = doubtAbout(record, facts);
  const { applies, edits } = REFACTORINGS[name];
  return { edits: !doubt && applies(record, offset) ? edits(record, offset) : [], doubt };
}
