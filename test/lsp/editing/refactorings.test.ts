import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';

describe('refactorings', () => {
  const plainServer = useServer();
  const server = useServer({
    capabilities: {
      textDocument: { codeAction: { resolveSupport: { properties: ['edit'] }, disabledSupport: true } },
      workspace: { workspaceEdit: { documentChanges: true } },
    },
  });

  async function actionsAt(marked, { from = server, ...context } = {}) {
    const document = await from.open(marked);
    const actions = await document.request('textDocument/codeAction', {
      range: { start: document.cursor, end: document.cursor },
      context: { diagnostics: [], only: ['refactor'], ...context },
    });
    return { document, actions, titles: actions.map(({ title }) => title) };
  }

  /** Among other games, for a client that resolves actions and for one that cannot. */
  async function check(title, marked, expected) {
    const among = (game) => `(;FF[3]C[x](;B[aa]))\n${game}\n(;FF[3]C[x](;B[aa]))`;
    for (const from of [server, plainServer]) {
      const { document, actions, titles } = await actionsAt(among(marked), { from });
      assert.ok(titles.includes(title), `Offered: ${titles}`);
      const action = actions[titles.indexOf(title)];
      const { edit } = action.edit ? action : await from.connection.sendRequest('codeAction/resolve', action);
      assert.equal(document.applyWorkspaceEdit(edit), among(expected));
    }
  }

  const titlesAt = async (marked, options?) => (await actionsAt(marked, options)).titles;

  for (const [title, marked, expected] of [
    ['Make this variation the main line', '(;FF[4](;B[aa]) (;B|[bb]))', '(;FF[4](;B[bb]) (;B[aa]))'],
    ['Delete this variation', '(;FF[4](;B[aa])(;B|[bb])(;B[cc]))', '(;FF[4](;B[aa])(;B[cc]))'],
    ['Flatten needless nesting', '(;FF[4](;B|[aa](;W[bb])))', '(;FF[4];B[aa];W[bb])'],
    ['Compress the point list', '(;FF[4]AB[aa][ab]|)', '(;FF[4]AB[aa:ab])'],
    ['Expand the point list', '(;FF[4]A|B[aa:ab])', '(;FF[4]AB[aa][ab])'],
    ['Upgrade the game to FF[4]', '(;FF[3];B|[tt]L[aa])', '(;FF[4];B[]LB[aa:A])'],
    ['Rotate the game clockwise', '(;SZ[9];B|[ab])', '(;SZ[9];B[ha])'],
    ['Rotate the game anticlockwise', '(;SZ[9];B|[ab])', '(;SZ[9];B[bi])'],
    ['Rotate the game by 180°', '(;SZ[9];B|[ab])', '(;SZ[9];B[ih])'],
    ['Mirror the game left to right', '(;SZ[9];B|[ab])', '(;SZ[9];B[ib])'],
    ['Mirror the game top to bottom', '(;SZ[9];B|[ab])', '(;SZ[9];B[ah])'],
    ['Mirror the game diagonally', '(;SZ[9];B|[ab];W[cd])', '(;SZ[9];B[ba];W[dc])'],
    ['Swap colours', '(;FF[4]RE[B+R];B|[ab])', '(;FF[4]RE[W+R];W[ab])'],
    ['Swap colours (drops KaTrain and Lizzie analysis)', '(;FF[4];B|[ab]LZ[x])', '(;FF[4];W[ab])'],
    ['Strip comments', '(;FF[4];B|[ab]C[x])', '(;FF[4];B[ab])'],
    ['Strip engine analysis', '(;FF[4];B|[ab]C[x]SBKV[50])', '(;FF[4];B[ab]C[x])'],
  ])
    it(title, () => check(title, marked, expected));

  it('offers none that would do nothing, and those of Go only for Go', async () => {
    assert.deepEqual(await titlesAt('(;FF[4]GM[3];W|[e2-e4])'), []);
    assert.deepEqual(await titlesAt('(;FF[4]GM[3](;W|[e2-e4]C[x])(;W[d2-d4]))'), [
      'Delete this variation',
      'Strip comments',
    ]);
    assert.deepEqual(await titlesAt('|'), []);
  });

  it('offers none, and says why, in a game whose reading is in doubt', async () => {
    const marked = '(;SZ[9];B|[aa]C[good;W[ee];B[eg])';
    const { actions, titles } = await actionsAt(marked);
    assert.deepEqual(titles, ['Cannot refactor. A text seems to have lost its "]" before "W[ee]".']);
    assert.ok(actions[0].disabled);
    assert.deepEqual(await titlesAt(marked, { from: plainServer }), []);
  });

  it('offers those of the whole game unasked only in the root', async () => {
    assert.deepEqual(await titlesAt('(;FF[4];B|[aa])', { triggerKind: 2 }), []);
    assert.ok((await titlesAt('(;F|F[4];B[aa])', { triggerKind: 2 })).includes('Swap colours'));
  });

  it('spares a client that cannot resolve the edits of a long game', async () => {
    const long = `(;FF[4];B|[aa]${';W[bb]'.repeat(20_000)})`;
    assert.deepEqual(await titlesAt(long, { from: plainServer }), []);
    await check('Swap colours', long.replace('|', '').replace('FF', 'F|F'), `(;FF[4];W[aa]${';B[bb]'.repeat(20_000)})`);
  });
});
