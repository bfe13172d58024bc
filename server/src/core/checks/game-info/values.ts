import { readGameInfo } from '../../properties/info/readers';
import type { InfoReading } from '../../properties/info/reading';
import { ID } from '../../properties/lookup';
import { singleValue } from '../../properties/node-values';
import type { Definition } from '../../properties/table';
import { makeText, quote } from '../../properties/text';
import { addProperty } from '../../record/property-edits';
import { type Edit, insert, replace } from '../../syntax/edit';
import { type NodeId, NONE, type ValueId } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix, manualFix } from '../diagnostic';

/** Copies the value to the game comment, for a fix whose standard form cannot say all of it. */
function keepInComment({ tree }: Context, node: NodeId, { name }: Definition, value: ValueId): Edit {
  const note = `${name}: ${tree.raw(value)}`;
  const comment = singleValue(tree, node, ID.GC);
  if (comment === NONE) return addProperty(tree, node, `GC[${note}]`);
  return insert(tree.valueEnd(comment), tree.raw(comment) === '' ? note : ` (${note})`);
}

function respell(
  context: Context,
  node: NodeId,
  definition: Definition,
  value: ValueId,
  { respelling, lossy, overtime }: InfoReading,
): Fix[] {
  const { tree } = context;
  if (respelling === undefined) return [];
  const edits = [replace(tree.valueSpan(value), respelling)];
  let title = `Change to ${definition.id}[${respelling}]`;
  if (overtime && tree.find(node, ID.OT) === NONE) {
    edits.push(insert(tree.bracketSpan(value).end, `OT[${makeText(overtime)}]`));
    title += ', with the overtime in OT';
  } else if (overtime || lossy) {
    edits.push(keepInComment(context, node, definition, value));
    title += ', and keep the original in GC';
  }
  return [guessedFix(title, ...edits)];
}

/** Returns false for a property that has no reader of its own. */
export function checkGameInfo(context: Context, node: NodeId, definition: Definition, value: ValueId): boolean {
  const { tree, record, report } = context;
  const raw = tree.raw(value);
  const info = readGameInfo(record, definition.id, raw);
  if (!info) return false;
  const { reading, expected } = info;
  const span = tree.valueSpan(value);
  const fixes = (): Fix[] => (reading ? respell(context, node, definition, value, reading) : []);
  if (!reading) {
    report('unreadable-game-info', span, () => ({
      message: `Expected ${expected}, found ${quote(raw)}.`,
      fixes: [
        manualFix(
          'Move the text to the game comment',
          replace(span, ''),
          keepInComment(context, node, definition, value),
        ),
      ],
    }));
  } else if (reading.form === 'impossible') {
    report('impossible-date', span, () => ({ message: `This date is impossible: ${reading.meaning}.` }));
  } else if (reading.form === 'scaled') {
    report('scaled-komi', span, () => ({
      message: `A komi of ${raw.trim()} points is implausible. In Fox's hundredths it means ${reading.respelling}.`,
      fixes: fixes(),
    }));
  } else if (reading.form === 'dialect') {
    report('nonstandard-value', span, () => ({
      message: `The standard form of ${quote(raw)} is ${reading.respelling ?? expected}.`,
      fixes: fixes(),
    }));
  }
  return true;
}
