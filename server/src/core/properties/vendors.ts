import { codeOf } from '../syntax/identifier';
import { NONE, type PropertyId, ROOT, type Tree } from '../syntax/tree';
import { ID } from './lookup';

/** Cyberoro and the Nihon Ki-in name some game-info their own way. TE and KO mean something else in the standard. */
const VENDOR_NAMES = new Map([
  [ID.TE, { standard: 'EV', what: 'event', clashes: true }],
  [ID.KO, { standard: 'KM', what: 'komi', clashes: true }],
  [codeOf('RD'), { standard: 'DT', what: 'date', clashes: false }],
  [codeOf('HD'), { standard: 'HA', what: 'handicap', clashes: false }],
]);
const VENDOR_CODES = new Map([...VENDOR_NAMES].map(([code, { standard }]) => [standard, code]));

/** For a property of the root. */
export function vendorMeaning(
  tree: Tree,
  property: PropertyId,
): { standard: string; what: string; clashes: boolean } | undefined {
  const meaning = VENDOR_NAMES.get(tree.code(property));
  if (!meaning) return undefined;
  const raw = tree.raw(tree.firstValue(property)).trim();
  const isStandard =
    raw === '' ||
    (tree.code(property) === ID.TE && /^[12]$/.test(raw)) ||
    (meaning.clashes && [ID.B, ID.W].some((code) => tree.find(ROOT, code) !== NONE));
  return isStandard ? undefined : meaning;
}

/** The property of the root that is a vendor's name for this standard one, or `NONE`. */
export function vendorProperty(tree: Tree, standard: string): PropertyId {
  const code = VENDOR_CODES.get(standard);
  const property = code === undefined ? NONE : tree.find(ROOT, code);
  return property !== NONE && vendorMeaning(tree, property) ? property : NONE;
}

/** Its raw value. */
export function vendorValue(tree: Tree, standard: string): string | undefined {
  const property = vendorProperty(tree, standard);
  return property === NONE ? undefined : tree.raw(tree.firstValue(property)).trim();
}
