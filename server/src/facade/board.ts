// What the board panel needs besides the renderer. Nothing here may import the parser: it would end up in their bundles.
export { shifted } from '../edits/change';
export { packMove } from '../games/chess/notation';
export { colorName, PASS } from '../games/game';
export { GoNotation } from '../games/go/notation';
export { columnOf, pointAt, rowOf } from '../games/point';
