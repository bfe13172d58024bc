export { makeDate, newGameText, usualKomi } from '../core/edits/new-game';
export { handicapPoints } from '../core/games/go/handicap';
export type { BoardSize } from '../core/games/point';
export { GO } from '../core/games/registry';
export { readBoardSize } from '../core/properties/kifu';
export { readReal } from '../core/properties/scalars';
