import assert from 'node:assert/strict';
import { useServer } from '../support/lsp';

describe('sgf/diagram', () => {
  const server = useServer();
  const draw = async (text, view = {}, format = 'svg') =>
    (await server.open(text)).request('sgf/diagram', { format, view });
  const points = ({ text }) => text.match(/(?<=data-point=")\w+/g).sort();
  const VARIATION = '(;)(;SZ[9];B[aa](;W[bb])(;W[cc];B[d|d];W[ee]))';

  it('draws the node at the cursor, and suggests numbering its variation', async () => {
    const diagram = await draw(VARIATION);
    assert.deepEqual([points(diagram), diagram.moves, diagram.suggestedRange], [['aa', 'cc', 'dd'], '3', '2-3']);
  });

  it("counts a range along the cursor's line", async () => {
    const diagram = await draw(VARIATION, { range: { from: 2 } });
    assert.deepEqual([points(diagram), diagram.moves], [['aa', 'cc', 'dd', 'ee'], '2-4']);
  });

  it('crops a problem, and sizes a PNG in whole pixels a unit', async () =>
    assert.match((await draw('(;|AB[aa]AW[bb])', {}, 'png')).text, /viewBox="0 0 220 220" width="440"/));

  it('gives the reason where it cannot draw', async () =>
    assert.match((await draw('(;|SZ[0])')).refusal, /board size/));
});
