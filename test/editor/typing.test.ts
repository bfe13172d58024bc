import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { eventually, page } from './support';
import { askServer, openAt, suggestion } from './support/typing';

/** In `keys`, `<Tab KM>` presses Tab once the suggestion KM is highlighted. Without `saved`, the keys are the file. */
const RECORDS: { name: string; keys: string; saved?: string }[] = [
  {
    name: 'variations',
    keys: '(;SZ[9]KM[7<Tab 7>]PB<Tab PB>Ann]\n;B[ee]\n(;W[cc])\n(;W[gg]))',
    saved: '(;SZ[9]KM[7]PB[Ann]\n;B[ee]\n(;W[cc])\n(;W[gg]))',
  },
  {
    name: 'game info',
    keys:
      '(;SZ[9<Enter 9>]\nkom<Enter KM>6<Tab 6>]\nrul<Tab RU>Ja<Tab Japanese>]\nRE[B+3.5]\nDT[2024-05-06]\n' +
      'CA[UTF-8<Enter UTF-8>]HA[2]\nPW[Lee (9p)]C<Tab C>Hi])\n(;KM[5<Tab 5>]RE[B+<Enter B+>])\n',
    saved:
      '(;SZ[9]\nKM[6]\nRU[Japanese]\nRE[B+3.5]\nDT[2024-05-06]\nCA[UTF-8]HA[2]\nPW[Lee (9p)]C[Hi])\n(;KM[5]RE[B+])\n',
  },
  {
    name: 'comments',
    keys: '(\n;GC[a [b\\] c\nd]\n  (;B[pd]C[See [1\\] :( or (\nB[aa\\]\n\n:) \\\\]\n  ;W[dp]C[x\\]])\n(;B[dd]N[:)])\n)\n',
  },
  {
    name: 'labels and coordinates',
    keys: '(;AB[aa:bb][D4<Tab dp>]\n;B[Q16<Tab pd>]LB[Q1<Enter ps>:A][cc:(1)]\n;W[pass<Tab pass>]TR[pd]\n;B[])',
    saved: '(;AB[aa:bb][dp]\n;B[pd]LB[ps:A][cc:(1)]\n;W[]TR[pd]\n;B[])',
  },
  {
    name: 'chess',
    keys: '(;GM[ch<Tab 3>]\n;W[e4<Tab e2-e4>]\n;B[e7-e5]\n;W[Nf3<Enter g1-f3>]\n;B[b8-c6<Tab b8-c6>]\n;W[Bb5<Tab f1-b5>])',
    saved: '(;GM[3]\n;W[e2-e4]\n;B[e7-e5]\n;W[g1-f3]\n;B[b8-c6]\n;W[f1-b5])',
  },
];

async function type(document, keys: string, pace: string) {
  const steps = [...keys.matchAll(/<(Tab|Enter) (.+?)>|[^]/g)];
  for (const [index, [key, accept, label]] of steps.entries()) {
    if (accept) await suggestion(label).waitFor();
    // VS Code drops a list that a new word has overtaken, so the last key before a suggestion is used waits for it.
    if (pace === 'slow' || steps[index + 1]?.[1]) await askServer(document);
    await page.keyboard.press(accept ?? key, { delay: pace === 'slow' ? 60 : 0 });
  }
}

async function expectSaved({ uri }, expected: string) {
  await page.keyboard.press('ControlOrMeta+s');
  await eventually(() => assert.equal(readFileSync(uri.fsPath, 'utf8').replaceAll(EOL, '\n'), expected));
}

describe('typing', function () {
  this.timeout(180_000);

  for (const { name, keys, saved = keys } of RECORDS) {
    for (const pace of ['fast', 'slow']) {
      it(`saves a record with ${name} as typed, at a ${pace} pace`, async () => {
        const { document } = await openAt('typed.sgf', '|');
        await type(document, keys, pace);
        await expectSaved(document, saved);
      });
    }
  }

  it('keeps a comment closed when an escaped bracket is typed at its end', async () => {
    const { document } = await openAt('escape.sgf', '(;C[See [1|]\n;B[pd])');
    await page.keyboard.type('\\]');
    await eventually(() => assert.equal(document.lineAt(0).text, '(;C[See [1\\]]'));
    await page.keyboard.type(' too');
    await expectSaved(document, '(;C[See [1\\] too]\n;B[pd])');
  });
});
