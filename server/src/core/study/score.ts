import { makeResult } from '../properties/info/result';
import { gameInfoOf } from '../record/game-info';
import type { GameRecord } from '../record/game-record';
import { ROOT } from '../syntax/tree';
import { type Count, countAt, goTypeOf } from './count';

/** The count at the end of the main line, beside what the record says. Points are in SGF's letters. */
export interface Score extends Count {
  /** RE in its standard form; null if it is absent or has no reading. */
  recorded: string | null;
  /** `lead` less the recorded lead; null unless RE gives a margin or a draw. */
  difference: number | null;
}

export function scoreOf(record: GameRecord): Score {
  const gameType = goTypeOf(record);
  const count = countAt(record, record.tree.lineEnd(ROOT), (point) => gameType.makePoint(point));
  const { result } = gameInfoOf(record);
  const recordedLead =
    result?.by === 'points' ? (result.winner === 'B' ? 1 : -1) * result.margin : result?.by === 'draw' ? 0 : undefined;
  return {
    ...count,
    recorded: result ? makeResult(result) : null,
    difference: recordedLead === undefined ? null : Number((count.lead - recordedLead).toFixed(6)),
  };
}
