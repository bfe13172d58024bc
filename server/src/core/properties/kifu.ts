import { type Game, MALFORMED } from '../games/game';
import { type BoardSize, MAX_SIDE } from '../games/point';
import { CHESS, defaultSize, gameFor, gameName, GO } from '../games/registry';
import { skipSpace } from '../syntax/characters';
import { type Code, codeOf, OTHER_CODE } from '../syntax/identifier';
import { NONE, type NodeId, type PropertyId, ROOT, type Tree, type ValueId } from '../syntax/tree';
import { type Definitions, definitionsFor, ID } from './lookup';
import { otherGameOf } from './other-games';
import { isNumber, readNumber } from './scalars';
import { readText } from './text';

/** One game of a file: its tree, and what its root says about how to read the rest. */
export interface Kifu {
  tree: Tree;
  /** GM, or `UNKNOWN_GAME`. */
  gameType: number;
  /** FF. */
  format: number;
  /** The format whose features the game may use. One without FF is FF[1] only in theory: such files use all of FF[4]. */
  usableFormat: number;
  boardSize: BoardSize | 'none' | 'invalid';
  /** The rules and notation. Without them, points stay raw and there is no board. */
  game: Game | undefined;
  definitions: Definitions;
}

export const UNKNOWN_GAME = 0;

/** The value that counts where a property takes one: the first that is not blank, or else the first. `NONE` if the node lacks it. */
export function singleValue(tree: Tree, node: NodeId, code: Code): ValueId {
  let first = NONE;
  for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
    if (tree.code(property) !== code) continue;
    for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
      if (skipSpace(tree.text, tree.valueStart(value)) < tree.valueEnd(value)) return value;
      if (first === NONE) first = value;
    }
  }
  return first;
}

/** Unlike a code, an identifier also names a long private property. */
export function propertiesNamed(tree: Tree, node: NodeId, identifier: string): PropertyId[] {
  const code = codeOf(identifier);
  const found: PropertyId[] = [];
  for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
    if (tree.code(property) === code && (code !== OTHER_CODE || tree.identifier(property) === identifier))
      found.push(property);
  }
  return found;
}

export function rawOf(tree: Tree, node: NodeId, code: Code): string | undefined {
  const value = singleValue(tree, node, code);
  return value === NONE ? undefined : tree.raw(value);
}

/** A SimpleText property of the node, decoded and trimmed; empty if it is absent. */
export const simpleTextOf = (tree: Tree, node: NodeId, code: Code): string =>
  readText(rawOf(tree, node, code) ?? '', 'simpletext').trim();

/** Several comments in one node count as paragraphs of one. */
export const commentOf = (tree: Tree, node: NodeId): string =>
  tree
    .valuesOf(node, ID.C)
    .map((value) => readText(tree.raw(value), 'text'))
    .filter((text) => text !== '')
    .join('\n\n');

/** Reads `19`, `9:13` and `19x19`. */
export function readBoardSize(raw: string, gameType: number): BoardSize | 'invalid' {
  const sides = isNumber(raw) ? [Number(raw)] : raw.split(/[:x×*]/i).map(readNumber);
  const columns = sides[0] ?? 0;
  const rows = sides[sides.length - 1] ?? 0;
  const largest = gameType === GO ? MAX_SIDE : Number.MAX_SAFE_INTEGER;
  const fits = sides.length <= 2 && Math.min(columns, rows) >= 1 && Math.max(columns, rows) <= largest;
  return fits ? { columns, rows } : 'invalid';
}

/** SGF defines no notation for chess. A record is in ours unless most of its moves, or without moves its pieces, are not. */
function isInOurNotation(tree: Tree, game: Game): boolean {
  const lead = { moves: 0, pieces: 0 };
  let hasMoves = false;
  for (let property = 0; property < tree.propertyCount; property++) {
    const code = tree.code(property);
    const isMove = code === ID.B || code === ID.W;
    if (!isMove && code !== ID.AB && code !== ID.AW) continue;
    const raw = tree.raw(tree.firstValue(property)).trim();
    if (raw === '') continue;
    hasMoves ||= isMove;
    if (isMove) lead.moves += game.readMove(raw, 0, raw.length) === MALFORMED ? -1 : 1;
    else lead.pieces += game.readPiece?.(raw) || game.readPoint(raw, 0, 2) !== MALFORMED ? 1 : -1;
  }
  return (hasMoves ? lead.moves : lead.pieces) >= 0;
}

export function kifuOf(tree: Tree): Kifu {
  const rootValue = (code: Code): string => (tree.nodeCount > 0 ? (rawOf(tree, ROOT, code) ?? '').trim() : '');
  const declared = readNumber(rootValue(ID.GM)) ?? (otherGameOf(tree) ? UNKNOWN_GAME : GO);
  const gameType = declared < 1 || declared > 40 ? UNKNOWN_GAME : declared;
  const version = readNumber(rootValue(ID.FF));
  const format = version === undefined ? undefined : Math.min(Math.max(version, 1), 4);
  const size = rootValue(ID.SZ);
  const boardSize = size === '' ? (defaultSize(gameType) ?? 'none') : readBoardSize(size, gameType);
  const game = typeof boardSize === 'string' || tree.nodeCount === 0 ? undefined : gameFor(gameType, boardSize);
  return {
    tree,
    gameType,
    format: format ?? 1,
    usableFormat: format ?? 4,
    boardSize,
    game: game?.id === 'chess' && !isInOurNotation(tree, game) ? undefined : game,
    definitions: definitionsFor(gameType),
  };
}

/** Why `game` is missing, as a sentence for the user. */
export function whyNoBoard({ tree, gameType, boardSize }: Kifu): string {
  if (tree.nodeCount === 0) return 'This file has no game. A game starts with "(;".';
  if (boardSize === 'invalid')
    return `The board size in SZ is not valid${gameType === GO ? `: a Go board has 1 to ${MAX_SIDE} lines a side` : ''}.`;
  if (gameType === CHESS && boardSize !== 'none') {
    return gameFor(gameType, boardSize)
      ? 'This chess record is in a notation that has no board here. Moves must look like W[e2-e4].'
      : `This chess record has a ${boardSize.columns}x${boardSize.rows} board. There is a board for chess on 8x8 only.`;
  }
  return `This is a record of ${gameName(gameType)}. There is a board for Go, and for chess on 8x8.`;
}
