import { type Decoded, Decoder } from './decoder';
import type { Header } from './header';
import { readGameInfo } from './info/readers';
import { definitionOf, isText } from './lookup';
import { readColor } from './scalars';
import type { Definition } from './table';
import { readText } from './text';

/** The values that a decoded one stands for: none if it has no reading, and several for a rectangle. */
function itemsOf({ type, value }: Decoded): unknown[] {
  if (value === undefined) return [];
  if (type === 'none') return [true];
  if (type === 'composed') return [(value as Decoded[]).flatMap(itemsOf)];
  return type === 'rectangle' ? (value as unknown[]) : [value];
}

/** As the board reads them: a slip with only one meaning, such as `B[Q16]` or `KM[6,5]`, counts as what it means. */
function readItems(header: Header, definition: Definition, raw: string): unknown[] {
  const { id, type, kind } = definition;
  if (kind === 'game-info' && !isText(type)) {
    const info = readGameInfo(header, id, raw);
    if (info) return info.reading?.value === undefined ? [] : [info.reading.value];
  }
  const decoder = new Decoder(header);
  const decoded = decoder.decode(definition, raw);
  // Without a board, a move has only its name and a point has no reading.
  if (!header.gameType && type === 'move') return [{ name: decoded.value, color: readColor(id), pass: raw === '' }];
  if (!header.gameType && [type].flat().some((half) => half === 'point' || half === 'stone')) return [];
  if (decoded.repair !== undefined)
    return decoded.repair.split('][').flatMap((each) => itemsOf(decoder.decode(definition, each)));
  return itemsOf(id === 'AP' && decoded.error ? decoder.decode(definition, `${raw}:`) : decoded);
}

/** The typed value of a property with these raw values; see `ValueOf`. */
export function readValue(header: Header, id: string, raws: readonly string[]): unknown {
  if (raws.length === 0) return undefined;
  const definition = definitionOf(header.definitions, id);
  if (!definition) return raws.map((raw) => readText(raw, 'text'));
  const filled = raws.filter((raw) => raw.trim() !== '');
  if (definition.list) {
    const items = filled.flatMap((raw) => readItems(header, definition, raw));
    return items.length === 0 && filled.length > 0 ? undefined : items;
  }
  // Several comments in one node count as paragraphs of one.
  if (definition.type === 'text' && filled.length > 1) return filled.map((raw) => readText(raw, 'text')).join('\n\n');
  return readItems(header, definition, filled[0] ?? raws[0])[0];
}
