// What our own hosts need beyond the library of index.ts: offsets and text edits, facts about bytes, and the game loop.
// It is not published, so it may change freely.

export { type Score, scoreOf } from './study/score';

export { applyEdits, type Edit, type Span } from './syntax/edit';

export { encode, sameBytes } from './charset/codec';
export { carryEdits, decodeForEditor, isPlainUtf8, searchMiscounts } from './charset/editor';
export { type ByteFacts, type DecodedFile, decodeFile, encodeFile, encodeTyped, isFallback } from './charset/file';
export { restoreLineEnds, withLineFeeds } from './charset/line-ends';
export {
  type Charset,
  charsetNamed,
  findCharset,
  isKnownCharset,
  LIKELY_CHARSETS,
  listCharsets,
  UTF8,
} from './charset/names';
export { otherPreviews, previewOf, takeSamples } from './charset/previews';

export { packMove } from './games/chess/notation';
export { colorName, type GameType, type Move, PASS } from './games/game-type';
export { handicapPoints } from './games/go/handicap';
export { GoNotation } from './games/go/notation';
export { makeCompactRules } from './games/go/rules';
export { columnOf, cornersOf, MAX_SIDE, type Point, pointAt, rowOf } from './games/point';
export { GO } from './games/registry';

export { readBoardSize } from './properties/header';
export { plural } from './properties/info/reading';
export { describePlace, describeType } from './properties/lookup';
export { readReal } from './properties/scalars';
export { quote } from './properties/text';

export { describeLeftAlone, type LeftAlone } from './record/certainty';
export { streamRecords } from './record/game-record';
export { handicapOf } from './record/moves';
export { positionAt, type Scene, sceneAt } from './record/position';
export { titleOf } from './record/summary';

export type { MarkId } from './edits/board/markup';
export { shifted } from './edits/change';
export { setEveryCharset, setFirstCharset } from './edits/charset';
export {
  checkFormat,
  describeSkipped,
  formatGame,
  formatText,
  obstacleOf,
  type Skipped,
  styleOf,
} from './edits/format';
export { makeDate, newGameText, usualKomi } from './edits/new-game';

export { CODES, isDiagnosticCode, SEVERITIES } from './checks/catalogue';
export { CHARSET_CODES } from './checks/charset/codes';
export { checkGame, checkText, severitiesFor } from './checks/check';
export { capDiagnostics, Collector, MAX_DIAGNOSTICS, type SeverityOverrides } from './checks/collector';
export { type Diagnostic, editsOf } from './checks/diagnostic';
export { repairing, repairText } from './checks/fix';

export { renderAscii } from './diagram/ascii';
export { compose, gameNumbered, sceneOf, select, type Selection } from './diagram/compose';
export { describedBoard } from './diagram/described';
export { drawFence, type FenceDiagnostic } from './diagram/fence';
export { CELL, Geometry } from './diagram/geometry';
export { STYLES } from './diagram/options';
export { pieceAt, pointLabel } from './diagram/scene';
export { renderSensei } from './diagram/sensei';
export { renderSvg } from './diagram/svg';
export { type MoveRange, RANGE_FORM, readRange, ViewError, WIDTH_LIMITS } from './diagram/view';
export { escapeXml } from './diagram/xml';

export { JsonWriter } from './formats/json';

export { filterTest } from './search/filter';
export { matchOf } from './search/hits';
export { type Segment, SegmentBuilder } from './search/segment';
export { type SortKey, sortRows } from './search/sort';

export { judge } from './play/answer';
export { computerFor, type ComputerOptions, type EngineCommands } from './play/computer';
export {
  EngineError,
  type EngineErrorCode,
  type EngineOptions,
  type EngineProcess,
  type StartEngine,
} from './play/engine';
export { komiOf, rulesOf } from './play/game-info';
export { playGame } from './play/loop';
export { playersByName, recordNames } from './play/names';
export { settledResult } from './play/result';
export {
  type Answer,
  type Computer,
  type Display,
  type Player,
  PLAYER_KINDS,
  type Players,
  type Recorder,
} from './play/roles';
export { lastTurnOf, type Turn, turnAt, whyUnplayable } from './play/turn';

export { findGames, type FoundGame, type FoundGames } from './editor/archive/find-games';
export { sortGames } from './editor/archive/order';
export { positionQueryAt, spanOfAddress, titleOfRow } from './editor/archive/places';
export { findRegion } from './editor/archive/region';
export { type Corners, GAME_ORDERS, type GameOrder, type ListQuery, type NextMove } from './editor/archive/types';
export { answerBoard } from './editor/board/answer';
export { graphOf } from './editor/board/graph';
export { locateAddress } from './editor/board/node-path';
export { gameEntryOf } from './editor/board/summary';
export type { GraphWindow } from './editor/board/tree-layout';
export type {
  BoardAnswer,
  BoardCursor,
  BoardPicture,
  BoardQuery,
  BoardView,
  GameEntry,
  GraphNode,
  GraphQuery,
  Intent,
  NodeAddress,
  NodePath,
  PieceMove,
} from './editor/board/types';
export { type Completion, completionAt, type PropertyChoice } from './editor/completion/complete';
export { EditBatch } from './editor/edit-batch';
export { type DiagramFormat, type DrawnDiagram, exportDiagram } from './editor/export-diagram';
export { type Card, markdownOf, plainTextOf } from './editor/hover/card';
export { hoverAt } from './editor/hover/hover';
export { moveHintsIn } from './editor/move-hints';
export { type MoveStatus, moveStatusAt, offsetOfMove } from './editor/move-status';
export { cursorAndTurnAt, NodeTracker } from './editor/node-tracker';
export { type Derivation, type LocatedNode, OpenFile } from './editor/open-file';
export { type MenuRequest, refactoringMenu } from './editor/refactoring-menu';
export { definitionAt, referencesAt } from './editor/references';
export {
  type Fold,
  foldsOf,
  keepLowestRanks,
  type Landmark,
  type Outline,
  outlineOf,
  spansAround,
} from './editor/structure';
