import assert from 'node:assert/strict';
import { extensionPage } from '../../scripts/extension-page';

describe('the page in the Extensions view', () => {
  const page = extensionPage();
  const prose = page.replace(/^```[^]*?^```$/gm, '').replace(/`[^`\n]*`/g, '');

  it('has no picture, which the view would show as broken', () => {
    assert.doesNotMatch(prose, /!\[/);
  });

  it('links only to the web and to its own headings', () => {
    const anchors = new Set([...prose.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => `#${id}`));
    const targets = [...prose.matchAll(/\[[^[\]]*\]\(([^)\s;]+)\)/g)].map(([, target]) => target);
    assert.ok(targets.includes('#docs-board-md--'));
    assert.deepEqual(
      targets.filter((target) => !anchors.has(target) && !target.startsWith('https://')),
      [],
    );
  });
});
