import { makeDate } from '../../edits/new-game';
import { type GameType, type Move, PASS } from '../../games/game-type';
import { RULE_SETS } from '../../games/go/rules';
import { CHESS, GAME_NAMES, GO } from '../../games/registry';
import { readGameInfo } from '../../properties/info/readers';
import type { Definition } from '../../properties/table';
import type { GameRecord } from '../../record/game-record';
import { applySetup, boardAt } from '../../record/replay';
import type { NodeId } from '../../syntax/tree';

export interface Choice {
  /** The raw value. */
  text: string;
  meaning: string;
  /** What one types to find it, if not the text itself. */
  keywords?: string;
}

/** From `text=meaning` or a plain `text`, separated by `|`. */
const listed = (list: string): Choice[] =>
  list.split('|').map((entry) => ({ text: entry.split('=')[0], meaning: entry.split('=')[1] ?? '' }));

const EVERY_GAME: Readonly<Record<string, Choice[] | undefined>> = {
  GM: GAME_NAMES.map((meaning, index) => ({ text: String(index + 1), meaning, keywords: `${index + 1} ${meaning}` })),
  FF: listed('4=the current version|3|1'),
  CA: listed(
    'UTF-8=every language|ISO-8859-1=Western European|GB18030=Chinese|GBK=simplified Chinese|GB2312=simplified Chinese|' +
      'Big5=traditional Chinese|Shift_JIS=Japanese|EUC-JP=Japanese|EUC-KR=Korean',
  ),
  RE: listed('B+R|W+R|B+T|W+T|B+F|W+F|B+|W+|0|Draw|Void|?'),
  ST: listed(
    '0=children, marked on the board|1=siblings, marked on the board|2=children, unmarked|3=siblings, unmarked',
  ),
  PM: listed('0=no move numbers|1=numbers as they are|2=numbers modulo 100'),
  color: listed('B=Black|W=White'),
  double: listed('1=normal|2=emphasised'),
};

const BY_GAME: Readonly<Record<number, typeof EVERY_GAME | undefined>> = {
  [GO]: {
    SZ: listed('19=19x19|13=13x13|9=9x9'),
    RU: RULE_SETS.map(({ name }) => ({ text: name, meaning: '' })),
    // With the whole numbers, so that a typed 5 or 6 is not completed to 6.5.
    KM: listed('6.5|7.5|7|6|5.5|5|0.5|0'),
    HA: listed('2|3|4|5|6|7|8|9'),
  },
  [CHESS]: { SZ: listed('8=8x8') },
};

/** The usual values of a property that takes no point. */
export function choicesFor(record: GameRecord, { id, type }: Definition, today: Date): Choice[] {
  if (id === 'DT') return [{ text: makeDate(today), meaning: 'today' }];
  const choices = BY_GAME[record.gameCode]?.[id] ?? EVERY_GAME[id] ?? EVERY_GAME[String(type)] ?? [];
  return choices.map((choice) => ({
    ...choice,
    meaning: choice.meaning || (readGameInfo(record, id, choice.text)?.reading?.meaning ?? ''),
  }));
}

/** The SGF form of a point that is typed as players write it. `Q1` also gives Q10 to Q19, for the next key to choose from. */
export function pointsNamed(gameType: GameType, typed: string): Choice[] {
  if (!/\d$/.test(typed)) return [];
  return ['', ...'0123456789'].flatMap((digit) => {
    const keywords = typed + digit;
    const point = gameType.readPointName(keywords);
    if (point < 0 || gameType.makePoint(point) === keywords) return [];
    return [{ text: gameType.makePoint(point), meaning: gameType.pointName(point), keywords }];
  });
}

/** The move that is typed as players write it, and the legal chess moves that begin so in either notation. */
export function movesFor(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  { id }: Definition,
  typed: string,
): Choice[] {
  if (!gameType.originOf || (id !== 'B' && id !== 'W')) {
    // `pa` is a point, so only the third letter tells.
    if (!/^pass?$/i.test(typed)) return pointsNamed(gameType, typed);
    return [{ text: gameType.makeMove(PASS), meaning: 'pass', keywords: 'pass' }];
  }
  const board = boardAt(record, gameType, record.tree.parent(node));
  applySetup(record.tree, gameType, board, node);
  const choiceOf = (move: Move, keywords: string): Choice => ({
    text: gameType.makeMove(move),
    meaning: board.describeMove?.(id, move) ?? '',
    keywords,
  });
  const named = gameType.readMoveName(typed);
  const meant = named < 0 ? (board.readShortMove?.(id, typed) ?? named) : named;
  const begun = [...(board.shortMoves?.(id) ?? [])]
    .filter(([name, move]) => move !== meant && (name.startsWith(typed) || gameType.makeMove(move).startsWith(typed)))
    // A sign for check or mate may follow the name.
    .map(([name, move]) => choiceOf(move, `${name}+# ${gameType.makeMove(move)}`));
  return meant < 0 ? begun : [choiceOf(meant, typed), ...begun];
}
