import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, openFile, screenshot, webviewFrame } from './support';

const LESSON = `# A lesson

\`\`\`sgf range=1-5
(;AB[pa][pb][pc][qd][rd][sd]AW[qa][qb][qc][rc][sc]
;B[rb];W[sb];B[ra];W[sa];B[rb]LB[oe:<b>])
\`\`\`

\`\`\`sgf
(;SZ[5];B[cc];W[dd]
\`\`\`

\`\`\`js
const other = 1;
\`\`\`
`;

describe('Markdown preview', () => {
  it('draws fences, shows a problem in place, and follows an edit', async () => {
    const editor = await openFile('lesson.md', LESSON);
    await vscode.commands.executeCommand('markdown.showPreviewToSide');
    const preview = webviewFrame('vscode.markdown-language-features');
    const [figure, broken] = [0, 1].map((index) => preview.locator('.sgf-diagram').nth(index));

    await eventually(async () => assert.equal(await figure.locator('[data-stone]').count(), 15));
    assert.ok(await figure.locator('[data-point="rb"]').isVisible());
    assert.match(await figure.textContent(), /<b>.*Moves 1–5.*5 at 1/);
    assert.match(await broken.locator('.sgf-problem').innerText(), /^SGF: Line 9: /);
    assert.equal(await preview.locator('pre code').innerText(), 'const other = 1;\n');
    await screenshot('markdown');

    await editor.edit((edit) => edit.insert(editor.document.lineAt(8).range.end, ';B[bb])'));
    await eventually(async () => assert.equal(await broken.locator('[data-stone]').count(), 3));
    assert.equal(await preview.locator('.sgf-problem').count(), 0);
  });
});
