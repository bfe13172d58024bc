import { colorName, type Game } from '../../core/games/game';
import { type Decoded, Decoder } from '../../core/properties/decoder';
import { readGameInfo } from '../../core/properties/info/readers';
import { plural } from '../../core/properties/info/reading';
import type { Kifu } from '../../core/properties/kifu';
import { isPointList, isText, typeName } from '../../core/properties/lookup';
import { pointsMentioned } from '../../core/properties/mentions';
import { type Definition, PRIVATE_PROPERTIES } from '../../core/properties/table';
import { readText, splitComposed } from '../../core/properties/text';
import { moveOf } from '../../core/record/moves';
import { sceneAt } from '../../core/record/position';
import { applySetup, boardAt } from '../../core/record/replay';
import type { NodeId, PropertyId, ValueId } from '../../core/syntax/tree';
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

function moveCard(kifu: Kifu, game: Game, node: NodeId, value: ValueId): Card | undefined {
  const played = moveOf(kifu, node);
  if (played?.value !== value || played.move < 0) return undefined;
  const { color, move } = played;
  const board = boardAt(kifu, game, kifu.tree.parent(node));
  applySetup(kifu.tree, game, board, node);
  const before = board.captures(color);
  const effect = board.describeMove?.(color, move);
  const violation = board.play(color, move);
  const captured = board.captures(color) - before;
  const scene = sceneAt(kifu, game, node, board);
  const parts = [
    colorName(color),
    `move ${scene.moveNumber}`,
    game.moveName(move),
    effect ?? (captured > 0 ? `captures ${captured}` : ''),
  ];
  return {
    title: parts.filter(Boolean).join(', '),
    paragraphs: violation ? [board.explain(violation, color, move)] : [],
    picture: { scene, points: [] },
  };
}

function pointsCard(kifu: Kifu, game: Game, node: NodeId, property: PropertyId, value: ValueId): Card | undefined {
  const { tree } = kifu;
  const definition = kifu.definitions[tree.code(property)] ?? PRIVATE_PROPERTIES.get(tree.identifier(property));
  const points = pointsMentioned(kifu, game, property, value);
  if (!definition || definition.type === 'move' || points.length === 0) return undefined;

  const raw = tree.raw(value);
  const piece = game.readPiece?.(raw);
  const names = points.map((point) => game.pointName(point));
  const card: Card = {
    title: `${definition.name}: ${piece ? `${piece.piece} on ` : ''}${names[0]}`,
    paragraphs: [],
    picture: { scene: sceneAt(kifu, game, node), points },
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

function plainCard(kifu: Kifu, definition: Definition, decoded: Decoded): Card {
  const { id, name, kind } = definition;
  const info = kind === 'game-info' && decoded.raw.trim() !== '' ? readGameInfo(kifu, id, decoded.raw) : undefined;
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

export function valueCard(kifu: Kifu, node: NodeId, property: PropertyId, value: ValueId): Card | undefined {
  const { tree, game } = kifu;
  const definition = kifu.definitions[tree.code(property)];
  const card = privateCard(kifu, property);
  const onBoard = game && (moveCard(kifu, game, node, value) ?? pointsCard(kifu, game, node, property, value));
  if (card || !definition) {
    const note = `Raw value: ${shortened(tree.raw(value), 200).replace(/\s+/g, ' ').trim() || 'empty'}`;
    return card && (onBoard && !definition ? { ...onBoard, paragraphs: card.paragraphs } : { ...card, note });
  }

  const decoded = new Decoder(kifu).value(property, value);
  if (onBoard && decoded.error) onBoard.paragraphs.unshift(decoded.error);
  const number = typeof decoded.value === 'number' ? ` ${decoded.value}` : '';
  return { ...(onBoard ?? plainCard(kifu, definition, decoded)), note: typeOf(decoded, definition) + number };
}
