// What the board view needs to draw. Nothing here may import the parser: it would end up in the view's bundle.
export { CELL, Geometry } from '../core/diagram/geometry';
export type { Hint, Region, SvgOptions } from '../core/diagram/options';
export { pieceAt, pointLabel } from '../core/diagram/scene';
export { renderSvg } from '../core/diagram/svg';
export type { NumberedStone } from '../core/record/figure';
export type { Scene } from '../core/record/position';
export { RANGE_FORM, readRange, type View } from '../core/diagram/view';
