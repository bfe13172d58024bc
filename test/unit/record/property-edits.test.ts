import assert from 'node:assert/strict';
import { addProperty, removeProperty } from '../../../server/src/core/record/property-edits';
import { edited } from '../edits/support';

function check(edit, marked, expected) {
  const at = marked.indexOf('|');
  assert.equal(
    edited(marked, ({ tree }, node) => [edit(tree, tree.propertyAt(at), node)]),
    expected,
  );
}
const addKomi = (tree, _property, node) => addProperty(tree, node, 'KM[6.5]');

describe('editing properties', () => {
  it('removes a property with the white space that would be left over', () => {
    check(removeProperty, '(;PB[a] |PW[b] KM[0])', '(;PB[a] KM[0])');
    check(removeProperty, '(;|PB[a] PW[b])', '(;PW[b])');
    check(removeProperty, '(;PB[a]\r\n|PW[b]\r\nKM[0])', '(;PB[a]\r\nKM[0])');
    check(removeProperty, '(;PB[a]\n|PW[b] KM[0])', '(;PB[a]\nKM[0])');
    check(removeProperty, '(;PB[a]\n|PW[b])', '(;PB[a])');
  });

  it('adds a property in the layout of its node', () => {
    check(addKomi, '(;|)', '(;KM[6.5])');
    check(addKomi, '(;|PB[a]\n;B[aa])', '(;PB[a]KM[6.5]\n;B[aa])');
    check(addKomi, '(;|PB[a]\r\n  PW[b]\r\n)', '(;PB[a]\r\n  PW[b]\r\n  KM[6.5]\r\n)');
  });
});
