import {
  type CancellationToken,
  type Diagnostic,
  type DiagnosticSeverity,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver';
import { checkText } from '../core/checks/check';
import { capProblems, MAX_PROBLEMS } from '../core/checks/collector';
import { SEVERITIES } from '../core/checks/catalogue';
import type { Problem } from '../core/checks/problem';
import { CheckTextRequest } from '../protocol/core';
import { SgfDocument } from './document';
import { problemAnalysis, severitiesOf, shiftProblem } from './problems';
import type { Feature, Server } from './server';
import { forEachGame } from './slices';

export function diagnosticOf({ options, client }: Server, document: SgfDocument, problem: Problem): Diagnostic {
  const { code, severity, message, related } = problem;
  const { publishDiagnostics, diagnostic } = client.textDocument ?? {};
  const { codeDescriptionSupport, relatedInformation } = { ...publishDiagnostics, ...diagnostic };
  const href = codeDescriptionSupport && options.problemLink?.replace('{code}', code);
  return {
    range: document.rangeOf(problem),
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

async function diagnose(server: Server, document: SgfDocument, token?: CancellationToken): Promise<Diagnostic[]> {
  const analysis = problemAnalysis(server, document);
  const kept = { error: 0, warning: 0, information: 0, hint: 0 };
  const problems: Problem[] = [];
  let total = 0;
  await forEachGame(document, token, (index) => {
    const game = document.file.analyse(index, analysis);
    total += game.total;
    for (const problem of game.problems) {
      if (++kept[problem.severity] <= MAX_PROBLEMS)
        problems.push(shiftProblem(problem, document.file.span(index).start));
    }
  });
  return capProblems(problems, total, severitiesOf(server, document.uri)).map((problem) =>
    diagnosticOf(server, document, problem),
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
    const { problems, total } = checkText(text, { facts, severities });
    const document = new SgfDocument(uri, 0, text);
    return capProblems(problems, total, severities).map((problem) => diagnosticOf(server, document, problem));
  });
  if (!server.client.textDocument?.diagnostic) {
    push(server);
    return {};
  }
  servePulls(server);
  return { diagnosticProvider: { interFileDependencies: false, workspaceDiagnostics: false } };
};
