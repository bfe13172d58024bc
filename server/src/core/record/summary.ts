import { ID } from '../properties/lookup';
import { simpleTextOf } from '../properties/node-values';
import { shortCopy } from '../properties/text';
import { type NodeId, ROOT } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { gameInfoNode } from './moves';

/** The texts for a game's title, as written; `gameInfoOf` has their meanings. A field is empty if its property is absent. */
export interface GameSummary {
  black: string;
  blackRank: string;
  white: string;
  whiteRank: string;
  name: string;
  event: string;
  date: string;
  result: string;
  komi: string;
}

export function summaryOf(record: GameRecord, through: NodeId = ROOT): GameSummary {
  const node = gameInfoNode(record, through);
  const text = (id: string): string => shortCopy(simpleTextOf(record.tree, node, ID[id]), 200);
  return {
    black: text('PB'),
    blackRank: text('BR'),
    white: text('PW'),
    whiteRank: text('WR'),
    name: text('GN'),
    event: text('EV'),
    date: text('DT'),
    result: text('RE'),
    komi: text('KM'),
  };
}

/** The players, else the name or event, else the game's number. `index` counts from 0. */
export function titleOf({ black, white, name, event }: GameSummary, index: number): string {
  return black || white ? `${black || 'Black'} vs ${white || 'White'}` : name || event || `Game ${index + 1}`;
}
