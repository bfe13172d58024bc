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
        '(|AB[aa]KM[375]AB[bb,cc]\r\n;B[Q16]W[dd]',
        'source.fixAll',
        ([action]) => action,
        '(;AB[aa][bb][cc]KM[375]\r\n;B[pd];W[dd])',
      ));
  });
}
