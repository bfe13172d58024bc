import { gameName } from '../../games/registry';
import { describePlace, describeType, describeVersions } from '../../properties/lookup';
import { DEFINITIONS, PRIVATE_PROPERTIES } from '../../properties/table';
import { vendorMeaning } from '../../properties/vendors';
import type { GameRecord } from '../../record/game-record';
import { type PropertyId, ROOT } from '../../syntax/tree';
import type { Card } from './card';

/** A property that means something other than the standard says, or that the standard lacks. */
export function privateCard({ tree, definitions, format }: GameRecord, property: PropertyId): Card | undefined {
  const id = tree.identifier(property).slice(0, 40);
  const definition = definitions[tree.code(property)];
  const vendor = property < tree.endProperty(ROOT) ? vendorMeaning(tree, property) : undefined;
  if (vendor?.clashes) {
    return {
      title: `${id}: the ${vendor.what}`,
      paragraphs: [
        `So Cyberoro and the Nihon Ki-in use it. The standard has ${vendor.standard} for that, and ${id} for "${definition?.name}".`,
      ],
    };
  }
  const known = PRIVATE_PROPERTIES.get(id);
  if (known && (!definition || format !== definition.until))
    return { title: `${id}: ${known.name}`, paragraphs: [`A private property of ${known.source}.`] };
  if (definition) return undefined;
  const elsewhere = DEFINITIONS.find((each) => each.id === id);
  const owner = elsewhere?.game
    ? `${gameName(elsewhere.game)} has it as "${elsewhere.name}", but it is no property of this game.`
    : 'It is in no specification.';
  return { title: `${id}: unknown property`, paragraphs: [`${owner} Its values are kept as they are.`] };
}

export function identifierCard(record: GameRecord, property: PropertyId): Card | undefined {
  const definition = record.definitions[record.tree.code(property)];
  const card = privateCard(record, property);
  if (card || !definition) return card;
  const { id, name, meaning } = definition;
  const facts = [
    `Type: ${describeType(definition)}.`,
    `Place: ${describePlace(definition)}.`,
    describeVersions(definition),
  ];
  return { title: `${id}: ${name}`, paragraphs: [meaning], note: facts.join(' ').trim() };
}
