import { SgfError } from '../../error';
import type { Color } from '../../games/game-type';
import { quote } from '../../properties/text';
import type { GameFilter } from '../../search/filter';

const TERM = /(?:\b(player|black|white|event|date|from|to|winner|size|handicap):)?(?:"([^"]*)"?|(\S*))/gi;

function refuse(expected: string, found: string): never {
  throw new SgfError('wrong-value', `Expected ${expected}, found ${quote(found, 20)}.`);
}

function readWinner(value: string): Color {
  if ('black'.startsWith(value.toLowerCase())) return 'B';
  return 'white'.startsWith(value.toLowerCase()) ? 'W' : refuse('black or white as the winner', value);
}

/** Reads what is typed in a filter box, such as `honinbo black:"Go Seigen" from:1950`. Throws an `SgfError`. */
export function parseFilter(text: string): GameFilter {
  const filter: GameFilter = {};
  for (const [, name = 'words', quoted, bare] of text.matchAll(TERM)) {
    const [field, value] = [name.toLowerCase(), quoted ?? bare];
    // A field that is still being typed.
    if (value === '') continue;
    if (field === 'words' || field === 'black' || field === 'white' || field === 'event')
      filter[field] = `${filter[field] ?? ''} ${value}`.trim();
    else if (field === 'from' || field === 'to' || field === 'size') filter[field] = value;
    else if (field === 'player') filter.player = [filter.player ?? [], value].flat();
    else if (field === 'date') filter.from = filter.to = value;
    else if (field === 'winner') filter.winner = readWinner(value);
    else filter.handicap = /^\d+$/.test(value) ? Number(value) : refuse('a number of handicap stones', value);
  }
  return filter;
}
