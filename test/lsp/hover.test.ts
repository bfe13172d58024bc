import assert from 'node:assert/strict';
import MarkdownIt from 'markdown-it';
import { useServer } from '../support/lsp';

describe('hover', () => {
  const server = useServer();
  const hover = async (marked) => (await (await server.open(marked)).request('textDocument/hover'))?.contents.value;
  const pictureOf = (markdown) => Buffer.from(/base64,([^)]*)/.exec(markdown)![1], 'base64').toString();

  // prettier-ignore
  const CASES = [
    ['(;A|B[aa])', 'AB: Add black stones', 'list of Stone', 'any node without a move'],
    ['(;SZ[9]AB[aa][ba]AW[ab][bb]MN[12];W[c|a])', 'White, move 12, C9, captures 2', 'Move'],
    ['(;;B[aa](;W[bb])(;W[|tt]))', 'White, move 2, pass'],
    ['(;;B[aa];W[a|a])', 'is played on a stone'],
    ['(;SZ[9];B[z|z])', 'off the 9x9 board'],
    ['(;TR[aa:b|b])', 'Triangles: A19 to B18', '4 points: A19 B19 A18 B18'],
    ['(;LB[p|d:A])', 'Labels: Q16, "A"', 'Point:SimpleText'],
    ['(;RE[B|+R])', 'Black wins by resignation'],
    ['(;TM[54|00])', '1 hour 30 minutes', 'Real 5400'],
    ['(;TM[3|h])', '3 hours each', '10800'],
    ['(;DT[2020-03-30,3|1])', '30 March 2020, 31 March 2020'],
    ['(;RU[A|GA])', 'situational superko'],
    ['(;WR[15|级])', '15 kyu'],
    ['(;GM[1|1])', 'Game: Hex'],
    ['(;MN[4a|bc2])', 'Expected a whole number'],
    ['(;FG[25|7:One])', 'no coordinates, captured stones stay'],
    ['(;T|T[30])', 'Seconds in an overtime period', 'Fox'],
    ['(;KGSDE[p|d])', 'Dead stones: Q16', 'KGS', 'data:image'],
    ['(;GM[3]AB[K|e4])', 'K on e4', 'data:image'],
    ['(;K|O[6.5])', 'the komi'],
    ['(;Z|Z[1])', 'unknown property'],
    ['(;;B[aa]C[0.38 0.|62 0.00 -1.4 v=8])', 'Black wins 62%, White 38%', 'Black leads by 1.4 points', '8 visits'],
    ['(;GM[3];W[g1-|f3])', 'White, move 1, g1-f3, knight'],
  ];
  for (const [marked, ...parts] of CASES) {
    it(`explains ${marked}`, async () => {
      const text = await hover(marked);
      for (const part of parts) assert.ok(text.includes(part), `${part} is not in: ${text.slice(0, 400)}`);
    });
  }

  it('says nothing between properties', async () => assert.equal(await hover('(;B[aa] |;W[bb])'), undefined));

  it('shows the board after the move', async () => {
    const svg = pictureOf(await hover('(;SZ[5];B[aa];W[b|b];B[cc])'));
    assert.deepEqual(svg.match(/(?<=data-point=")\w+/g)!.sort(), ['aa', 'bb']);
  });

  it('keeps the text of a file as text', async () => {
    const hostile =
      '<img src=x> ![a\\](http://a.test) [b\\](command:c) `c` **d** www.a.test a@b.test &lt;\n# e\n- f\n1. g\n    h\n---';
    const html = new MarkdownIt({ html: true, linkify: true }).render(await hover(`(;C[|${hostile}])`));
    assert.deepEqual([...new Set(html.match(/(?<=<)\w+/g))].sort(), ['br', 'em', 'p', 'strong']);
    assert.match(html, /&amp;lt;/);
  });
});

describe('hover without Markdown', () => {
  const server = useServer({ capabilities: { textDocument: { hover: { contentFormat: ['plaintext'] } } } });

  it('draws the board as text', async () => {
    const { contents } = await (await server.open('(;SZ[3];B[a|a])')).request('textDocument/hover');
    assert.equal(contents.kind, 'plaintext');
    assert.match(contents.value, /^Black, move 1, A3\n[^]*3 ?\(?X/);
  });
});

describe('sgf/position', () => {
  const server = useServer();
  const position = async (marked) => (await server.open(marked)).request('sgf/position');

  it('gives the position after the node at the cursor', async () => {
    assert.deepEqual(await position('(;SZ[9])\n(;SZ[3:2];B[ba];W[cb]C[H|i];B[aa])'), {
      width: 3,
      height: 2,
      rows: ['.X.', '..O'],
      moveNumber: 2,
      toPlay: 'B',
      captures: { B: 0, W: 0 },
      comment: 'Hi',
    });
  });

  it('keeps the board while a node is half typed', async () => {
    for (const typed of [';', ';W', ';W[', ';W[b'])
      assert.deepEqual((await position(`(;SZ[2];B[aa]${typed}|)`)).rows, ['X.', '..']);
  });

  it('is null where there is no board', async () => {
    for (const text of ['|', '(;GM[11]|)', '(;SZ[99]|)']) assert.equal(await position(text), null);
  });
});
