import {
  type CancellationToken,
  type Diagnostic as LspDiagnostic,
  type DiagnosticSeverity,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver';
import { capDiagnostics, checkText, type Diagnostic, MAX_DIAGNOSTICS, SEVERITIES } from '../core/host';
import { CheckTextRequest } from '../protocol/core';
import { SgfDocument } from './document';
import { diagnosticDerivation, severitiesOf, shiftDiagnostic } from './game-diagnostics';
import type { Feature, Server } from './server';
import { forEachGame } from './slices';

export function diagnosticOf(
  { options, client }: Server,
  document: SgfDocument,
  diagnostic: Diagnostic,
): LspDiagnostic {
  const { code, severity, message, related } = diagnostic;
  const { publishDiagnostics: pushed, diagnostic: pulled } = client.textDocument ?? {};
  const { codeDescriptionSupport, relatedInformation } = { ...pushed, ...pulled };
  const href = codeDescriptionSupport && options.problemLink?.replace('{code}', code);
  return {
    range: document.rangeOf(diagnostic),
    severity: (SEVERITIES.indexOf(severity) + 1) as DiagnosticSeverity,
    code,
    codeDescription: href ? { href } : undefined,
    source: 'sgf',
    message,
    relatedInformation:
      relatedInformation && related
        ? [{ location: { uri: document.uri, range: document.rangeOf(related) }, message: related.message }]
        : undefined,
  };
}

async function diagnose(server: Server, document: SgfDocument, token?: CancellationToken): Promise<LspDiagnostic[]> {
  const derivation = diagnosticDerivation(server, document);
  const kept = { error: 0, warning: 0, information: 0, hint: 0 };
  const diagnostics: Diagnostic[] = [];
  let total = 0;
  await forEachGame(document, token, (index) => {
    const game = document.file.derive(index, derivation);
    total += game.total;
    for (const diagnostic of game.diagnostics) {
      if (++kept[diagnostic.severity] <= MAX_DIAGNOSTICS)
        diagnostics.push(shiftDiagnostic(diagnostic, document.file.span(index).start));
    }
  });
  return capDiagnostics(diagnostics, total, severitiesOf(server, document.uri)).map((diagnostic) =>
    diagnosticOf(server, document, diagnostic),
  );
}

const isOutdated = (error: unknown): boolean =>
  error instanceof ResponseError && error.code === LSPErrorCodes.ContentModified;

function servePulls(server: Server): void {
  const { connection, documents } = server;
  connection.languages.diagnostics.on(async ({ textDocument }, token) => {
    const document = documents.get(textDocument.uri);
    try {
      return { kind: 'full', items: document ? await diagnose(server, document, token) : [] };
    } catch (error) {
      throw isOutdated(error)
        ? new ResponseError(LSPErrorCodes.ServerCancelled, 'The text has changed.', { retriggerRequest: true })
        : error;
    }
  });
  const refresh = (): void => {
    if (server.client.workspace?.diagnostics?.refreshSupport)
      server.logFailure('refresh the problems', connection.languages.diagnostics.refresh());
  };
  server.settingsChanged.event(refresh);
  server.factsChanged.event(refresh);
}

function push(server: Server): void {
  const { connection, documents } = server;
  const waiting = new Set<SgfDocument>();
  const publish = async (document: SgfDocument): Promise<void> => {
    waiting.delete(document);
    try {
      const diagnostics = await diagnose(server, document);
      if (!document.isClosed)
        await connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
    } catch (error) {
      if (!isOutdated(error)) connection.console.error(String(error));
    }
  };
  // Waiting one turn lets a burst of keystrokes share one check.
  const schedule = (document: SgfDocument): void => {
    if (!waiting.has(document)) setTimeout(() => void publish(document));
    waiting.add(document);
  };
  documents.onDidChangeContent(({ document }) => schedule(document));
  documents.onDidClose(({ document }) => void connection.sendDiagnostics({ uri: document.uri, diagnostics: [] }));
  server.settingsChanged.event(() => documents.all().forEach(schedule));
  server.factsChanged.event(schedule);
}

export const diagnostics: Feature = (server) => {
  server.connection.onRequest(CheckTextRequest, ({ uri, text, facts, severity }) => {
    const severities = severitiesOf(severity ? { settings: { problems: { severity } } } : server, uri);
    const { diagnostics, total } = checkText(text, { facts, severities });
    const document = new SgfDocument(uri, 0, text);
    return capDiagnostics(diagnostics, total, severities).map((diagnostic) =>
      diagnosticOf(server, document, diagnostic),
    );
  });
  if (!server.client.textDocument?.diagnostic) {
    push(server);
    return {};
  }
  servePulls(server);
  return { diagnosticProvider: { interFileDependencies: false, workspaceDiagnostics: false } };
};
