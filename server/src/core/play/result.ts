import { type Change, cursorOf } from '../edits/change';
import { type Color, colorName, opponent, PASS } from '../games/game-type';
import { readResult } from '../properties/info/result';
import { ID } from '../properties/lookup';
import { commentOf, singleValue } from '../properties/node-values';
import { quote } from '../properties/text';
import { addProperty } from '../record/property-edits';
import { countAt } from '../study/count';
import { type Edit, insert } from '../syntax/edit';
import { NONE, ROOT } from '../syntax/tree';
import { infoOf, setInfo } from './game-info';
import type { Computer } from './roles';
import type { Turn } from './turn';

export interface Ending {
  /** As RE has it. */
  result: string;
  message: string;
}

const DRAW = '0';
const UNKNOWN = '?';

const ending = (result: string, how: string): Ending => ({ result, message: `${how} (${result}).` });

export const resignationOf = (loser: Color): Ending =>
  ending(`${opponent(loser)}+R`, `${colorName(loser)} resigns; ${colorName(opponent(loser))} wins`);

export function endingByRules({ board, color }: Turn): Ending | undefined {
  const outcome = board.outcome?.(color);
  if (!outcome) return undefined;
  const { winner, reason } = outcome;
  return winner ? ending(`${winner}+`, `${colorName(winner)} wins by ${reason}`) : ending(DRAW, `A draw by ${reason}`);
}

export const endedByPasses = ({ moves }: Turn): boolean =>
  moves.length >= 2 && moves.slice(-2).every(({ move }) => move === PASS);

/** Without an engine, the count is our own. An engine that fails only leaves the result unknown, as the game is over anyway. */
export async function scoredEnding(turn: Turn, computer: Computer, signal: AbortSignal): Promise<Ending> {
  try {
    const answer = (await computer.score?.(turn, signal)) ?? countAt(turn.record, turn.node, (point) => point).result;
    const score = /^(?:([BW])\+)?(\d{1,6}(?:\.\d{1,6})?)$/.exec(answer.toUpperCase());
    if (score && Number(score[2]) === 0) return ending(DRAW, 'Both sides passed: a draw');
    if (!score?.[1]) throw new Error(`The engine gave ${quote(answer)} as the score.`);
    const result = `${score[1]}+${Number(score[2])}`;
    return ending(result, `Both sides passed: ${readResult(result)?.meaning}`);
  } catch (error) {
    signal.throwIfAborted();
    return { result: UNKNOWN, message: `Both sides passed, but the game is not scored. ${(error as Error).message}` };
  }
}

/** The text of RE, unless it leaves the game open. */
export function settledResult(turn: Turn): string | undefined {
  const result = infoOf(turn, ID.RE);
  return ['', UNKNOWN, 'Void'].includes(result) ? undefined : result;
}

/** RE describes the main line, and a result that it has is never replaced. Any other result goes in a comment. */
function resultEdits(turn: Turn, result: string): Edit[] {
  const { record, node } = turn;
  const { tree } = record;
  const settled = settledResult(turn);
  if (node === tree.lineEnd(ROOT) && (settled === undefined || settled === result)) return setInfo(turn, 'RE', result);
  const remark = `Result: ${result}`;
  if (result === UNKNOWN || commentOf(tree, node).includes(remark)) return [];
  const comment = singleValue(tree, node, ID.C);
  if (comment === NONE) return [addProperty(tree, node, `C[${remark}]`)];
  return [insert(tree.valueEnd(comment), tree.raw(comment) === '' ? remark : ` ${remark}`)];
}

export const recordResult = (turn: Turn, result: string): Change => ({
  edits: resultEdits(turn, result),
  offset: cursorOf(turn.record.tree, turn.node),
});
