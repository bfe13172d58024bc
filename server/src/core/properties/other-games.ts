import type { Span } from '../syntax/edit';
import { NONE, ROOT, type Tree } from '../syntax/tree';
import { ID } from './lookup';

/** A record that has no GM, and so claims to be Go, but is not. The span is what gives it away. */
export interface OtherGame extends Span {
  name: string;
  /** Its GM. For a game that has none, that of the game most like it. */
  gameCode: number;
}

const HEX = { name: 'Hex', gameCode: 11 };
const CONNECT6 = { name: 'Connect6', gameCode: 4 };
/** Little Golem writes no GM, but starts EV with the game: `hex.ch.12.1.1`. */
const BY_EVENT = new Map([
  ['hex', HEX],
  ['havannah', { name: 'Havannah', gameCode: 11 }],
  ['connect6', CONNECT6],
  ['twixt', { name: 'Twixt', gameCode: 21 }],
]);
/** A swap, or the first turn of two stones, is the second move. */
const OPENING_NODES = 4;

export function otherGameOf(tree: Tree): OtherGame | undefined {
  if (tree.nodeCount === 0 || tree.find(ROOT, ID.GM) !== NONE) return undefined;
  const event = tree.find(ROOT, ID.EV);
  const named = event !== NONE && BY_EVENT.get(/^(\w+)\./.exec(tree.raw(tree.firstValue(event)))?.[1] ?? '');
  if (named) return { ...tree.propertySpan(event), ...named };
  const end = tree.endProperty(Math.min(OPENING_NODES, tree.nodeCount) - 1);
  for (let property = 0; property < end; property++) {
    if (tree.code(property) !== ID.B && tree.code(property) !== ID.W) continue;
    const move = tree.raw(tree.firstValue(property));
    if (move === 'swap') return { ...tree.propertySpan(property), ...HEX, name: 'Hex or a game like it' };
    if (/^(?:[a-z]\d\d?){2}$/i.test(move)) return { ...tree.propertySpan(property), ...CONNECT6 };
  }
  return undefined;
}
