import {
  type ByteFacts,
  checkGame,
  Collector,
  type Derivation,
  type Diagnostic,
  SEVERITIES,
  severitiesFor,
  type SeverityOverrides,
  type Span,
} from '../core/host';
import type { SgfDocument } from './document';
import type { Server } from './server';
import type { Settings } from './settings';

/** Offsets are relative to the game. The fixes are left out, because they can hold on to the whole text. */
export interface GameDiagnostics {
  diagnostics: Diagnostic[];
  total: number;
}

const CLEAN: GameDiagnostics = { diagnostics: [], total: 0 };

const shifted = <T extends Span>(span: T, by: number): T => ({ ...span, start: span.start + by, end: span.end + by });
export const shiftDiagnostic = (diagnostic: Diagnostic, by: number): Diagnostic => ({
  ...shifted(diagnostic, by),
  related: diagnostic.related && shifted(diagnostic.related, by),
});

/** A mistyped severity in the settings counts as none given. */
export function severitiesOf({ settings }: Pick<Server, 'settings'>, uri: string): SeverityOverrides {
  const valid = Object.entries(settings.problems?.severity ?? {}).filter(
    ([, severity]) => severity === 'off' || SEVERITIES.includes(severity),
  );
  return severitiesFor(uri, Object.fromEntries(valid));
}

const derivations = new WeakMap<
  SgfDocument,
  { settings: Settings; facts: ByteFacts | undefined; derivation: Derivation<GameDiagnostics> }
>();

/** The same function for as long as the settings and the facts stay, so that each game is checked once. */
export function diagnosticDerivation(server: Server, document: SgfDocument): Derivation<GameDiagnostics> {
  const { settings } = server;
  const { facts } = document;
  const known = derivations.get(document);
  if (known?.settings === settings && known.facts === facts) return known.derivation;
  if (known) document.file.forget(known.derivation);
  const severities = severitiesOf(server, document.uri);
  const derivation: Derivation<GameDiagnostics> = (record) => {
    const collector = new Collector(severities);
    checkGame(record, facts, collector.report);
    const diagnostics = collector.diagnostics.map((diagnostic) =>
      shiftDiagnostic({ ...diagnostic, fixes: undefined }, -record.start),
    );
    return diagnostics.length === 0 ? CLEAN : { diagnostics, total: collector.total };
  };
  derivations.set(document, { settings, facts, derivation });
  return derivation;
}

export function diagnosticsOfGame(server: Server, document: SgfDocument, index: number): Diagnostic[] {
  const { start } = document.file.span(index);
  return document.file
    .derive(index, diagnosticDerivation(server, document))
    .diagnostics.map((diagnostic) => shiftDiagnostic(diagnostic, start));
}
