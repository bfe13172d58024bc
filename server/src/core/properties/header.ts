import { type GameType, MALFORMED } from '../games/game-type';
import { type BoardSize, MAX_SIDE } from '../games/point';
import { CHESS, defaultSize, gameTypeFor, gameName, GO } from '../games/registry';
import type { Code } from '../syntax/identifier';
import { ROOT, type Tree } from '../syntax/tree';
import { type Definitions, definitionsFor, ID } from './lookup';
import { rawOf } from './node-values';
import { otherGameOf } from './other-games';
import { isNumber, readNumber } from './scalars';

/** What the root of a tree says about how to read its values. A `GameRecord` is one. */
export interface Header {
  tree: Tree;
  /** GM, or `UNKNOWN_GAME`. */
  gameCode: number;
  /** FF. */
  format: number;
  /** The format whose features the game may use. One without FF is FF[1] only in theory: such files use all of FF[4]. */
  usableFormat: number;
  boardSize: BoardSize | 'none' | 'invalid';
  /** The rules and notation. Without them, points stay raw and there is no board. */
  gameType: GameType | undefined;
  definitions: Definitions;
}

export const UNKNOWN_GAME = 0;

/** Reads `19`, `9:13` and `19x19`. */
export function readBoardSize(raw: string, gameCode: number): BoardSize | 'invalid' {
  const sides = isNumber(raw) ? [Number(raw)] : raw.split(/[:x×*]/i).map(readNumber);
  const columns = sides[0] ?? 0;
  const rows = sides[sides.length - 1] ?? 0;
  const largest = gameCode === GO ? MAX_SIDE : Number.MAX_SAFE_INTEGER;
  const fits = sides.length <= 2 && Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= largest;
  return fits ? { columns, rows } : 'invalid';
}

/** SGF defines no notation for chess. A record is in ours unless most of its moves, or without moves its pieces, are not. */
function isInOurNotation(tree: Tree, gameType: GameType): boolean {
  const lead = { moves: 0, pieces: 0 };
  let hasMoves = false;
  for (let property = 0; property < tree.propertyCount; property++) {
    const code = tree.code(property);
    const isMove = code === ID.B || code === ID.W;
    if (!isMove && code !== ID.AB && code !== ID.AW) continue;
    const raw = tree.raw(tree.firstValue(property)).trim();
    if (raw === '') continue;
    hasMoves ||= isMove;
    if (isMove) lead.moves += gameType.readMove(raw, 0, raw.length) === MALFORMED ? -1 : 1;
    else lead.pieces += gameType.readPiece?.(raw) || gameType.readPoint(raw, 0, 2) !== MALFORMED ? 1 : -1;
  }
  return (hasMoves ? lead.moves : lead.pieces) >= 0;
}

export function headerOf(tree: Tree): Header {
  const rootValue = (code: Code): string => (tree.nodeCount > 0 ? (rawOf(tree, ROOT, code) ?? '').trim() : '');
  const declared = readNumber(rootValue(ID.GM)) ?? (otherGameOf(tree) ? UNKNOWN_GAME : GO);
  const gameCode = declared < 1 || declared > 40 ? UNKNOWN_GAME : declared;
  const version = readNumber(rootValue(ID.FF));
  const format = version === undefined ? undefined : Math.min(Math.max(version, 1), 4);
  const size = rootValue(ID.SZ);
  const boardSize = size === '' ? (defaultSize(gameCode) ?? 'none') : readBoardSize(size, gameCode);
  const gameType = typeof boardSize === 'string' || tree.nodeCount === 0 ? undefined : gameTypeFor(gameCode, boardSize);
  return {
    tree,
    gameCode,
    format: format ?? 1,
    usableFormat: format ?? 4,
    boardSize,
    gameType: gameType?.id === 'chess' && !isInOurNotation(tree, gameType) ? undefined : gameType,
    definitions: definitionsFor(gameCode),
  };
}

/** Why there is no `gameType`, as a sentence for the user. */
export function whyNoBoard({ tree, gameCode, boardSize }: Header): string {
  if (tree.nodeCount === 0) return 'This file has no game. A game starts with "(;".';
  if (boardSize === 'invalid')
    return `The board size in SZ is not valid${gameCode === GO ? `: a Go board has 1 to ${MAX_SIDE} lines a side` : ''}.`;
  if (gameCode === CHESS && boardSize !== 'none') {
    return gameTypeFor(gameCode, boardSize)
      ? 'This chess record is in a notation that has no board here. Moves must look like W[e2-e4].'
      : `This chess record has a ${boardSize.columns}x${boardSize.rows} board. There is a board for chess on 8x8 only.`;
  }
  return `This is a record of ${gameName(gameCode)}. There is a board for Go, and for chess on 8x8.`;
}
