import type { ByteFacts } from '../charset/file';
import type { Game } from '../games/game';
import type { Kifu } from '../properties/kifu';
import { type Doubt, doubtAbout } from '../record/certainty';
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
  applies(kifu: Kifu, offset: number): boolean;
  /** Only for a game whose reading is certain: call `refactor`. */
  edits(kifu: Kifu, offset: number): Edit[];
}

const ofGame = (title: string, applies: (kifu: Kifu) => boolean, edits: (kifu: Kifu) => Edit[]): Refactoring => ({
  title,
  scope: 'game',
  applies,
  edits,
});

const ofGoGame = (title: string, edits: (kifu: Kifu) => Edit[]): Refactoring => ({
  ...ofGame(title, ({ game }) => game?.id === 'go', edits),
  dropsAnalysis: true,
});

const turning = (title: string, symmetry: Symmetry): Refactoring =>
  ofGoGame(title, (kifu) => (kifu.game ? transformGame(kifu, kifu.game, symmetry) : []));

const atCursor = (title: string, edits: Refactoring['edits']): Refactoring => ({
  title,
  scope: 'cursor',
  applies: (kifu, offset) => edits(kifu, offset).length > 0,
  edits,
});

const ofList = (title: string, edits: (kifu: Kifu, game: Game, property: PropertyId) => Edit[]): Refactoring =>
  atCursor(title, (kifu, offset) => {
    const property = [offset, offset - 1].map((at) => kifu.tree.propertyAt(at)).find((each) => each !== NONE);
    return kifu.game && property !== undefined ? edits(kifu, kifu.game, property) : [];
  });

/** By name, in the order of the editor's menu. */
// prettier-ignore
export const REFACTORINGS = {
  'promote-variation': atCursor('Make this variation the main line', (kifu, at) => promoteVariation(kifu, kifu.tree.nodeAt(at))),
  'delete-variation': atCursor('Delete this variation', (kifu, at) => deleteVariation(kifu, kifu.tree.nodeAt(at))),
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
  'strip-comments': ofGame('Strip comments', (kifu) => commentsIn(kifu).size > 0, stripComments),
  'strip-analysis': ofGame('Strip engine analysis', (kifu) => analysisIn(kifu).size > 0, stripAnalysis),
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
  kifu: Kifu,
  { facts, offset = kifu.tree.start }: RefactorOptions = {},
): { edits: Edit[]; doubt?: Doubt } {
  const doubt = doubtAbout(kifu, facts);
  const { applies, edits } = REFACTORINGS[name];
  return { edits: !doubt && applies(kifu, offset) ? edits(kifu, offset) : [], doubt };
}
