import { ID } from '../../properties/lookup';
import { rawOf } from '../../properties/node-values';
import type { Definition } from '../../properties/table';
import type { GameRecord } from '../../record/game-record';
import { playerToMove } from '../../record/moves';
import { type NodeId, type PropertyId, ROOT } from '../../syntax/tree';

/** Whether an ancestor or a descendant has game-info, which a line of play may have in one node only. */
function hasInfoElsewhere({ tree, definitions }: GameRecord, node: NodeId): boolean {
  const hasInfo = (other: NodeId): boolean => {
    for (let property = tree.firstProperty(other); property < tree.endProperty(other); property++) {
      if (definitions[tree.code(property)]?.kind === 'game-info') return true;
    }
    return false;
  };
  if (tree.pathTo(tree.parent(node)).some(hasInfo)) return true;
  for (let below = node + 1; below < tree.nodeCount && tree.parent(below) >= node; below++) {
    if (hasInfo(below)) return true;
  }
  return false;
}

const isMove = ({ id }: Definition): boolean => id === 'B' || id === 'W';

function clash(a: Definition, b: Definition): boolean {
  const mixed = (a.kind === 'move' && b.kind === 'setup') || (a.kind === 'setup' && b.kind === 'move');
  return a === b || mixed || (isMove(a) && isMove(b)) || (a.exclusive !== undefined && a.exclusive === b.exclusive);
}

/** The properties that the node may still take, the likeliest first. `edited` is one that is being retyped, or `NONE`. */
export function propertiesFor(record: GameRecord, node: NodeId, edited: PropertyId): Definition[] {
  const { tree, definitions } = record;
  const distinct = new Set<Definition>();
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    const definition = definitions[tree.code(property)];
    if (definition && property !== edited) distinct.add(definition);
  }
  const present = [...distinct];
  // Most files without FF are FF[4] all the same.
  const format = rawOf(tree, ROOT, ID.FF)?.trim() ? record.format : 4;
  const takesInfo = present.some(({ kind }) => kind === 'game-info') || !hasInfoElsewhere(record, node);
  const isValid = (definition: Definition): boolean =>
    format >= (definition.since ?? 1) &&
    format <= (definition.until ?? 4) &&
    (definition.kind !== 'root' || node === ROOT) &&
    (definition.kind !== 'game-info' || takesInfo) &&
    (!definition.needsMove || present.some(isMove)) &&
    !present.some((other) => clash(definition, other));

  const toPlay = playerToMove(record, node);
  const order: string[] =
    node === ROOT
      ? ['root', 'game-info', 'setup', 'annotation', 'markup', 'other', 'move']
      : ['annotation', 'markup', 'setup', 'move', 'other', 'game-info'];
  const rank = (definition: Definition): number =>
    node !== ROOT && isMove(definition) ? (definition.id === toPlay ? -2 : -1) : order.indexOf(definition.kind);
  return definitions
    .flatMap((definition) => (definition && isValid(definition) ? [definition] : []))
    .sort((a, b) => rank(a) - rank(b));
}
