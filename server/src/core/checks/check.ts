import type { ByteFacts } from '../charset/file';
import { CHESS, gameName, GO } from '../games/registry';
import { whyNoBoard } from '../properties/header';
import { ID } from '../properties/lookup';
import { singleValue } from '../properties/node-values';
import { otherGameOf } from '../properties/other-games';
import { doubtAbout } from '../record/certainty';
import { type GameRecord, streamRecords } from '../record/game-record';
import { setProperty } from '../record/property-edits';
import { isConflict, isParenFault } from '../syntax/fault';
import { NONE, ROOT } from '../syntax/tree';
import { checkCharset } from './charset/charset';
import { Collector, type SeverityOverrides } from './collector';
import { Context } from './context';
import { checkHandicap } from './game-info/handicap';
import { checkResult } from './game-info/result';
import { checkNodes } from './nodes';
import { checkPlay } from './play/moves';
import { checkVariations } from './play/variations';
import { type Fix, manualFix, type Report } from './diagnostic';
import { checkSyntax } from './syntax/faults';

export interface CheckOptions {
  facts?: ByteFacts;
  severities?: SeverityOverrides;
  /** Hears how far the check has come, after each game. */
  onProgress?: (offset: number) => void;
}

/** A `.sgfs` file exists to hold many games. */
export const severitiesFor = (fileName: string, severities: SeverityOverrides = {}): SeverityOverrides =>
  /\.sgfs$/i.test(fileName) ? { ...severities, 'several-games': 'off' } : severities;

function checkGameAsWhole({ tree, record, report }: Context): void {
  if (tree.start === 0 && tree.end < tree.text.length) {
    const { end } = tree.variationSpan(0);
    report('several-games', { start: end - 1, end }, () => ({
      message: 'More games follow this one; some programs show only the first.',
    }));
  }
  const { gameCode, gameType, boardSize } = record;
  const other = gameType ? undefined : otherGameOf(tree);
  if (other) {
    const declare = (type: number): Fix =>
      manualFix(`Add GM[${type}], for ${gameName(type)}`, setProperty(tree, ROOT, 'GM', `${type}`));
    report('missing-game-type', other, () => ({
      message: `This seems to be ${other.name}, but with no GM other programs will read it as Go.`,
      fixes: [other.gameCode, GO].map(declare),
    }));
  }
  if (
    gameCode === CHESS &&
    !gameType &&
    typeof boardSize !== 'string' &&
    boardSize.columns === 8 &&
    boardSize.rows === 8
  ) {
    report('unknown-notation', tree.propertySpan(tree.find(ROOT, ID.GM)), () => ({ message: whyNoBoard(record) }));
  }
}

/** A check judges only its own fix. In a game whose reading is in doubt, no fix is safe. */
function withSafetyOfGame(record: GameRecord, facts: ByteFacts | undefined, report: Report): Report {
  let isCertain: boolean | undefined;
  return (code, span, describe) =>
    report(code, span, () => {
      const details = describe();
      for (const fix of details.fixes ?? []) fix.safe &&= isCertain ??= !doubtAbout(record, facts);
      return details;
    });
}

export function checkGame(record: GameRecord, facts: ByteFacts | undefined, reportAsItIs: Report): void {
  const report = withSafetyOfGame(record, facts, reportAsItIs);
  checkSyntax(record.tree, report);
  // The fix of any other diagnostic could join the two sides of a conflict.
  if (record.tree.nodeCount === 0 || record.tree.faults.some(isConflict)) return;
  const context = new Context(record, report);
  checkGameAsWhole(context);
  checkNodes(context);
  const { gameType, tree } = record;
  const label = singleValue(tree, ROOT, ID.CA);
  if (label === NONE || !context.hasLostBracket || !tree.raw(label).includes('[')) checkCharset(record, facts, report);
  // While a move is missing or a variation may hang on the wrong node, good moves would be blamed.
  if (!gameType || context.hasLostBracket || tree.faults.some((fault) => fault.guess && isParenFault(fault))) return;
  if (gameType.id === 'go') {
    checkHandicap(context, gameType);
    checkResult(context);
  }
  checkVariations(context, gameType);
  checkPlay(context, gameType);
  context.dirty.finish();
}

/** Checks a whole file, one game at a time. */
export function checkText(
  text: string,
  { facts, severities, onProgress }: CheckOptions = {},
  limit?: number,
): Collector {
  const collector = new Collector(severities, limit);
  for (const record of streamRecords(text)) {
    checkGame(record, facts, collector.report);
    onProgress?.(record.tree.end);
  }
  return collector;
}
