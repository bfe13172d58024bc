import MarkdownIt from 'markdown-it';
import assert from 'node:assert/strict';
import { markdownApi } from '../../../client/src/markdown/api';

const engine = markdownApi.extendMarkdownIt(new MarkdownIt());
const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const GAMES = '(;SZ[9];B[aa];W[bb];B[cc])(;SZ[9];B[ee])';

function check(info, text, points, diagnostic?) {
  const html = engine.render(fence(info, text));
  assert.equal(
    html
      .match(/(?<=data-point=")\w+/g)
      ?.sort()
      .join(' '),
    points,
  );
  if (diagnostic) assert.match(html, diagnostic);
  assert.equal(html.includes('sgf-problem'), diagnostic !== undefined, html);
  return html;
}

describe('Markdown fences', () => {
  it('take options, in the usual spellings', () => {
    check('sgf', GAMES, 'aa bb cc');
    check('SGF move=1', GAMES, 'aa');
    check('sgf {game = "2", style=print}', GAMES, 'ee');
    check('sgf crop=B8:E5', GAMES, 'bb cc');
    assert.match(
      check('sgf range=1-2 coordinates=off width=300', GAMES, 'aa bb'),
      /width="300"(?!.*class="coordinates").*Moves 1–2/,
    );
  });

  it('crop a problem, but not a game', () => {
    assert.match(check('sgf', '(;AB[aa]AW[bb])', 'aa bb'), /viewBox="0 0 220 220"/);
    assert.match(check('sgf crop=none', '(;AB[aa]AW[bb])', 'aa bb'), /viewBox="0 0 820 820"/);
    assert.match(check('sgf', '(;AB[aa];W[bb])', 'aa bb'), /viewBox="0 0 820 820"/);
  });

  it('leave other code alone', () => {
    for (const info of ['js', 'sgfx', '', 'sgf source'])
      assert.equal(engine.render(fence(info, GAMES)), new MarkdownIt().render(fence(info, GAMES)));
  });

  it('show a fault with its line, beside the best reading', () => {
    check('sgf', '(;SZ[9]\n;B[aa]\n;W[bb;B[cc])', 'aa bb cc', /Line 4: .*<code>;W/);
    check('sgf', 'no game', undefined, /SGF:/);
  });

  it('explain a bad option', () => {
    check('sgf constructor=1', GAMES, undefined, /no option &quot;constructor&quot;. Expected one of move, range/);
    check('sgf move=x', GAMES, undefined, /Expected a whole number from 0 up/);
    check('sgf move=9', GAMES, undefined, /There is no move 9/);
    check('sgf game=3', GAMES, undefined, /There is no game 3/);
    check('sgf', '(;GM[11])', undefined, /record of Hex/);
  });

  it('refuse a huge record', () =>
    void check('sgf', `(;${';B[aa]'.repeat(100_000)})`, undefined, /500,000 characters/));

  it('keep hostile text as text', () => {
    const tag = '<img/src=x>';
    for (const [info, text] of [
      ['sgf figure=1', `(;FG[0:${tag}]LB[aa:${tag}];B[bb] ${tag}`],
      [`sgf crop=${tag}`, '(;)'],
      [`sgf ${tag}`, '(;)'],
    ]) {
      const html = engine.render(fence(info, text));
      assert.match(html, /&lt;img/);
      assert.doesNotMatch(html, /<img/);
    }
  });
});
