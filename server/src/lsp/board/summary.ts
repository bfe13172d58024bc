import { readGameInfo } from '../../core/properties/info/readers';
import type { Kifu } from '../../core/properties/kifu';
import { makeText } from '../../core/properties/text';
import { type GameSummary, summaryOf } from '../../core/record/summary';
import type { NodeId } from '../../core/syntax/tree';

/** With the komi and the result as players know them: `KM[375]` is 7.5, and `RE[0]` a draw. */
export function readableSummary(kifu: Kifu, through?: NodeId): GameSummary {
  const summary = summaryOf(kifu, through);
  function respelled(id: string, text: string): string {
    const reading = readGameInfo(kifu, id, makeText(text))?.reading;
    return reading?.respelling && !reading.lossy ? reading.respelling : text;
  }
  const result = respelled('RE', summary.result);
  return { ...summary, komi: respelled('KM', summary.komi), result: result === '0' ? 'Draw' : result };
}
