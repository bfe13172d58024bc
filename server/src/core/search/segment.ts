import { decodeFile } from '../charset/file';
import type { BoardSize } from '../games/point';
import { ID } from '../properties/lookup';
import { type GameRecord, streamRecords } from '../record/game-record';
import { moveNumbers } from '../record/moves';
import { ROOT } from '../syntax/tree';
import { type GameRow, rowOfRecord } from './row';
import { StepWriter } from './steps';

/** The index of a few files. Plain data, which never changes; all but `steps` is JSON. Games count from 0. */
export interface Segment {
  rows: GameRow[];
  /** The Go games, by the size of their board. */
  boards: { size: BoardSize; games: number[] }[];
  steps: Uint16Array;
  /** Where each game's steps start, and one more for the end. */
  starts: number[];
  mainLineEnds: number[];
  /** For a game that has MN, the move number at each node. */
  renumbered: Record<number, number[] | undefined>;
}

function hasMoveNumbers({ tree }: GameRecord): boolean {
  for (let property = 0; property < tree.propertyCount; property++) if (tree.code(property) === ID.MN) return true;
  return false;
}

export class SegmentBuilder {
  private readonly writer = new StepWriter();
  private readonly built: Omit<Segment, 'steps'> = {
    rows: [],
    boards: [],
    starts: [0],
    mainLineEnds: [],
    renumbered: {},
  };

  /** Returns how many games the file has. Throws, and adds nothing, if its bytes cannot be decoded. */
  addFile(file: string, source: string | Uint8Array, encoding?: string): number {
    const text = typeof source === 'string' ? source : decodeFile(source, encoding).text;
    const lineBreak = /\r\n?|\n/g;
    let nextBreak = lineBreak.exec(text);
    let line = 1;
    let count = 0;
    for (const record of streamRecords(text)) {
      if (record.tree.nodeCount === 0) continue;
      for (; nextBreak && nextBreak.index < record.tree.nodeStart(ROOT); nextBreak = lineBreak.exec(text)) line++;
      this.addGame(record, rowOfRecord(record, file, ++count, line));
    }
    return count;
  }

  finish(): Segment {
    return { ...this.built, steps: this.writer.finish() };
  }

  private addGame(record: GameRecord, row: GameRow): void {
    const { rows, boards, starts, mainLineEnds, renumbered } = this.built;
    const go = record.gameType?.id === 'go' ? record.gameType : undefined;
    if (go) {
      const board = boards.find(({ size }) => size.columns === go.size.columns && size.rows === go.size.rows);
      if (board) board.games.push(rows.length);
      else boards.push({ size: go.size, games: [rows.length] });
      if (hasMoveNumbers(record)) renumbered[rows.length] = [...moveNumbers(record)];
    }
    mainLineEnds.push(go ? this.writer.write(record, go) : this.writer.length);
    starts.push(this.writer.length);
    rows.push(row);
  }
}
