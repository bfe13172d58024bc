import type { TextDocumentPositionParams } from 'vscode-languageclient';
import { type Whereabouts, WhereaboutsRequest } from '../../../server/src/protocol/editing';
import type { Cursor, Services } from '../services';

export function paramsOf({ document, offset }: Cursor): TextDocumentPositionParams {
  const { line, character } = document.positionAt(offset);
  return { textDocument: { uri: document.uri.toString() }, position: { line, character } };
}

export async function whereaboutsOf({ server }: Services, cursor: Cursor): Promise<Whereabouts | null> {
  return (await server.client()).sendRequest(WhereaboutsRequest, paramsOf(cursor));
}
