import type { ByteFacts } from '../charset/file';
import { setProperty } from '../record/property-edits';
import { CHESS, gameName, GO } from '../games/registry';
import { type Kifu, singleValue, whyNoBoard } from '../properties/kifu';
import { doubtAbout } from '../record/certainty';
import { streamKifus } from '../record/parse';
import { ID } from '../properties/lookup';
import { otherGameOf } from '../properties/other-games';
import { isConflict, isParenFault } from '../syntax/fault';
import { NONE, ROOT } from '../syntax/tree';
import { checkCharset } from './charset/charset';
import { Collector, type SeverityOverrides } from './collector';
import { Context } from './context';
import { checkHandicap } from './game-info/handicap';
import { checkNodes } from './nodes';
import { checkPlay } from './play/moves';
import { type Fix, manualFix, type Report } from './problem';
import { checkSyntax } from './syntax/faults';
import { checkVariations } from './play/variations';

export interface CheckOptions {
  facts?: ByteFacts;
  severities?: SeverityOverrides;
  /** Hears how far the check has come, after each game. */
  onProgress?: (offset: number) => void;
}

/** A `.sgfs` file exists to hold many games. */
export const severitiesFor = (fileName: string, severities: SeverityOverrides = {}): SeverityOverrides =>
  /\.sgfs$/i.test(fileName) ? { ...severities, 'several-games': 'off' } : severities;

function checkGameAsWhole({ tree, kifu, report }: Context): void {
  if (tree.start === 0 && tree.end < tree.text.length) {
    const { end } = tree.variationSpan(0);
    report('several-games', { start: end - 1, end }, () => ({
      message: 'More games follow this one; some programs show only the first.',
    }));
  }
  const { gameType, game, boardSize } = kifu;
  const other = game ? undefined : otherGameOf(tree);
  if (other) {
    const declare = (type: number): Fix =>
      manualFix(`Add GM[${type}], for ${gameName(type)}`, setProperty(tree, ROOT, 'GM', `${type}`));
    report('missing-game-type', other, () => ({
      message: `This seems to be ${other.name}, but with no GM other programs will read it as Go.`,
      fixes: [other.gameType, GO].map(declare),
    }));
  }
  if (gameType === CHESS && !game && typeof boardSize !== 'string' && boardSize.columns === 8 && boardSize.rows === 8) {
    report('unknown-notation', tree.propertySpan(tree.find(ROOT, ID.GM)), () => ({ message: whyNoBoard(kifu) }));
  }
}

/** A check judges only its own fix. In a game whose reading is in doubt, no fix is safe. */
function withSafetyOfGame(kifu: Kifu, facts: ByteFacts | undefined, report: Report): Report {
  let isCertain: boolean | undefined;
  return (code, span, describe) =>
    report(code, span, () => {
      const details = describe();
      for (const fix of details.fixes ?? []) fix.safe &&= isCertain ??= !doubtAbout(kifu, facts);
      return details;
    });
}

export function checkGame(kifu: Kifu, facts: ByteFacts | undefined, reportAsItIs: Report): void {
  const report = withSafetyOfGame(kifu, facts, reportAsItIs);
  checkSyntax(kifu.tree, report);
  // The fix of any other problem could join the two sides of a conflict.
  if (kifu.tree.nodeCount === 0 || kifu.tree.faults.some(isConflict)) return;
  const context = new Context(kifu, report);
  checkGameAsWhole(context);
  checkNodes(context);
  const { game, tree } = kifu;
  const label = singleValue(tree, ROOT, ID.CA);
  if (label === NONE || !context.hasLostBracket || !tree.raw(label).includes('[')) checkCharset(kifu, facts, report);
  // While a move is missing or a variation may hang on the wrong node, good moves would be blamed.
  if (!game || context.hasLostBracket || tree.faults.some((fault) => fault.guess && isParenFault(fault))) return;
  if (game.id === 'go') checkHandicap(context, game);
  checkVariations(context, game);
  checkPlay(context, game);
  context.dirty.finish();
}

/** Checks a whole file, one game at a time. */
export function checkText(
  text: string,
  { facts, severities, onProgress }: CheckOptions = {},
  limit?: number,
): Collector {
  const collector = new Collector(severities, limit);
  for (const kifu of streamKifus(text)) {
    checkGame(kifu, facts, collector.report);
    onProgress?.(kifu.tree.end);
  }
  return collector;
}
