import { ID } from '../../properties/lookup';
import { quote } from '../../properties/text';
import { movePropertyOf } from '../../record/moves';
import { replace } from '../../syntax/edit';
import { codeOf } from '../../syntax/identifier';
import { NONE, type PropertyId, ROOT, type Tree } from '../../syntax/tree';
import type { Context } from '../context';
import { guessedFix } from '../problem';

/** Cyberoro and the Nihon Ki-in name some game-info their own way. TE and KO mean something else in the standard. */
const VENDOR_NAMES = new Map([
  [ID.TE, { standard: 'EV', what: 'event', clashes: true }],
  [ID.KO, { standard: 'KM', what: 'komi', clashes: true }],
  [codeOf('RD'), { standard: 'DT', what: 'date', clashes: false }],
  [codeOf('HD'), { standard: 'HA', what: 'handicap', clashes: false }],
]);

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
    (meaning.clashes && movePropertyOf(tree, ROOT) !== NONE);
  return isStandard ? undefined : meaning;
}

/** For a property of the root. Returns true if it has a vendor's meaning, and so needs no other check. */
export function checkVendorProperty({ tree, report }: Context, property: PropertyId): boolean {
  const meaning = vendorMeaning(tree, property);
  if (!meaning) return false;
  const { standard, what, clashes } = meaning;
  const isFree = tree.find(ROOT, ID[standard]) === NONE;
  if (clashes || isFree) {
    report(clashes ? 'vendor-property' : 'vendor-game-info', tree.propertySpan(property), () => ({
      message: `${tree.identifier(property)} holds the ${what} here, ${quote(tree.raw(tree.firstValue(property)))}; other programs expect that in ${standard}.`,
      fixes: isFree ? [guessedFix(`Change to ${standard}`, replace(tree.identifierSpan(property), standard))] : [],
    }));
  }
  return true;
}
