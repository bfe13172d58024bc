// What the board view needs to draw. Nothing here may import the parser: it would end up in the view's bundle.
export { CELL, Geometry } from '../diagram/geometry';
export type { Hint, Region, SvgOptions } from '../diagram/options';
export { pieceAt, pointLabel } from '../diagram/scene';
export { renderSvg } from '../diagram/svg';
export type { NumberedStone } from '../record/figure';
export type { Scene } from '../record/position';
export { RANGE_FORM, readRange, type View } from '../diagram/view';
