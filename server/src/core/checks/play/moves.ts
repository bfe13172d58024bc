import {
  type Board,
  type Color,
  colorName,
  type GameType,
  type Move,
  PASS,
  type Violation,
} from '../../games/game-type';
import { groupAt, neighboursOf } from '../../games/go/groups';
import type { Point } from '../../games/point';
import { ID } from '../../properties/lookup';
import { pointsOfValue } from '../../properties/points';
import { handicapOf, movePropertyOf, originOfStone } from '../../record/moves';
import { applySetup, startingBoard } from '../../record/replay';
import { insert } from '../../syntax/edit';
import { type NodeId, NONE, type PropertyId, ROOT } from '../../syntax/tree';
import type { Context } from '../context';
import { type Details, guessedFix, manualFix, type Related, type Report } from '../diagnostic';
import { rulesByNode } from './line-rules';
import { type IllegalMove, type StreakEnd, Streaks } from './streaks';

const { AB, AW, AE, PL, KO } = ID;
/** Finding the stone under a move takes a walk up the tree, so only this many such diagnostics a game point to it. */
const MOST_TRACED = 100;

/** How far the board may differ from the game's, on a line that has a move with no reading. */
const enum Drift {
  None,
  LacksMove,
  /** A move has shown that the missing one mattered. */
  Diverged,
}

/** Replays every variation on one board, in one walk, and reports what the rules and the order of play forbid. */
class PlayChecker {
  private readonly board: Board;
  private handicap: number | undefined;
  /** On the present line: the latest move that no setup has followed, and how many moves there have been. */
  private lastMove: NodeId = NONE;
  private played = 0;
  private drift = Drift.None;
  private readonly streaks = new Streaks();
  private readonly saved: number[] = [];
  private readonly savedStreaks: (StreakEnd | undefined)[] = [];
  private onMainLine = true;
  private traced = 0;

  constructor(
    private readonly context: Context,
    private readonly gameType: GameType,
    /** The line through this node has the rules to play by. */
    private readonly through: NodeId,
    /** If lines differ in their rules: the `through` of the walk that reports on each node. */
    private readonly rules?: Int32Array,
  ) {
    this.board = startingBoard(context.record, gameType, through);
  }

  walk(): void {
    const { board, saved, streaks, savedStreaks } = this;
    const { tree, moves, dirty } = this.context;
    const { nodes, count } = dirty;
    for (let index = 0; index < count; index++) {
      const node = (dirty.current = nodes[index]);
      if (tree.parent(node) !== node - 1) {
        board.restore();
        this.drift = saved.pop() ?? Drift.None;
        this.played = saved.pop() ?? 0;
        this.lastMove = saved.pop() ?? NONE;
        streaks.end = savedStreaks.pop();
        this.onMainLine = false;
      }
      if (tree.nextSibling(node) !== NONE) {
        board.save();
        saved.push(this.lastMove, this.played, this.drift);
        savedStreaks.push(streaks.end);
      }
      if (!moves.isAllOf(node)) this.setUp(node);
      const color = moves.colorAt(node);
      if (color === undefined) continue;
      if (this.lastMove !== NONE && moves.colorAt(this.lastMove) === color) this.reportTurn(node, color);
      this.lastMove = node;
      this.played++;
      const move = moves.moveAt(node);
      if (move < 0 || this.drift !== Drift.None) this.playAfterUnreadable(node, color, move);
      else this.judge(node, board.play(color, move), color, move);
    }
    for (const streak of streaks.all) {
      if (streak.isGarbled) this.reportViolation(streak.moves[0], streak.count - 1);
      else for (const illegal of streak.moves) this.reportViolation(illegal);
    }
  }

  private get ownsNode(): boolean {
    return !this.rules || this.rules[this.context.dirty.current] === this.through;
  }

  private report(...[code, span, describe]: Parameters<Report>): void {
    if (this.ownsNode) this.context.report(code, span, describe);
  }

  /** A move with no reading has its diagnostic already. Later ones are blamed only for what it cannot explain. */
  private playAfterUnreadable(node: NodeId, color: Color, move: Move): void {
    const isExplicable = this.drift === Drift.Diverged || this.gameType.id !== 'go' || this.isNearWeakGroup(move);
    const violation = this.board.play(color, Math.max(move, PASS));
    if (move < 0) this.drift ||= Drift.LacksMove;
    else if (violation && isExplicable) this.drift = Drift.Diverged;
    else this.judge(node, violation, color, move);
  }

  /** Whether one more stone could have taken the group on the point, or would let a stone there take one beside it. */
  private isNearWeakGroup(move: Move): boolean {
    const { board, gameType } = this;
    const isWeak = (point: Point, liberties: number): boolean =>
      board.pieceAt(point) !== '.' && groupAt(board, gameType.size, point).liberties.size <= liberties;
    if (move <= PASS) return false;
    if (board.pieceAt(move) !== '.') return isWeak(move, 1);
    const around = neighboursOf(move, gameType.size);
    return around.every((point) => board.pieceAt(point) !== '.') && around.some((point) => isWeak(point, 2));
  }

  private judge(node: NodeId, violation: Violation | undefined, color: Color, move: Move): void {
    if (violation !== undefined && this.ownsNode && this.context.tree.find(node, KO) === NONE)
      this.noteViolation(node, violation, color, move);
  }

  private noteViolation(node: NodeId, violation: Violation, color: Color, move: Move): void {
    const describe = (): IllegalMove => ({
      node,
      move,
      violation,
      explanation: this.board.explain(violation, color, move),
    });
    if (this.streaks.add(violation, this.played, describe)) this.context.dirty.keepCurrent();
    else this.reportViolation(describe());
  }

  private setUp(node: NodeId): void {
    const { context } = this;
    const { tree } = context;
    let first = NONE;
    for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
      const code = tree.code(property);
      if (code === PL) this.lastMove = NONE;
      if (code !== AB && code !== AW && code !== AE) continue;
      if (first === NONE) first = property;
      if (this.gameType.id === 'go') this.checkRedundant(property, code === AB ? 'X' : code === AW ? 'O' : '.');
    }
    if (first === NONE) return;
    this.lastMove = NONE;
    this.streaks.end = undefined;
    applySetup(tree, this.gameType, this.board, node);
    if (!this.onMainLine || this.played === 0 || !context.isFirst('setup-in-main-line')) return;
    this.report('setup-in-main-line', tree.identifierSpan(first), () => ({
      message: 'Setup changes the position in the middle of the game; programs that only replay moves will miss it.',
    }));
  }

  private checkRedundant(property: PropertyId, piece: string): void {
    const { context, gameType, board } = this;
    const { tree } = context;
    for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
      const points = pointsOfValue(gameType, tree, value);
      if (points.length === 0 || points.some((point) => board.pieceAt(point) !== piece)) continue;
      this.report('redundant-setup', tree.bracketSpan(value), () => ({
        message: `This changes nothing: ${points.length > 1 ? 'each point' : gameType.pointName(points[0])} ${piece === '.' ? 'is already empty' : `already has a ${piece === 'X' ? 'black' : 'white'} stone`}.`,
        fixes: [guessedFix('Remove it', context.dropValue(property, value))],
      }));
    }
  }

  private reportTurn(node: NodeId, color: Color): void {
    const { tree, record } = this.context;
    this.handicap ??= handicapOf(record, ROOT);
    if (this.gameType.id !== 'go' || (color === 'B' && this.played < this.handicap)) return;
    if (this.streaks.isGarbledAt(this.played)) return this.context.dirty.keepCurrent();
    this.report('same-color-twice', tree.propertySpan(movePropertyOf(tree, node)), () => ({
      message: `${colorName(color)} moves twice in a row; a move or a pass may be missing.`,
      related: { ...tree.propertySpan(movePropertyOf(tree, this.lastMove)), message: 'The move before.' },
    }));
  }

  private reportViolation({ node, move, violation, explanation }: IllegalMove, followers = 0): void {
    const { tree, dirty } = this.context;
    dirty.current = node;
    const property = movePropertyOf(tree, node);
    this.report(violation, tree.propertySpan(property), (): Details => ({
      message:
        followers === 0
          ? explanation
          : `${explanation} ${followers} more illegal moves follow, so the record is probably garbled from about here.`,
      fixes: [manualFix('Mark the move as intended, with KO[]', insert(tree.propertyEnd(property), 'KO[]'))],
      related: this.causeOf(node, violation, move),
    }));
  }

  private causeOf(node: NodeId, violation: Violation, move: Move): Related | undefined {
    const { tree, record } = this.context;
    if (violation === 'move-on-stone' && this.traced++ < MOST_TRACED) {
      const origin = originOfStone(record, tree.parent(node), move);
      return origin === NONE ? undefined : { ...tree.bracketSpan(origin), message: 'The stone was put here.' };
    }
    if (violation !== 'ko-violation') return undefined;
    let earlier = tree.parent(node);
    while (earlier > ROOT && !this.context.moves.colorAt(earlier)) earlier = tree.parent(earlier);
    return { start: tree.nodeStart(earlier), end: tree.nodeEnd(earlier), message: 'The ko was taken here.' };
  }
}

export function checkPlay(context: Context, gameType: GameType): void {
  const rules = rulesByNode(context.record);
  if (!rules) return new PlayChecker(context, gameType, ROOT).walk();
  // A board keeps its rules, so there is a walk for each of the few rule sets, which reports only on its own nodes.
  for (const through of new Set(rules)) new PlayChecker(context, gameType, through, rules).walk();
}
