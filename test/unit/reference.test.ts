import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { referencePages, SGFC_WITHOUT_CODE } from '../../scripts/reference';
import { CODES } from '../../server/src/core/checks/catalogue';

describe('the reference pages', () => {
  it('match the source (npm run docs writes them)', async () => {
    for (const [path, text] of await referencePages()) assert.equal(readFileSync(path, 'utf8'), text);
  });

  it('account for each of the 75 messages of SGFC', () => {
    const mapped = new Set(Object.values(CODES).flatMap((entry) => ('sgfc' in entry ? entry.sgfc : [])));
    const numbers = [...mapped, ...SGFC_WITHOUT_CODE.flatMap(([, list]) => list)].sort((a, b) => a - b);
    assert.deepEqual(
      numbers,
      Array.from({ length: 75 }, (_, index) => index + 1),
    );
  });
});
