import { type ByteFacts, isKnownCharset } from '../../core/host';
import { ByteFactsNotification } from '../../protocol/charset';
import type { Feature } from '../server';

export const byteFacts: Feature = ({ connection, documents, factsChanged }) => {
  /** A client may put off announcing a document until it is shown. */
  const early = new Map<string, ByteFacts>();

  connection.onNotification(ByteFactsNotification, ({ uri, facts }) => {
    if (!isKnownCharset(facts.charset)) return;
    const live = { ...facts, live: true };
    const document = documents.get(uri);
    if (!document) early.set(uri, live);
    else if (JSON.stringify(document.facts) !== JSON.stringify(live)) {
      document.facts = live;
      factsChanged.fire(document);
    }
  });
  documents.onDidOpen(({ document }) => {
    document.facts = early.get(document.uri);
    early.delete(document.uri);
  });
  return {};
};
