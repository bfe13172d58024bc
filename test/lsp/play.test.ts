import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { homedir } from 'node:os';
import { relative } from 'node:path';
import { useFolder } from '../support/cli';
import { startServer } from '../support/lsp';
import { mockEngine, until } from '../support/play';

const HUMANS = { B: 'human', W: 'human' };

describe('play in the language server', () => {
  const folder = useFolder();
  let server;
  afterEach(() => (server.child.exitCode === null ? server.stop() : server.connection.dispose()));

  /** Starts a game at the cursor of the text. */
  async function start(text, { players = { B: 'human', W: 'computer' }, mock = {}, settings = {}, env = {} } = {}) {
    const engine = mockEngine(folder.path, mock);
    server = await startServer({ settings: { engine: { command: engine.command }, ...settings }, env });
    const states = [];
    server.connection.onNotification('sgf/play/state', (state) => states.push(state));
    const document = await server.open(text);
    const { lines } = document;
    return {
      ...document,
      engine,
      started: await document.request('sgf/play/start', { players }),
      async state(holds) {
        await until(() => states.length > 0 && states.at(-1).version === lines.version && holds(states.at(-1)));
        return states.at(-1);
      },
      async move(move, offset = undefined) {
        await this.state(({ thinking }) => !thinking);
        return document.request('sgf/play/move', { move, offset });
      },
      /** Replaces the first `old` of the text, as a user would. */
      type(old, newText) {
        const at = lines.getText().indexOf(old);
        document.apply([{ range: { start: lines.positionAt(at), end: lines.positionAt(at + old.length) }, newText }]);
      },
    };
  }
  const ended = (state) => state.ended;
  const humansTurn = (state) => !state.thinking && state.toPlay === 'B';

  it('records a game as versioned edits, up to its result', async () => {
    const game = await start('(;SZ[9]|)', { mock: { moves: 'A2' } });
    assert.equal(await game.move('A1'), null);
    const { offset, message } = await game.state(humansTurn);
    assert.deepEqual([game.text().slice(offset), message], [')', 'Black is in atari: the stone at A1.']);
    assert.match((await game.move('A2')).refusal, /is played on/);
    assert.match((await game.move(99_999)).refusal, /not a valid move|off the/);
    await game.move(0);
    assert.match((await game.state(ended)).message, /White wins by 6\.5 points/);
    assert.equal(game.text(), '(;SZ[9]PB[Human]PW[Computer]RE[W+6.5];B[ai];W[ah];B[];W[])');
    await game.engine.gone();
  });

  it('plays a variation from any node, and leaves the result of the main line alone', async () => {
    const game = await start('(;RE[B+R];B[p|d];W[dp])', { players: HUMANS });
    await game.move('D16');
    await game.move('resign');
    await game.state(ended);
    assert.equal(game.text().replace(/\n/g, ''), '(;RE[B+R];B[pd](;W[dp])(;W[dd]C[Result: W+R]))');
  });

  it("goes on from another node, unless the computer's side is to play there", async () => {
    const game = await start('(;SZ[9];B[aa];W[bb]|)', { mock: { moves: 'E5' } });
    assert.match((await game.move('C3', 9)).refusal, /computer's side/);
    await game.move('C3', 2);
    await game.state(humansTurn);
    assert.equal(game.text().replace(/\n/g, ''), '(;SZ[9](;B[aa];W[bb])(;B[cg];W[ee]))');
  });

  it('stays where it is when a move at another node is invalid', async () => {
    const game = await start('(;SZ[9];B[aa];W[bb]|)', { players: HUMANS });
    assert.match((await game.move('A9', 9)).refusal, /is played on/);
    await game.move('resign');
    assert.equal(game.text(), '(;SZ[9]RE[W+R];B[aa];W[bb])');
  });

  it("keeps the computer's move while the user types, and holds it until the syntax is whole", async () => {
    const game = await start('(;SZ[9];B[ee]|)', { mock: { moves: 'wait:C3' } });
    await game.engine.thinking();
    assert.match((await game.request('sgf/play/move', { move: 'A1' })).refusal, /Wait for your turn/);
    game.type('(', '(;GN[another game])\n(');
    game.type('ee]', 'ee]C[half');
    game.engine.release();
    await game.state(({ message }) => /syntax/.test(message));
    game.type('half', 'half typed]');
    await game.state(humansTurn);
    assert.equal(game.text(), '(;GN[another game])\n(;SZ[9];B[ee]C[half typed];W[cg])');
    assert.deepEqual(game.engine.noted('genmove'), ['W']);
  });

  it('makes its edit again when a keystroke overtakes it', async () => {
    const game = await start('(;SZ[9]|)', { players: HUMANS });
    let overtaken = false;
    server.connection.onRequest('workspace/applyEdit', ({ edit }) => {
      if (overtaken) game.applyWorkspaceEdit(edit);
      else game.type('SZ', 'GN[x]SZ');
      const applied = overtaken;
      overtaken = true;
      return { applied };
    });
    await game.move('E5');
    assert.equal(game.text(), '(;GN[x]SZ[9]PB[Human]PW[Human];B[ee])');
  });

  it('thinks again when an edit changes the position, and finds its node in a replaced text', async () => {
    const game = await start('(;SZ[9];B[ee]|)', { mock: { moves: 'wait:C3' } });
    await game.engine.thinking();
    game.type('ee', 'gc');
    await game.engine.thinking(2);
    game.type(game.text(), '(;SZ[9]\n;B[gc])');
    game.engine.release();
    await game.state(humansTurn);
    assert.equal(game.text(), '(;SZ[9]\n;B[gc];W[cg])');
    assert.deepEqual(game.engine.noted('play'), ['B E5', 'B G7']);
  });

  it('lets the user undo moves', async () => {
    const game = await start('(;SZ[9];B[ee];W[cg]|)', { mock: { moves: 'G7' } });
    await game.state(humansTurn);
    game.type(';W[cg]', '');
    await game.state(({ thinking, message }) => !thinking && /taken back/.test(message));
    game.type(';B[ee]', '');
    await game.move('D4');
    await game.state(humansTurn);
    assert.equal(game.text(), '(;SZ[9]PB[Human]PW[Computer];B[df];W[gc])');
  });

  it('takes undo as a move', async () => {
    const game = await start('(;SZ[9];B[aa];W[bb];B[ee];W[cg]|)', { mock: { moves: 'G7' } });
    assert.equal(await game.move('undo', 2), null);
    await game.move('D4');
    await game.state(humansTurn);
    assert.equal(game.text(), '(;SZ[9];B[aa];W[bb];B[df];W[gc])');
  });

  it("takes a side's engine from the settings, but none of them if the request names one", async () => {
    const game = await start('(;B[ee]|)', { settings: { engine: { whiteCommand: 'from-the-settings' } } });
    const { message, failure } = await game.state(ended);
    assert.deepEqual([message, failure], ['The engine "from-the-settings" was not found.', 'engine-not-found']);
    await game.request('sgf/play/start', { players: { B: 'human', W: 'computer' }, engine: 'from-the-request' });
    await game.state((state) => state.message.includes('from-the-request'));
  });

  it('shows the progress of an engine that is slow to start', async () => {
    const game = await start('(;|)', { mock: { tunes: 600 } });
    await game.state(({ thinking, message }) => thinking && /^Starting the engine: "Tuning \d+/.test(message));
  });

  it('ends when the editor refuses the edit', async () => {
    const game = await start('(;SZ[9]|)', { players: HUMANS });
    server.connection.onRequest('workspace/applyEdit', () => ({ applied: false }));
    await game.move('E5');
    const { message, failure } = await game.state(ended);
    assert.match(message, /read-only/);
    assert.equal(failure, 'other');
  });

  it('plays chess, and answers requests while it thinks', async () => {
    const game = await start('(;GM[3]|)', { settings: { chess: { thinkingTime: 600 } } });
    await game.state(({ thinking }) => thinking);
    assert.equal((await game.request('sgf/position')).rows[0], 'rnbqkbnr');
    await game.request('sgf/play/stop');
    assert.equal((await game.state(ended)).failed, false);
    assert.equal(game.text(), '(;GM[3])');
  });

  it('refuses to start where there is no board', async () => {
    assert.match((await start('(;GM[3];W[Nf3]|)')).started.refusal, /notation/);
  });

  it('reports a crash, and keeps the record', async () => {
    const game = await start('(;SZ[9];B[ee]|)', { mock: { moves: 'crash' } });
    const { failed, failure, message } = await game.state(ended);
    assert.deepEqual([failed, failure, game.text()], [true, 'engine-failed', '(;SZ[9];B[ee])']);
    assert.match(message, /stopped unexpectedly/);
  });

  it('runs the engine in the home folder', async () => {
    const { engine } = await start('(;B[ee]|)');
    await engine.thinking();
    assert.deepEqual(engine.noted('cwd'), [homedir()]);
  });

  it('never takes the engine from its working directory', async () => {
    const program = folder.write('planted', '#!/bin/sh\n');
    chmodSync(program, 0o755);
    const env = { PATH: relative('.', folder.path), HOME: folder.write('a/b/c/d/home/.keep', '').slice(0, -6) };
    const game = await start('(;B[ee]|)', { settings: { engine: { command: 'planted' } }, env });
    assert.match((await game.state(ended)).message, /"planted" was not found/);
    await game.request('sgf/play/start', { players: { B: 'computer', W: 'computer' }, engine: relative('.', program) });
    await game.state(({ message }) => /.planted" was not found/.test(message) && !/"planted/.test(message));
  });

  for (const [cause, end] of Object.entries({
    'a stop': (game) => game.request('sgf/play/stop'),
    'a new game': (game) => game.request('sgf/play/start', { players: HUMANS }),
    'closing the document': (game) => game.close(),
    'a shutdown': () => server.connection.sendRequest('shutdown'),
    'the loss of the client': () => server.child.stdin.end(),
    SIGTERM: () => server.child.kill('SIGTERM'),
  })) {
    it(`ends a thinking engine on ${cause}`, async () => {
      const game = await start('(;B[ee]|)', { mock: { moves: 'hang', helper: 1, stubborn: 1 } });
      await game.engine.thinking();
      await end(game);
      await game.engine.gone();
      if (/client|SIG/.test(cause)) await until(() => server.child.exitCode !== null);
    });
  }
});
