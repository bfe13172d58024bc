// A reader of valid SGF that judges our writes. It imports nothing, so that it shares no fault with what it judges.

export interface StrictNode {
  /** An index into the nodes of the file; -1 for the root of a game. */
  parent: number;
  /** The raw values by identifier. A repeated property adds to the first. */
  values: Record<string, string[]>;
}

const TOKEN = /[ \t\r\n]*(?:([();])|([a-z]*[A-Z][A-Za-z]*)((?:[ \t\r\n]*\[(?:[^\\\]]|\\[^])*\])+))/y;
const VALUE = /\[((?:[^\\\]]|\\[^])*)\]/g;
/** What may stand around the games: anything up to the next `(;` that is not a value. */
const OUTSIDE = /(?:(?!\(\s*;|\[[^\](]*\])[^])*/y;
const MAY_FOLLOW = { '(': ';', ';': '();P', P: '();P', ')': '()' };

/** The nodes of all games in file order, or nothing if the text is not valid. */
export function readStrictly(text: string, outside = OUTSIDE): StrictNode[] | undefined {
  const nodes: StrictNode[] = [];
  for (let at = 0; ;) {
    outside.lastIndex = at;
    at += outside.exec(text)![0].length;
    if (at === text.length) return nodes.length > 0 ? nodes : undefined;
    const forks: number[] = [];
    let current = -1;
    let allowed = '(';
    do {
      TOKEN.lastIndex = at;
      const [token, kind = 'P', identifier, values] = TOKEN.exec(text) ?? [];
      if (!token || !allowed.includes(kind)) return undefined;
      at += token.length;
      allowed = MAY_FOLLOW[kind];
      if (kind === '(') forks.push(current);
      else if (kind === ')') current = forks.pop()!;
      else if (kind === ';') current = nodes.push({ parent: current, values: {} }) - 1;
      else {
        const raws = [...values.matchAll(VALUE)].map(([, raw]) => raw);
        (nodes[current].values[identifier.replace(/[a-z]/g, '')] ??= []).push(...raws);
      }
    } while (forks.length > 0);
  }
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const coordinates = (point: string) => [...point].map((letter) => LETTERS.indexOf(letter));

export function sizeOf({ values }: StrictNode) {
  const [columns, rows = columns] = (values.SZ?.[0] || '19').split(':').map(Number);
  return [columns, rows];
}

export const isPass = (raw: string, size: number[]) => raw === '' || (raw === 'tt' && Math.max(...size) <= 19);

const SWALLOWED = /(?:;\s*[BW]|A[BWE]|P[BWL]|TR|LB|KM|RE|DT|EV|[CN])\s*\[[^[\]]*$/;

/** For one valid game of Go: no text has swallowed a property, and each move and stone is on the board. */
export function isCertain(game: StrictNode[]): boolean {
  const size = sizeOf(game[0]);
  const isOnBoard = (point) =>
    point.length === 2 && coordinates(point).every((each, axis) => each >= 0 && !(each >= size[axis]));
  const isGo = (game[0].values.GM?.[0] ?? '1') === '1';
  return game.every(({ values }) => {
    const { B = [], W = [], AB = [], AW = [], AE = [] } = values;
    if (Object.values(values).some((raws) => raws.some((raw) => SWALLOWED.test(raw)))) return false;
    const stones = [...AB, ...AW, ...AE].filter(Boolean).flatMap((raw) => raw.split(':'));
    return !isGo || ([...B, ...W].every((raw) => isPass(raw, size) || isOnBoard(raw)) && stones.every(isOnBoard));
  });
}
