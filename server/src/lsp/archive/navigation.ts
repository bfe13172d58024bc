import {
  type CancellationToken,
  type Location,
  LSPErrorCodes,
  MessageType,
  Range,
  ResponseError,
  ShowMessageNotification,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver';
import { SgfError } from '../../core';
import {
  findGames,
  type FoundGame,
  type ListQuery,
  positionQueryAt,
  sortGames,
  spanOfAddress,
  titleOfRow,
} from '../../core/host';
import { SgfDocument } from '../document';
import type { Server } from '../server';
import { inSlices, pause } from '../slices';
import type { WorkspaceArchive } from './workspace-archive';

/** VS Code sends only the first word that is typed, and looks for the others among these. */
const MOST_SYMBOLS = 2000;
/** Each file must be read, to find the line and column of its move. */
const MOST_REFERENCES = 500;
const FILES_PER_PAUSE = 20;

/** The latest first. Cancelling ends the wait, but the index goes on: the next request will need it. */
function latestGames(
  archive: WorkspaceArchive,
  query: Pick<ListQuery, 'filter' | 'search'>,
  token: CancellationToken,
): Promise<readonly FoundGame[]> {
  const stopper = new AbortController();
  async function find(): Promise<readonly FoundGame[]> {
    const index = await archive.upToDate();
    if (!index) throw new ResponseError(LSPErrorCodes.RequestFailed, archive.state.stopped ?? '');
    stopper.signal.throwIfAborted();
    return sortGames((await findGames(index, query, stopper.signal)).games, 'date', true);
  }
  return new Promise((resolve, reject) => {
    token.onCancellationRequested(() => {
      reject(new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.'));
      stopper.abort();
    });
    // A filter is wrong while it is half typed.
    find().then(resolve, (error) => (error instanceof SgfError ? resolve([]) : reject(error)));
  });
}

export function serveSymbols({ connection }: Server, archive: WorkspaceArchive): void {
  connection.onWorkspaceSymbol(async ({ query }, token) => {
    const games = await latestGames(archive, { filter: query }, token);
    return games.slice(0, MOST_SYMBOLS).map(({ row }): SymbolInformation => {
      const facts = new Set([titleOfRow(row), row.name, row.event, row.date, row.result]);
      return {
        name: [...facts].filter(Boolean).join(' · '),
        kind: SymbolKind.Module,
        location: { uri: archive.uriOf(row.file), range: Range.create(row.line - 1, 0, row.line - 1, 0) },
      };
    });
  });
}

function* locationsIn(document: SgfDocument, hits: FoundGame[]): Generator<void, Location[]> {
  const locations: Location[] = [];
  let reached = 0;
  for (const { row, node = 0 } of hits.toSorted((a, b) => a.row.game - b.row.game)) {
    while (reached < row.game && document.file.has(reached++)) yield;
    const span = spanOfAddress(document.file, { game: row.game - 1, node });
    if (span) locations.push({ uri: document.uri, range: document.rangeOf(span) });
  }
  return locations;
}

export function serveReferences(server: Server, archive: WorkspaceArchive): void {
  const { connection, documents } = server;

  async function documentOf(uri: string): Promise<SgfDocument> {
    // A file that has just gone has no hits.
    return (
      documents.get(uri) ?? new SgfDocument(uri, 0, await archive.readText(uri).catch(() => ''), server.clientName)
    );
  }

  connection.onReferences(
    server.withDocument(async (document, { position }, token) => {
      const search = positionQueryAt(document.locate(position));
      if (!search) return null;
      const hits = await latestGames(archive, { filter: '', search }, token);
      if (hits.length > MOST_REFERENCES) {
        const message = `${hits.length.toLocaleString('en')} games reach this position. These are the latest ${MOST_REFERENCES}.`;
        void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
      }
      const byFile = new Map<string, FoundGame[]>();
      for (const hit of hits.slice(0, MOST_REFERENCES))
        byFile.set(hit.row.file, [...(byFile.get(hit.row.file) ?? []), hit]);
      const locations: Location[] = [];
      for (const [at, [file, ownHits]] of [...byFile].entries()) {
        const holder = await documentOf(archive.uriOf(file));
        locations.push(...(await inSlices(holder, token, locationsIn(holder, ownHits))));
        if (at % FILES_PER_PAUSE === 0) await pause();
      }
      return locations;
    }),
  );
}
