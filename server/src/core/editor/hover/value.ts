import { colorName, type GameType } from '../../games/game-type';
import { type Decoded, Decoder } from '../../properties/decoder';
import { readGameInfo } from '../../properties/info/readers';
import { plural } from '../../properties/info/reading';
import { isPointList, isText, typeName } from '../../properties/lookup';
import { pointsMentioned } from '../../properties/mentions';
import { type Definition, PRIVATE_PROPERTIES } from '../../properties/table';
import { readText, splitComposed } from '../../properties/text';
import type { GameRecord } from '../../record/game-record';
import { moveOf } from '../../record/moves';
import { sceneAt } from '../../record/position';
import { applySetup, boardAt } from '../../record/replay';
import type { NodeId, PropertyId, ValueId } from '../../syntax/tree';
import type { Card } from './card';
import { privateCard } from './identifier';
import { describeKataGoComment, describeValue } from './meanings';

const LONGEST_TEXT = 1500;
const MOST_POINTS = 12;

const shortened = (text: string, limit = LONGEST_TEXT): string =>
  text.length > limit ? `${text.slice(0, limit).replace(/\p{Cs}$/u, '')}…` : text;

function typeOf({ type }: Decoded, definition: Definition): string {
  if (type === 'rectangle') return `rectangle of ${typeName(definition.type)}`;
  return typeName(type === 'composed' || type === 'unknown' ? definition.type : type);
}

function moveCard(record: GameRecord, gameType: GameType, node: NodeId, value: ValueId): Card | undefined {
  const played = moveOf(record, node);
  if (played?.value !== value || played.move < 0) return undefined;
  const { color, move } = played;
  const board = boardAt(record, gameType, record.tree.parent(node));
  applySetup(record.tree, gameType, board, node);
  const before = board.captures(color);
  const effect = board.describeMove?.(color, move);
  const violation = board.play(color, move);
  const captured = board.captures(color) - before;
  const scene = sceneAt(record, gameType, node, board);
  const parts = [
    colorName(color),
    `move ${scene.moveNumber}`,
    gameType.moveName(move),
    effect ?? (captured > 0 ? `captures ${captured}` : ''),
  ];
  return {
    title: parts.filter(Boolean).join(', '),
    paragraphs: violation ? [board.explain(violation, color, move)] : [],
    picture: { scene, points: [] },
  };
}

function pointsCard(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  property: PropertyId,
  value: ValueId,
): Card | undefined {
  const { tree } = record;
  const definition = record.definitions[tree.code(property)] ?? PRIVATE_PROPERTIES.get(tree.identifier(property));
  const points = pointsMentioned(record, gameType, property, value);
  if (!definition || definition.type === 'move' || points.length === 0) return undefined;

  const raw = tree.raw(value);
  const piece = gameType.readPiece?.(raw);
  const names = points.map((point) => gameType.pointName(point));
  const card: Card = {
    title: `${definition.name}: ${piece ? `${piece.piece} on ` : ''}${names[0]}`,
    paragraphs: [],
    picture: { scene: sceneAt(record, gameType, node), points },
  };
  if (definition.id === 'LB')
    card.title += `, "${shortened(readText(splitComposed(raw)?.[1] ?? '', 'simpletext'), 30)}"`;
  else if (points.length > 1) card.title += ` to ${names.at(-1)}`;
  if (isPointList(definition) && points.length > 1) {
    card.paragraphs.push(
      `${plural(points.length, 'point')}: ${names.slice(0, MOST_POINTS).join(' ')}${names.length > MOST_POINTS ? ' …' : ''}`,
    );
  }
  return card;
}

function plainCard(record: GameRecord, definition: Definition, decoded: Decoded): Card {
  const { id, name, kind } = definition;
  const info = kind === 'game-info' && decoded.raw.trim() !== '' ? readGameInfo(record, id, decoded.raw) : undefined;
  if (info) {
    const { reading, expected } = info;
    if (!reading) return { title: name, paragraphs: [`This value has no reading: expected ${expected}.`] };
    const isOdd = reading.form !== 'standard' && reading.respelling !== undefined;
    return {
      title: `${name}: ${reading.meaning}`,
      paragraphs: isOdd ? [`The standard form is ${id}[${reading.respelling}].`] : [],
    };
  }
  if (decoded.error) return { title: name, paragraphs: [decoded.error] };
  const text = describeValue(id, decoded);
  if (!isText(definition.type)) return { title: `${name}: ${shortened(text, 200)}`, paragraphs: [] };
  return {
    title: name,
    paragraphs: [(id === 'C' && describeKataGoComment(text)) || shortened(text.trim()) || 'Empty.'],
  };
}

export function valueCard(record: GameRecord, node: NodeId, property: PropertyId, value: ValueId): Card | undefined {
  const { tree, gameType } = record;
  const definition = record.definitions[tree.code(property)];
  const card = privateCard(record, property);
  const onBoard =
    gameType && (moveCard(record, gameType, node, value) ?? pointsCard(record, gameType, node, property, value));
  if (card || !definition) {
    const note = `Raw value: ${shortened(tree.raw(value), 200).replace(/\s+/g, ' ').trim() || 'empty'}`;
    return card && (onBoard && !definition ? { ...onBoard, paragraphs: card.paragraphs } : { ...card, note });
  }

  const decoded = new Decoder(record).value(property, value);
  if (onBoard && decoded.error) onBoard.paragraphs.unshift(decoded.error);
  const number = typeof decoded.value === 'number' ? ` ${decoded.value}` : '';
  return { ...(onBoard ?? plainCard(record, definition, decoded)), note: typeOf(decoded, definition) + number };
}
