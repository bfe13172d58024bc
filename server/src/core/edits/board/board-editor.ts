import type { GameRecord } from '../../record/game-record';
import { applyWithin, type Edit, inFileOrder } from '../../syntax/edit';
import type { NodeId } from '../../syntax/tree';
import { type Change, cursorOf } from '../change';
import { editFor, type EditIntent, type Refused } from './intents';

/** How to take back one edit. Its offsets count from the start of the game, which edits to other games move. */
interface Reversal extends Change {
  intent: string;
  /** The game's text, and an offset in the current node, as the edit leaves them. */
  editedGame: string;
  editedOffset: number;
}

function inverseOf(text: string, edits: readonly Edit[]): Edit[] {
  let growth = 0;
  return edits.toSorted(inFileOrder).map((edit) => {
    const start = edit.start + growth;
    growth += edit.text.length - (edit.end - edit.start);
    return { start, end: start + edit.text.length, text: text.slice(edit.start, edit.end) };
  });
}

const moved = ({ edits, offset }: Change, by: number): Change => ({
  edits: edits.map(({ start, end, text }) => ({ start: start + by, end: end + by, text })),
  offset: offset + by,
});

/**
 * The board's edits of one file. Setup or a change of turn that is repeated at once puts the text back exactly as it
 * was. The text alone cannot tell how: the first edit may have split a rectangle, or added parentheses or a PL.
 */
export class BoardEditor {
  private last: Reversal | undefined;

  edit(record: GameRecord, node: NodeId, intent: EditIntent): Change | Refused {
    if (intent.type !== 'setup' && intent.type !== 'switchPlayer') return editFor(record, node, intent);
    const { tree } = record;
    const { last } = this;
    if (
      last?.intent === JSON.stringify(intent) &&
      last.editedGame === tree.slice(tree) &&
      tree.nodeAt(tree.start + last.editedOffset) === node
    )
      return moved(last, tree.start);

    const result = editFor(record, node, intent);
    if ('edits' in result && result.edits.length > 0)
      this.last = {
        ...moved({ edits: inverseOf(tree.text, result.edits), offset: cursorOf(tree, node) }, -tree.start),
        intent: JSON.stringify(intent),
        editedGame: applyWithin(tree.text, tree, result.edits),
        editedOffset: result.offset - tree.start,
      };
    return result;
  }
}
