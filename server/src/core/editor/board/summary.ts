import { readGameInfo } from '../../properties/info/readers';
import { makeText } from '../../properties/text';
import type { GameRecord } from '../../record/game-record';
import { type GameSummary, summaryOf, titleOf } from '../../record/summary';
import type { NodeId } from '../../syntax/tree';
import type { OpenFile } from '../open-file';
import type { GameEntry } from './types';

/** With the komi and the result as players know them: `KM[375]` is 7.5, and `RE[0]` a draw. */
export function readableSummary(record: GameRecord, through?: NodeId): GameSummary {
  const summary = summaryOf(record, through);
  function respelled(id: string, text: string): string {
    const reading = readGameInfo(record, id, makeText(text))?.reading;
    return reading?.respelling && !reading.lossy ? reading.respelling : text;
  }
  const result = respelled('RE', summary.result);
  return { ...summary, komi: respelled('KM', summary.komi), result: result === '0' ? 'Draw' : result };
}

const summarise = (record: GameRecord): GameSummary | undefined =>
  record.tree.nodeCount > 0 ? readableSummary(record) : undefined;

/** A line of the list of a file's games. */
export function gameEntryOf(file: OpenFile, index: number): GameEntry | undefined {
  const summary = file.derive(index, summarise);
  if (!summary) return undefined;
  const title = titleOf(summary, index);
  const { name, event, date, result } = summary;
  return { title, detail: [name, event, date, result].filter((fact) => fact && fact !== title).join(' · ') };
}
