import type { Span } from '../../syntax/edit';
import { NONE } from '../../syntax/tree';
import type { OpenFile } from '../open-file';
import type { Card } from './card';
import { identifierCard } from './identifier';
import { valueCard } from './value';

/** What there is to say about the identifier or the value at the offset. */
export function hoverAt(file: OpenFile, offset: number): { card: Card; span: Span } | undefined {
  const record = file.record(file.indexAt(offset));
  const { tree } = record;
  const property = tree.propertyAt(offset);
  if (property === NONE) return undefined;
  const value = tree.valueAt(offset);
  const span = value === NONE ? tree.identifierSpan(property) : tree.bracketSpan(value);
  if (offset >= span.end) return undefined;
  const node = tree.nodeAt(tree.propertyStart(property));
  const card = value === NONE ? identifierCard(record, property) : valueCard(record, node, property, value);
  return card && { card, span };
}
