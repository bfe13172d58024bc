export { makeDate, newGameText, usualKomi } from '../edits/new-game';
export { handicapPoints } from '../games/go/handicap';
export type { BoardSize } from '../games/point';
export { GO } from '../games/registry';
export { readBoardSize } from '../properties/kifu';
export { readReal } from '../properties/scalars';
