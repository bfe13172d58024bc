import { type DocumentSymbol, type Range, type SymbolInformation, SymbolKind } from 'vscode-languageserver';
import { type Landmark, type Outline, outlineOf, type Span, titleOf } from '../../core/host';
import type { SgfDocument } from '../document';
import type { Feature } from '../server';
import { forEachGame } from '../slices';

const MOST_GAMES = 20_000;
/** For all games together. Later games are listed without their variations. */
const MOST_LANDMARKS = 5000;

const KINDS = { continuation: SymbolKind.Field, variation: SymbolKind.Enum, name: SymbolKind.String };

/** Keeps a label on one line, and stops VS Code from drawing `$(name)` as an icon. */
const plainLabel = (text: string): string => text.replace(/\p{Cc}/gu, ' ').replaceAll('$(', '$\u200b(');
const notListed = (count: number): string => (count > 0 ? `${count} more not listed` : '');

function labelsOf({ kind, move, name }: Landmark): [name: string, detail: string] {
  if (kind === 'name') return [name, move];
  return [name ? `${move}: ${name}` : move, kind === 'continuation' ? 'continues' : ''];
}

function gameSymbol(document: SgfDocument, index: number, outline: Outline, room: number): DocumentSymbol {
  const base = document.file.span(index).start;
  const rangeOf = ({ start, end }: Span): Range => document.rangeOf({ start: base + start, end: base + end });
  const symbol = (part: Landmark | Outline, kind: SymbolKind, name: string, detail: string): DocumentSymbol => ({
    name: plainLabel(name),
    detail: plainLabel(detail),
    kind,
    range: rangeOf(part),
    selectionRange: rangeOf({ start: part.head.start, end: Math.min(part.head.end, part.end) }),
  });
  const { summary } = outline;
  const landmarks = outline.landmarks.slice(0, room);
  const name = [titleOf(summary, index), summary.date].filter(Boolean).join(', ');
  const omitted = notListed(outline.omitted + outline.landmarks.length - landmarks.length);
  const game = symbol(outline, SymbolKind.Class, name, [summary.result, omitted].filter(Boolean).join('; '));

  const open = [{ symbol: game, end: outline.end }];
  for (const landmark of landmarks) {
    while (open.length > 1 && open[open.length - 1].end < landmark.end) open.pop();
    const child = symbol(landmark, KINDS[landmark.kind], ...labelsOf(landmark));
    (open[open.length - 1].symbol.children ??= []).push(child);
    open.push({ symbol: child, end: landmark.end });
  }
  return game;
}

/** For a client that shows no hierarchy. */
function flatten(uri: string, games: DocumentSymbol[]): SymbolInformation[] {
  const flat: SymbolInformation[] = [];
  const waiting = games.map((symbol): [DocumentSymbol, string?] => [symbol]).reverse();
  for (let next; (next = waiting.pop());) {
    const [{ name, kind, range, children = [] }, containerName] = next;
    flat.push({ name, kind, location: { uri, range }, containerName });
    for (const child of children.toReversed()) waiting.push([child, name]);
  }
  return flat;
}

export const outline: Feature = (server) => {
  const showsHierarchy = server.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  server.connection.onDocumentSymbol(
    server.withDocument(async (document, _params, token) => {
      const games: DocumentSymbol[] = [];
      let room = MOST_LANDMARKS;
      await forEachGame(document, token, (index) => {
        const found = index < MOST_GAMES && document.file.derive(index, outlineOf);
        if (!found) return;
        games.push(gameSymbol(document, index, found, room));
        room = Math.max(0, room - found.landmarks.length);
      });
      const later = document.file.gameCount - MOST_GAMES;
      if (later > 0) games[MOST_GAMES - 1].detail = `${later} later games are not listed`;
      return showsHierarchy ? games : flatten(document.uri, games);
    }),
  );
  return { documentSymbolProvider: true };
};
