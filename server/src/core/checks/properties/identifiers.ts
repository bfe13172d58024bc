import { upgradeGame } from '../../edits/upgrade';
import { ID } from '../../properties/lookup';
import { type Definition, PRIVATE_PROPERTIES } from '../../properties/table';
import { quote } from '../../properties/text';
import { isMisspelled } from '../../record/certainty';
import { replace, type Span } from '../../syntax/edit';
import { type PropertyId, ROOT } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix } from '../diagnostic';

const SUCCESSORS: Readonly<Record<string, string | undefined>> = { L: 'LB', M: 'TR and MA', KI: 'KM' };

export const upgradeFix = ({ record }: Context): Fix => ({
  title: 'Upgrade the game to FF[4]',
  edits: () => upgradeGame(record),
  safe: false,
});

/** Reports, once a game, something that the declared FF does not have yet. */
export function checkFormat(context: Context, since: number, span: Span, what: string): void {
  const { record, tree, report } = context;
  if (record.usableFormat >= since || !context.isFirst('format-mismatch')) return;
  report('format-mismatch', span, () => ({
    message: `${what} needs FF[${since}], but this game declares FF[${record.usableFormat}].`,
    fixes: [upgradeFix(context)],
    related: { ...tree.propertySpan(tree.find(ROOT, ID.FF)), message: 'The format is declared here.' },
  }));
}

/** Returns false if the identifier is so faulty that nothing more should be said of its property. */
function checkSpelling(context: Context, property: PropertyId, isKnown: boolean): boolean {
  const { tree, record, report } = context;
  const span = tree.identifierSpan(property);
  const written = tree.slice(span);
  if (/^[A-Z]+$/.test(written)) return true;
  if (isMisspelled(record, property)) {
    // One old reading of the format lets a digit stand second.
    if (/^[A-Z]\d$/.test(written) && record.format < 4) return true;
    const capitals = written.toUpperCase();
    report('bad-identifier', span, () => ({
      message: `Expected an identifier of capital letters, found ${quote(written)}.`,
      fixes: /\d/.test(written) ? [] : [guessedFix(`Change to ${quote(capitals)}`, replace(span, capitals))],
    }));
    return isKnown && !/[A-Z]/.test(written);
  }
  if (record.format === 4) {
    const id = tree.identifier(property);
    report('lowercase-identifier', span, () => ({
      message: `${quote(written)} is read as ${quote(id)}: FF[4] has only capitals in identifiers.`,
      fixes: [guessedFix(`Change to ${quote(id)}`, replace(span, id))],
    }));
  }
  return true;
}

function checkObsolete(context: Context, property: PropertyId, { id, until = 4 }: Definition): void {
  const { record, tree, report } = context;
  const successor = SUCCESSORS[id];
  if (record.format <= until || PRIVATE_PROPERTIES.has(id) || !context.isFirst('obsolete-property', id)) return;
  report('obsolete-property', tree.identifierSpan(property), () => ({
    message: `${id} is obsolete${successor ? `: FF[4] has ${successor} instead` : ', and FF[4] programs ignore it'}.`,
    fixes: successor ? [upgradeFix(context)] : [],
  }));
}

export function checkIdentifier(context: Context, property: PropertyId): void {
  const { tree, record, report } = context;
  const definition = record.definitions[tree.code(property)];
  const start = tree.propertyStart(property);
  const isPlain =
    definition &&
    tree.valueStart(tree.firstValue(property)) === start + definition.id.length + 1 &&
    tree.text.startsWith(definition.id, start);
  if (!isPlain && !checkSpelling(context, property, definition !== undefined)) return;
  if (!definition) {
    const id = tree.identifier(property);
    if (PRIVATE_PROPERTIES.has(id) || !context.isFirst('unknown-property', id)) return;
    report('unknown-property', tree.identifierSpan(property), () => ({
      message: `${quote(id)} is not a standard property of this game. It is kept as it is.`,
    }));
  } else if (definition.until !== undefined) checkObsolete(context, property, definition);
  else if (definition.since !== undefined && record.format < definition.since)
    checkFormat(context, definition.since, tree.identifierSpan(property), definition.id);
}
