// What the board panel needs besides the renderer. Nothing here may import the parser: it would end up in their bundles.
export { shifted } from '../core/edits/change';
export { packMove } from '../core/games/chess/notation';
export { colorName, PASS } from '../core/games/game';
export { GoNotation } from '../core/games/go/notation';
export { columnOf, pointAt, rowOf } from '../core/games/point';
