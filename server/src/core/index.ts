// The library `sgf-tools`. docs/library.md is its manual.
export type { DiagnosticCode, Severity } from './checks/catalogue';
export { toSvg, toText } from './diagram/draw';
export type { View } from './diagram/view';
export type { NewGame } from './edits/new-game';
export type { RefactoringName } from './edits/refactorings';
export { SgfError, type SgfErrorCode } from './error';
export type { Color } from './games/game-type';
export { GoBoard, type GoGroup } from './games/go/board';
export { makeRuleSet, readRuleSet, RULE_SETS, type RuleSet } from './games/go/rules';
export type { MoveInput, PointInput } from './games/input';
export type { BoardSize } from './games/point';
export type { DecodedMove as Move, DecodedPoint as Point } from './properties/decoder';
export type { Rank } from './properties/info/go';
export type { Result } from './properties/info/result';
export type { InputOf, KnownIdentifier, ValueOf } from './properties/value-types';
export type { GameInfo, GameInfoInput, Player } from './record/game-info';
export { GameRecord } from './record/game-record';
export { Node, type Setup } from './record/node';
export type { Position } from './record/position';
export type { Continuation } from './search/continuations';
export type { GameFilter } from './search/filter';
export { GameIndex } from './search/game-index';
export type { Hit, Match } from './search/hits';
export { type Pattern, patternOf } from './search/pattern';
export { makePattern, parsePattern } from './search/pattern-text';
export type { GameRow } from './search/row';
export type { SearchOptions, SearchResult } from './search/search';
export {
  createFile,
  type FileDiagnostic as Diagnostic,
  parse,
  type ParseOptions,
  type Rewritten,
  SgfFile,
} from './sgf-file';
export { type Count, type CountOptions, countPosition } from './study/count';
export type { Sum } from './study/sum';
