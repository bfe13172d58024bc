import type { NodeId, Tree } from '../syntax/tree';
import { ID } from './lookup';
import { rawOf } from './node-values';
import { readReal } from './scalars';

/** What KataGo writes as a move's comment. Chances run from 0 to 1, and the score is White's lead. */
export interface KataGoComment {
  whiteWin: number;
  blackWin: number;
  noResult: number;
  score: number;
  visits?: number;
}

const KATAGO_COMMENT = /^([01]\.\d+) ([01]\.\d+) ([01]\.\d+) (-?\d+\.\d+)(?: v=(\d+))?(?: \w+=\S+)*$/;

export function readKataGoComment(comment: string): KataGoComment | undefined {
  const match = KATAGO_COMMENT.exec(comment.trim());
  if (!match) return undefined;
  const [whiteWin, blackWin, noResult, score] = match.slice(1, 5).map(Number);
  return { whiteWin, blackWin, noResult, score, visits: match[5] ? Number(match[5]) : undefined };
}

/** Black's chance to win at a node, from 0 to 1, by Sabaki's SBKV or a KataGo comment. */
export function winRateOf(tree: Tree, node: NodeId): number | undefined {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    if (!tree.text.startsWith('SBKV[', tree.propertyStart(property))) continue;
    const percent = readReal(tree.raw(tree.firstValue(property)));
    if (percent !== undefined && percent >= 0 && percent <= 100) return percent / 100;
  }
  return readKataGoComment(rawOf(tree, node, ID.C) ?? '')?.blackWin;
}
