import type { GameType } from '../../games/game-type';
import { gameTypeFor } from '../../games/registry';
import type { Definition } from '../../properties/table';
import type { GameRecord } from '../../record/game-record';
import { moveNumbers } from '../../record/moves';
import { isLetter, skipSpace, skipSpaceBack } from '../../syntax/characters';
import type { Span } from '../../syntax/edit';
import { type NodeId, NONE, type ValueId } from '../../syntax/tree';
import { propertiesFor } from './properties';
import { type Choice, choicesFor, movesFor, pointsNamed } from './values';

/** No identifier or value that we complete is longer than this. */
const LONGEST_TYPED = 40;

export interface PropertyChoice {
  definition: Definition;
  /** Its value has completions of its own. */
  hasChoices: boolean;
}

/** What may be written at a cursor, in place of the span. */
export type Completion = Span &
  (
    | { kind: 'game' }
    | { kind: 'property'; choices: PropertyChoice[]; hasValue: boolean }
    /** `closer` is the value's `]`, if that is still missing. */
    | { kind: 'value'; choices: Choice[]; closer: string }
  );

/** What is complete as typed ranks first, so that accepting the first choice never changes it. */
function typedFirst<T>(choices: T[], isTyped: (choice: T) => boolean): T[] {
  return choices.toSorted((a, b) => Number(isTyped(b)) - Number(isTyped(a)));
}

/** A chess record whose first move is half typed has no `game`, as its notation is not recognised. Assume ours. */
function gameWhileTyping(record: GameRecord, node: NodeId): GameType | undefined {
  const { gameType, gameCode, boardSize } = record;
  return (
    gameType ??
    (typeof boardSize === 'object' && moveNumbers(record)[node] <= 1 ? gameTypeFor(gameCode, boardSize) : undefined)
  );
}

function completeValue(record: GameRecord, value: ValueId, offset: number, today: Date): Completion | undefined {
  const { tree } = record;
  const { text } = tree;
  const start = tree.valueStart(value);
  const definition = record.definitions[tree.code(tree.propertyAt(start - 1))];
  if (!definition || offset - start > LONGEST_TYPED) return undefined;
  // Until its `]` is typed, the parser may take the following text for part of the value. That must not be replaced.
  const rest = /^[^[\];()\r\n]*(?=\])/.exec(text.slice(offset, offset + LONGEST_TYPED))?.[0];
  const end = offset + (rest?.length ?? 0);
  const closer = rest === undefined ? ']' : '';
  const { type } = definition;
  const colon = text.slice(start, offset).indexOf(':');
  const typeHere = typeof type === 'string' ? type : type[colon === -1 ? 0 : 1];
  if (typeHere !== 'move' && typeHere !== 'point' && typeHere !== 'stone') {
    const choices = typedFirst(
      choicesFor(record, definition, today),
      (choice) => choice.text === text.slice(start, end),
    );
    return { kind: 'value', start, end, choices, closer };
  }
  const node = tree.nodeAt(start);
  const gameType = gameWhileTyping(record, node);
  if (!gameType) return undefined;
  const half = { start: start + colon + 1, end: offset + (rest?.split(':')[0].length ?? 0) };
  const typed = tree.slice(half).trim();
  const choices = type === 'move' ? movesFor(record, gameType, node, definition, typed) : pointsNamed(gameType, typed);
  const secondHalfIsDue = typeof type !== 'string' && colon === -1;
  return { kind: 'value', ...half, choices, closer: secondHalfIsDue ? '' : closer };
}

export function completionAt(record: GameRecord, offset: number, today: Date): Completion | undefined {
  const { tree } = record;
  const { text } = tree;
  const value = tree.valueAt(offset - 1);
  if (value !== NONE && offset >= tree.valueStart(value) && offset <= tree.valueEnd(value))
    return completeValue(record, value, offset, today);

  let start = offset;
  while (offset - start < LONGEST_TYPED && isLetter(text.charCodeAt(start - 1))) start--;
  const before = skipSpaceBack(text, start);
  const game = tree.nodeCount === 0 ? { start: 0, end: 0 } : tree.variationSpan(0);
  const isAfterGame = before === game.end && text[before - 1] === ')';
  if (before === 0 || isAfterGame) return { kind: 'game', start, end: offset };
  const isInNode = (text[before - 1] === ';' || text[before - 1] === ']') && before > game.start && before <= game.end;
  if (!isInNode) return undefined;
  const hasValue = text[skipSpace(text, offset)] === '[';
  const edited = start < offset ? tree.propertyAt(start) : NONE;
  const typed = text.slice(start, offset).toUpperCase();
  const definitions = propertiesFor(record, tree.nodeAt(before - 1), edited);
  const choices = typedFirst(definitions, ({ id }) => id === typed).map((definition) => ({
    definition,
    hasChoices: choicesFor(record, definition, today).length > 0,
  }));
  return { kind: 'property', start, end: offset, choices, hasValue };
}
