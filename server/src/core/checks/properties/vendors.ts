import { ID } from '../../properties/lookup';
import { quote } from '../../properties/text';
import { vendorMeaning } from '../../properties/vendors';
import { replace } from '../../syntax/edit';
import { NONE, type PropertyId, ROOT } from '../../syntax/tree';
import type { Context } from '../context';
import { guessedFix } from '../diagnostic';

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
