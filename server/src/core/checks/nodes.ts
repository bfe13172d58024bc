import { ID } from '../properties/lookup';
import { singleValue } from '../properties/node-values';
import type { Definition } from '../properties/table';
import { isOldView } from '../record/markup';
import { skipSpace } from '../syntax/characters';
import { remove, replace } from '../syntax/edit';
import { CODE_LIMIT, OTHER_CODE } from '../syntax/identifier';
import { type NodeId, NONE, type PropertyId, ROOT } from '../syntax/tree';
import type { Context } from './context';
import { guessedFix } from './diagnostic';
import { checkIdentifier, upgradeFix } from './properties/identifiers';
import { Placement } from './properties/placement';
import { reportDuplicates, reportSurplusValues } from './properties/repeats';
import { checkVendorProperty } from './properties/vendors';
import { checkSwallowed } from './syntax/swallowed';
import { PointUse } from './values/point-use';
import { checkValue } from './values/values';

const { VW } = ID;
/** The latest property with each code, in any tree. An entry counts only if it lies in the present node and has that code. */
const latestWithCode = new Int32Array(CODE_LIMIT);

/** Checks every node on its own: its identifiers, its values, and which of them stand together. */
class NodeChecker {
  private readonly placement: Placement;
  private readonly pointUse: PointUse | undefined;
  /** Where syntax faults start. A value next to one is only a guess, and one diagnostic is enough for it. */
  private readonly faults: Set<number> | undefined;

  constructor(private readonly context: Context) {
    const { tree, record } = context;
    this.placement = new Placement(context);
    this.pointUse = record.gameType && new PointUse(context, record.gameType);
    if (tree.faults.length > 0) this.faults = new Set(tree.faults.map(({ start }) => start));
  }

  check(node: NodeId): void {
    const { context, placement } = this;
    const { tree } = context;
    const first = tree.firstProperty(node);
    const end = tree.endProperty(node);
    if (first === end) return this.reportEmpty(node);
    let mayRepeat = false;
    // What a text has swallowed would cause false diagnostics in the rest of the node.
    if (tree.bracketedTexts.size > 0 && checkSwallowed(context, node)) {
      context.hasLostBracket = true;
      return;
    }
    placement.begin(node);
    for (let property = first; property < end; property++) {
      const code = tree.code(property);
      const latest = latestWithCode[code];
      const repeats = latest >= first && latest < property && tree.code(latest) === code;
      latestWithCode[code] = property;
      mayRepeat ||= repeats;
      if (node === ROOT && checkVendorProperty(context, property)) continue;
      checkIdentifier(context, property);
      const definition = code === OTHER_CODE ? undefined : context.definitionOf(property);
      if (!definition) continue;
      if (!repeats) placement.add(property, definition);
      if (definition.list || !repeats) this.checkValues(node, property, definition);
    }
    placement.end();
    if (mayRepeat) reportDuplicates(context, node);
  }

  private checkValues(node: NodeId, property: PropertyId, definition: Definition): void {
    const { context, faults } = this;
    const { tree } = context;
    const first = tree.firstValue(property);
    const end = tree.endValue(property);
    if (
      faults?.has(tree.propertyEnd(property)) &&
      tree.text[tree.propertyEnd(property)] !== ')' &&
      definition.type === 'move'
    )
      return;
    if (!definition.list && end > first + 1) return reportSurplusValues(context, property, definition);
    for (let value = first; value < end; value++) {
      if (faults?.has(tree.valueStart(value) - 1)) continue;
      checkValue(context, node, property, definition, value);
      if (definition.list) this.pointUse?.add(node, property, definition, value);
    }
    if (context.record.usableFormat < 4 && tree.code(property) === VW) this.checkOldView(node, property);
  }

  private checkOldView(node: NodeId, property: PropertyId): void {
    const { tree, record, report } = this.context;
    if (!record.gameType || property !== tree.find(node, VW)) return;
    if (isOldView(record, node) || tree.raw(singleValue(tree, node, VW)) === '') return;
    report('bad-view', tree.propertySpan(property), () => ({
      message: `In FF[${record.format}], VW takes two points: the top-left and the bottom-right corner. It is read as an FF[4] list.`,
      fixes: [upgradeFix(this.context)],
    }));
  }

  private reportEmpty(node: NodeId): void {
    const { tree, report } = this.context;
    const span = { start: tree.nodeStart(node), end: tree.nodeStart(node) + 1 };
    // A node that only looks empty, because its content is faulty, has its diagnostic already.
    if (node === ROOT || this.faults?.has(skipSpace(tree.text, span.end))) return;
    report('empty-node', span, () => {
      const child = tree.firstChild(node);
      const variation = tree.variationOf(node);
      const isAlone =
        tree.variationNode(variation) === node && (child === NONE || tree.variationOf(child) !== variation);
      return {
        message: 'This node has no property.',
        fixes: isAlone ? [] : [guessedFix('Remove the node', remove(span))],
      };
    });
  }
}

function checkNullCharacters({ tree, report }: Context): void {
  const text = tree.text.slice(tree.start, tree.end);
  for (let at = text.indexOf('\0'); at !== -1; at = text.indexOf('\0', at)) {
    const start = tree.start + at;
    while (text[at] === '\0') at++;
    const span = { start, end: tree.start + at };
    if (tree.valueAt(start) === NONE) continue;
    report('null-character', span, () => ({
      message: 'A zero character stands in this value; many programs stop reading at it.',
      fixes: [guessedFix('Change it to a space', replace(span, ' '))],
    }));
  }
}

export function checkNodes(context: Context): void {
  const checker = new NodeChecker(context);
  const { dirty, moves } = context;
  const { nodes, count } = dirty;
  for (let index = 0; index < count; index++) {
    const node = nodes[index];
    if (node === ROOT || !moves.isAllOf(node)) checker.check((dirty.current = node));
  }
  checkNullCharacters(context);
}
