import { decodeFile } from '../charset/file';
import type { BoardSize } from '../games/point';
import { ID } from '../properties/lookup';
import { type GameRecord, streamRecords } from '../record/game-record';
import { moveNumbers } from '../record/moves';
import { ROOT } from '../syntax/tree';
import { type GameRow, rowOfRecord, winnerOf } from './row';
import { StepWriter } from './steps';

/** A search takes a segment at a time, so this bounds both its memory and the time between its pauses. */
export const SEGMENT_GAMES = 512;

/** The index of some games, which count from 0. Plain data, which never changes; all but `steps` is JSON. */
export interface Segment {
  rows: GameRow[];
  /** The Go games, by the size of their board. */
  boards: { size: BoardSize; games: number[] }[];
  /** Segments that were built together share this. */
  steps: Uint16Array;
  /** Where each game's steps start, and one more for the end. */
  starts: number[];
  mainLineEnds: number[];
  /** `B`, `W` or `-` for each game. The rows have that too, but lie all over the memory. */
  winners: string;
  /** For a game that has MN, the move number at each node. */
  renumbered: Record<number, number[] | undefined>;
}

function hasMoveNumbers({ tree }: GameRecord): boolean {
  for (let property = 0; property < tree.propertyCount; property++) if (tree.code(property) === ID.MN) return true;
  return false;
}

interface IndexedGame {
  row: GameRow;
  /** Only for Go. */
  size: BoardSize | undefined;
  start: number;
  mainLineEnd: number;
  end: number;
  moveNumbers: number[] | undefined;
}

function segmentOf(games: IndexedGame[], steps: Uint16Array): Segment {
  const boards: Segment['boards'] = [];
  const renumbered: Segment['renumbered'] = {};
  games.forEach(({ size, moveNumbers }, game) => {
    if (!size) return;
    const board = boards.find((each) => each.size.columns === size.columns && each.size.rows === size.rows);
    if (board) board.games.push(game);
    else boards.push({ size, games: [game] });
    if (moveNumbers) renumbered[game] = moveNumbers;
  });
  return {
    rows: games.map(({ row }) => row),
    boards,
    steps,
    starts: [games[0].start, ...games.map(({ end }) => end)],
    mainLineEnds: games.map(({ mainLineEnd }) => mainLineEnd),
    winners: games.map(({ row }) => winnerOf(row) ?? '-').join(''),
    renumbered,
  };
}

export class SegmentBuilder {
  private readonly writer = new StepWriter();
  private readonly games: IndexedGame[] = [];

  /** Returns how many games the file has. If it throws, it has added nothing. */
  addFile(file: string, source: string | Uint8Array, encoding?: string): number {
    const { writer, games } = this;
    const [stepsBefore, gamesBefore] = [writer.length, games.length];
    try {
      const text = typeof source === 'string' ? source : decodeFile(source, encoding).text;
      writer.allowFor(text);
      this.addGames(file, text);
      return games.length - gamesBefore;
    } catch (error) {
      [writer.length, games.length] = [stepsBefore, gamesBefore];
      throw error;
    }
  }

  finish(): Segment[] {
    const steps = this.writer.finish();
    return Array.from({ length: Math.ceil(this.games.length / SEGMENT_GAMES) }, (_, index) =>
      segmentOf(this.games.slice(index * SEGMENT_GAMES, (index + 1) * SEGMENT_GAMES), steps),
    );
  }

  private addGames(file: string, text: string): void {
    const { writer } = this;
    const lineBreak = /\r\n?|\n/g;
    let nextBreak = lineBreak.exec(text);
    let line = 1;
    let number = 0;
    for (const record of streamRecords(text)) {
      if (record.tree.nodeCount === 0) continue;
      for (; nextBreak && nextBreak.index < record.tree.nodeStart(ROOT); nextBreak = lineBreak.exec(text)) line++;
      const go = record.gameType?.id === 'go' ? record.gameType : undefined;
      const start = writer.length;
      const mainLineEnd = go ? writer.write(record, go) : start;
      this.games.push({
        row: rowOfRecord(record, file, ++number, line),
        size: go?.size,
        start,
        mainLineEnd,
        end: writer.length,
        moveNumbers: hasMoveNumbers(record) ? [...moveNumbers(record)] : undefined,
      });
    }
  }
}
