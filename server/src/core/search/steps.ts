// The index keeps a game as the steps that change its board, in file order, so that a search needs no rules of Go.
import { SgfError } from '../error';
import { type Color, type GameType, PASS } from '../games/game-type';
import { Cell } from '../games/go/grid';
import { ReplayBoard } from '../games/go/replay-board';
import { type Point, POINT_LIMIT } from '../games/point';
import { isAlternative } from '../record/branches';
import type { GameRecord } from '../record/game-record';
import { moveOf } from '../record/moves';
import { applySetup } from '../record/replay';
import { NONE, ROOT } from '../syntax/tree';

/** 16 bits: a point, then a kind and its flags. */
export type Step = number;
/** The low bits, which hold the kind and its flags. Enums are inlined, where a constant would be looked up. */
export const enum Tag {
  Bits = 4,
  Mask = 15,
  /** A flag of `Remove`, `Add` and `Move`. */
  White = 1,
  /** A flag of `Add` and `Move`: the stone stays until the main line ends. */
  Stays = 2,
}

/** A node is any number of `Add` and `Remove`, and ends with `Move` or `NoMove`. A pass is a `Move` on no point. */
export const enum Kind {
  /** Where lines fork, as on a `Board`. */
  Save = 0,
  Restore = 1,
  Remove = 2,
  Add = 4,
  NoMove = 8,
  Move = 12,
}

export const pointOfStep = (step: Step): Point => step >> Tag.Bits;
export const isMove = (step: Step): boolean => (step & Tag.Mask) >= Kind.Move;
export const isRemoval = (step: Step): boolean => (step & Tag.Mask & ~Tag.White) === Kind.Remove;
/** Of `Add` and `Move`. */
export const addsStone = (step: Step): boolean => (step & Kind.Add) !== 0 && pointOfStep(step) !== PASS;

const MAX_STEPS = { perFile: 100_000, perCharacter: 10 };

/** Collects the steps of one game after another. */
export class StepWriter {
  length = 0;
  private steps = new Uint16Array(1024);
  /** For each point, the index of the step that last put a stone on it. */
  private readonly placedBy = new Int32Array(POINT_LIMIT);
  private isMainLine = true;
  /** The move of the node that is being written, if it puts a stone on the board. Its step must come last. */
  private move: Step = NONE;
  private limit = Infinity;

  /** Rectangles can set thousands of stones in a few characters, so a small file could otherwise fill the memory. */
  allowFor(text: string): void {
    this.limit = this.length + MAX_STEPS.perFile + MAX_STEPS.perCharacter * text.length;
  }

  /** Adds a Go game, and returns where its main line ends. */
  write(record: GameRecord, go: GameType): number {
    const { tree } = record;
    const board = new ReplayBoard(go.size, undefined, this.noteChange);
    const lastOfMainLine = tree.lineEnd(ROOT);
    let mainEnd = NONE;
    for (let node = ROOT; node < tree.nodeCount; node++) {
      this.isMainLine = node <= lastOfMainLine;
      if (isAlternative(tree, node)) {
        board.restore();
        this.push(Kind.Restore);
      }
      if (tree.nextSibling(node) !== NONE) {
        board.save();
        this.push(Kind.Save);
      }
      const played = moveOf(record, node);
      if (!played || tree.endProperty(node) - tree.firstProperty(node) > 1) applySetup(tree, go, board, node);
      if (played) this.play(board, played.color, Math.max(played.move, PASS));
      else this.push(Kind.NoMove);
      if (this.isMainLine) mainEnd = this.length;
      if (this.length > this.limit)
        throw new SgfError('too-many-stones', 'The file sets up too many stones to be indexed.');
    }
    return mainEnd;
  }

  finish(): Uint16Array {
    return this.steps.slice(0, this.length);
  }

  private play(board: ReplayBoard, color: Color, point: Point): void {
    this.move = (point << Tag.Bits) | Kind.Move | Tag.Stays | (color === 'W' ? Tag.White : 0);
    board.play(color, point);
    this.placedBy[point] = this.length;
    this.push(this.move);
    this.move = NONE;
  }

  private readonly noteChange = (point: Point, before: Cell, after: Cell): void => {
    if (before !== Cell.Empty) {
      const isSuicide = after === Cell.Empty && point === pointOfStep(this.move);
      if (isSuicide) this.move &= ~Tag.Stays;
      else if (this.isMainLine) this.steps[this.placedBy[point]] &= ~Tag.Stays;
      this.push((point << Tag.Bits) | Kind.Remove | (before === Cell.White ? Tag.White : 0));
    }
    if (after !== Cell.Empty && this.move === NONE) {
      this.placedBy[point] = this.length;
      this.push((point << Tag.Bits) | Kind.Add | Tag.Stays | (after === Cell.White ? Tag.White : 0));
    }
  };

  private push(step: Step): void {
    if (this.length === this.steps.length) {
      const full = this.steps;
      (this.steps = new Uint16Array(full.length * 2)).set(full);
    }
    this.steps[this.length++] = step;
  }
}
