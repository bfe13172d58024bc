import assert from 'node:assert/strict';
import { useServer } from '../support/lsp';

const RESOLVING = {
  textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
  workspace: { workspaceEdit: { documentChanges: true } },
};

for (const [name, capabilities] of [
  ['at once', {}],
  ['when picked', RESOLVING],
] as const) {
  describe(`quick fixes, with edits sent ${name}`, () => {
    const server = useServer({ capabilities });

    async function check(marked, kind, pick, expected) {
      const document = await server.open(marked);
      const range = { start: document.marks[0], end: document.marks.at(-1) };
      const action = pick(
        await document.request('textDocument/codeAction', { range, context: { diagnostics: [], only: [kind] } }),
      );
      const { edit } = action.edit ? action : await server.connection.sendRequest('codeAction/resolve', action);
      assert.equal(document.applyWorkspaceEdit(edit), expected);
    }

    const titled = (wanted) => (actions) => actions.findLast(({ title }) => title === wanted);

    it('turn a coordinate into a point', () =>
      check('(;;B[Q1|6];W[D4])', 'quickfix', titled('Change to B[pd]'), '(;;B[pd];W[D4])'));
    it('work in a later game', () =>
      check('(;;B[aa])\n(;KM[3|75])', 'quickfix', titled('Change to KM[7.5]'), '(;;B[aa])\n(;KM[7.5])'));
    it('tell apart two with one title', () =>
      check('(;|PB[]SZ[9]PW[]|)', 'quickfix', titled('Remove it'), '(;PB[]SZ[9])'));
    it('fix all that is safe, and nothing else', () =>
      check(
        '(;|AB[aa]KM[375]AB[bb]\r\n;B[pd])(;AB[aa]AB[bb];B[Q16])',
        'source.fixAll',
        ([action]) => action,
        '(;AB[aa][bb]KM[375]\r\n;B[pd])(;AB[aa]AB[bb];B[Q16])',
      ));
  });
}

describe('Fix All', () => {
  const codeAction = { ...RESOLVING.textDocument.codeAction, disabledSupport: true };
  const server = useServer({ capabilities: { textDocument: { codeAction } } });

  async function offered(marked, kind) {
    const document = await server.open(marked);
    const range = { start: document.cursor, end: document.cursor };
    const actions = await document.request('textDocument/codeAction', {
      range,
      context: { diagnostics: [], only: [kind] },
    });
    return actions.find(({ title }) => title === 'Fix all safe problems');
  }

  it('is among the quick fixes only where it has something to do', async () => {
    assert.ok(await offered('(;PL[|b];B[aa])', 'quickfix'));
    assert.equal(await offered('(;PL[|b];B[aa]C[good;W[bb])', 'quickfix'), undefined);
  });

  it('says why it can do nothing', async () => {
    assert.match((await offered('(;PL[|B])', 'source')).disabled.reason, /No problem has a safe fix/);
    assert.match((await offered('(;)(;PL[|b];B[aa)', 'source')).disabled.reason, /^Game 2 .* syntax error/);
  });

  it('says which games it leaves alone', async () => {
    const told = new Promise((resolve) => server.connection.onNotification('window/showMessage', resolve));
    await server.connection.sendRequest('codeAction/resolve', await offered('(;PL[|b])(;;B[zz])', 'source.fixAll'));
    assert.match((await told).message, /^Game 2 was left alone. "zz" in B is off the board/);
  });
});
