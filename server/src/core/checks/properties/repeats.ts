import type { Definition } from '../../properties/table';
import { lineBreakOf, removeAllTidily } from '../../record/spacing';
import { type Edit, insert, remove, replace } from '../../syntax/edit';
import type { NodeId, PropertyId, Tree, ValueId } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix, manualFix } from '../diagnostic';

/** Leaves one value in the property `first`: all the texts joined, or else the first value that is not blank. */
function reduceToOne(tree: Tree, definition: Definition, first: PropertyId, values: ValueId[], removals: Edit[]): Fix {
  const raws = values.map((value) => tree.raw(value));
  const isText = definition.type === 'text';
  const said = raws.filter((raw) => (isText ? raw !== '' : raw.trim() !== ''));
  const lineEnd = lineBreakOf(tree.text.slice(0, 10_000));
  // CR beside LF reads as one line break, so all are made alike before the texts are joined.
  const paragraphs = said.map((raw) => raw.replace(/\r\n|\n\r|[\r\n]/g, lineEnd));
  const kept = (isText && said.length > 1 ? paragraphs.join(lineEnd + lineEnd) : said[0]) ?? '';
  const [value] = values;
  const edits = [...removals];
  if (kept !== raws[0]) edits.push(replace(tree.valueSpan(value), kept));
  if (tree.endValue(first) > value + 1)
    edits.push(remove({ start: tree.bracketSpan(value).end, end: tree.propertyEnd(first) }));
  if (isText) return { title: 'Join the texts', edits, safe: true };
  const title = 'Keep only the first value';
  // An empty move is a pass, and only the user may drop a move. Each AP names a program that wrote the file.
  const agree = new Set(said).size <= 1;
  if (definition.type === 'move' || (definition.id === 'AP' && !agree)) return manualFix(title, ...edits);
  return { title, edits, safe: agree };
}

/** Some engines write a remark after their move, as in `W[][final_score: W+2.5]`. */
function remarksToComment({ tree }: Context, property: PropertyId): Fix[] {
  const [, ...surplus] = tree.valueIds(property);
  if (!surplus.every((value) => /\S\s+\S|\S{6}/.test(tree.raw(value)))) return [];
  return [guessedFix('Make the rest a comment', insert(tree.bracketSpan(surplus[0]).start, 'C'))];
}

export function reportSurplusValues(context: Context, property: PropertyId, definition: Definition): void {
  const { tree, report } = context;
  const count = tree.endValue(property) - tree.firstValue(property);
  const span = { start: tree.bracketSpan(tree.firstValue(property) + 1).start, end: tree.propertyEnd(property) };
  report('too-many-values', span, () => ({
    message: `${definition.id} takes one value, found ${count}.`,
    fixes: [
      ...(definition.type === 'move' ? remarksToComment(context, property) : []),
      reduceToOne(tree, definition, property, tree.valueIds(property), []),
    ],
  }));
}

function mergeFix(context: Context, [first, ...repeats]: PropertyId[]): Fix {
  const { tree } = context;
  const definition = context.definitionOf(first);
  const removals = removeAllTidily(
    tree.text,
    repeats.map((property) => tree.propertySpan(property)),
  );
  const later = repeats.flatMap((property) => tree.valueIds(property));
  if (definition && !definition.list)
    return reduceToOne(tree, definition, first, [...tree.valueIds(first), ...later], removals);
  const appended = insert(tree.propertyEnd(first), later.map((value) => `[${tree.raw(value)}]`).join(''));
  return {
    title: 'Merge the values into one property',
    edits: [appended, ...removals],
    safe: definition !== undefined,
  };
}

/** One diagnostic for each identifier that the node has more than once. */
export function reportDuplicates(context: Context, node: NodeId): void {
  const { tree, report } = context;
  const groups = new Map<string, PropertyId[]>();
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    const id = tree.identifier(property);
    if (!groups.get(id)?.push(property)) groups.set(id, [property]);
  }
  for (const [id, group] of groups) {
    if (group.length === 1) continue;
    const isMove = id === 'B' || id === 'W';
    const agree = new Set(group.flatMap((each) => tree.valueIds(each)).map((value) => tree.raw(value))).size === 1;
    // Fox adds its own AP to that of an earlier program, and Yike writes each clock twice.
    const isHarmless = id === 'AP' || (agree && /^[BW]L$|^O[BW]$/.test(id));
    report(isHarmless ? 'harmless-duplicate' : 'duplicate-property', tree.propertySpan(group[1]), () => {
      const fixes = [mergeFix(context, group)];
      // Two different moves more likely lost the semicolon between them.
      if (isMove && !agree)
        fixes.unshift(guessedFix('Start a new node here', insert(tree.propertyStart(group[1]), ';')));
      return {
        message: `This node has ${id.slice(0, 30)} ${group.length === 2 ? 'twice' : `${group.length} times`}; a property may stand in a node only once.`,
        fixes,
        related: { ...tree.propertySpan(group[0]), message: 'The first one is here.' },
      };
    });
  }
}
