import { startServer } from '../support/lsp';
import { measure, median, printTable, ratio, time } from './measure';

/** What VS Code announces, as far as it changes the server's work. */
const CAPABILITIES = {
  textDocument: {
    diagnostic: {},
    codeAction: { resolveSupport: { properties: ['edit'] } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    foldingRange: { lineFoldingOnly: true, rangeLimit: 5000 },
  },
  workspace: { workspaceEdit: { documentChanges: true } },
};
const PLACES = 21;

async function benchFile({ text }) {
  const server = await startServer({ capabilities: CAPABILITIES });
  const moves = [...text.matchAll(/;[BW]\[[a-s]{2}\]/g)].map(({ index }) => index);
  /** Just inside the brackets of moves spread over the whole file, visited in a scattered order. */
  const offsetOf = (run) => moves[Math.floor(((((run * 8) % PLACES) + 0.5) / PLACES) * moves.length)] + 3;
  const results = {};
  let document;
  const diagnostics = () => document.request('textDocument/diagnostic');
  results['Open to problems'] = await time(async () => {
    document = await server.open(text, { marker: '' });
    await diagnostics();
  });

  const at = (offset) => document.lines.positionAt(offset);
  const rangeOf = (start, end = start) => ({ start: at(start), end: at(end) });
  const request = (method, params = (offset): object => ({ position: at(offset) })) =>
    measure((run) => document.request(method, params(offsetOf(run))));

  /** Types at each place, times `work`, and takes the typing back. The editor's own copy of the text is not timed. */
  async function afterTyping(typed, work, placeOf = (run) => offsetOf(run) + 3) {
    const times: number[] = [];
    for (let run = 0; run < PLACES; run++) {
      const start = at(placeOf(run));
      const change = (length, text) =>
        server.connection.sendNotification('textDocument/didChange', {
          textDocument: { uri: document.uri, version: ++version },
          contentChanges: [{ range: { start, end: { ...start, character: start.character + length } }, text }],
        });
      times.push(
        await time(() =>
          Promise.all([change(0, typed), work({ ...start, character: start.character + typed.length })]),
        ),
      );
      await change(typed.length, '');
      await diagnostics();
      if (times.reduce((sum, each) => sum + each) > 2500) break;
    }
    return median(times);
  }
  let version = 1;
  const board = (offset, intent?) => ({ version, offset, trail: [], intent });

  results['Keystroke to problems'] = await afterTyping('W', diagnostics);
  results['The same, unbalancing "("'] = await afterTyping('(', diagnostics);
  results['The same, in the root'] = await afterTyping(' ', diagnostics, () => text.indexOf(']') + 1);
  results['Keystroke to board'] = await afterTyping(' ', () => document.request('sgf/board', board(offsetOf(0))));
  results['Cursor to position'] = await request('sgf/position');
  results['Hover'] = await request('textDocument/hover');
  results['Board step'] = await request('sgf/board', (offset) => board(offset, { type: 'step', by: 1 }));
  results['Board edit'] = await request('sgf/board', (offset) => board(offset, { type: 'play', move: 0 }));
  results['Tree window'] = await request('sgf/board/graph', (offset) => ({
    game: 0,
    lastNode: 0,
    window: { left: offset % 20, top: 0, right: (offset % 20) + 60, bottom: 20 },
  }));
  results['Completion'] = await afterTyping('T', (position) =>
    document.request('textDocument/completion', { position }),
  );
  results['Inlay hints'] = await request('textDocument/inlayHint', (offset) => ({
    range: rangeOf(offset, offset + 3000),
  }));
  results['Highlights'] = await request('textDocument/documentHighlight');
  results['Code actions'] = await request('textDocument/codeAction', (offset) => ({
    range: rangeOf(offset),
    context: { diagnostics: [] },
  }));
  results['Quick fix'] = await afterTyping(
    ' ',
    async (position) => {
      const [fix] = await document.request('textDocument/codeAction', {
        range: { start: position, end: position },
        context: { diagnostics: [], only: ['quickfix'] },
      });
      await server.connection.sendRequest('codeAction/resolve', fix);
    },
    offsetOf,
  );
  results['Outline after a keystroke'] = await afterTyping(' ', () => document.request('textDocument/documentSymbol'));
  results['Folding after a keystroke'] = await afterTyping(' ', () => document.request('textDocument/foldingRange'));
  results['Format'] = await measure(
    () => document.request('textDocument/formatting', { options: { tabSize: 2, insertSpaces: true } }),
    5,
  );
  await server.stop();
  return results;
}

export async function benchProtocol(files, parseTimes) {
  const columns: object[] = [];
  for (const file of files) columns.push(await benchFile(file));
  const names = files.map(({ name }) => name);
  printTable(
    'Over the protocol (ms)',
    ['Work', ...names],
    Object.keys(columns[0]).map((work) => [work, ...columns.map((column) => column[work])]),
  );
  if (!parseTimes) return;
  const against = (work) => [
    work,
    ...names.map((name, index) => parseTimes[name] && ratio(parseTimes[name], columns[index][work])),
  ];
  printTable(
    'Times faster than one @sabaki/sgf parse',
    ['Work', ...names],
    ['Keystroke to problems', 'Cursor to position', 'Hover'].map(against),
  );
}
