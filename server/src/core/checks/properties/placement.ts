import { mergeAnnotations, splitSetupFromMove } from '../../edits/upgrade';
import { rawOf } from '../../properties/node-values';
import type { Definition, Kind } from '../../properties/table';
import { movePropertyOf } from '../../record/moves';
import { addProperty, removeProperty } from '../../record/property-edits';
import { removeAllTidily } from '../../record/spacing';
import { insert, remove, type Span } from '../../syntax/edit';
import { type NodeId, NONE, type PropertyId, ROOT } from '../../syntax/tree';
import type { Context } from '../context';
import { type Fix, guessedFix } from '../diagnostic';

/** Checks which properties may share a node, and which nodes they may stand in. Nodes must come in file order. */
export class Placement {
  private node: NodeId = NONE;
  private move: PropertyId = NONE;
  // The first property of each sort in the present node.
  private firstMove: PropertyId = NONE;
  private firstSetup: PropertyId = NONE;
  private firstRoot: PropertyId = NONE;
  private firstInfo: PropertyId = NONE;
  private quality: PropertyId = NONE;
  private judgement: PropertyId = NONE;
  /** The node that holds the game-info of the present line. Its descendants are the nodes before `infoEnd`. */
  private infoNode: NodeId = NONE;
  private infoProperty: PropertyId = NONE;
  private infoEnd: NodeId = ROOT;

  constructor(private readonly context: Context) {}

  begin(node: NodeId): void {
    this.node = node;
    this.move = movePropertyOf(this.context.tree, node);
    this.firstMove = this.firstSetup = this.firstRoot = this.firstInfo = this.quality = this.judgement = NONE;
  }

  add(property: PropertyId, definition: Definition): void {
    const { kind, needsMove, exclusive } = definition;
    if (needsMove && this.move === NONE) return this.reportLoneAnnotation(property, definition);
    if (kind === 'move' && this.firstMove === NONE) this.firstMove = property;
    else if (kind === 'setup' && this.firstSetup === NONE) this.firstSetup = property;
    else if (kind === 'root' && this.firstRoot === NONE) this.firstRoot = property;
    else if (kind === 'game-info' && this.firstInfo === NONE) this.firstInfo = property;
    if (exclusive === 'move quality') this.quality = this.exclude(this.quality, property, 'BM, DO, IT and TE');
    else if (exclusive) this.judgement = this.exclude(this.judgement, property, 'DM, GB, GW and UC');
  }

  end(): void {
    const { node } = this;
    if (this.firstMove !== NONE && this.firstSetup !== NONE) this.reportMixture();
    else if (node === ROOT && this.move !== NONE) this.reportRootMove();
    const infoAgain = this.firstInfo !== NONE && node < this.infoEnd;
    if (node !== ROOT && this.firstRoot !== NONE) this.reportMisplaced('root', this.firstRoot, ROOT);
    if (infoAgain && !(this.firstRoot !== NONE && this.isRestOfRoot()))
      this.reportMisplaced('game-info', this.firstInfo, this.infoNode);
    if (this.firstInfo === NONE || infoAgain) return;
    const { tree } = this.context;
    this.infoNode = node;
    this.infoProperty = this.firstInfo;
    this.infoEnd = node === ROOT ? tree.nodeCount : node + 1;
    while (this.infoEnd < tree.nodeCount && tree.parent(this.infoEnd) >= node) this.infoEnd++;
  }

  private exclude(earlier: PropertyId, property: PropertyId, group: string): PropertyId {
    const { tree, report } = this.context;
    if (earlier === NONE) return property;
    if (tree.code(earlier) === tree.code(property)) return earlier;
    report('conflicting-annotations', tree.propertySpan(property), () => {
      const [first, second] = [earlier, property].map((each) => tree.identifier(each));
      const fixes = [guessedFix(`Remove ${second}`, removeProperty(tree, property))];
      if ([first, second].sort().join() === 'BM,TE')
        fixes.unshift(
          guessedFix(`Merge into ${first === 'BM' ? 'DO' : 'IT'}`, ...mergeAnnotations(this.context.record, this.node)),
        );
      return {
        message: `${second} contradicts ${first}: a node takes only one of ${group}.`,
        fixes,
        related: { ...tree.propertySpan(earlier), message: `${first} is here.` },
      };
    });
    return earlier;
  }

  private reportLoneAnnotation(property: PropertyId, { id }: Definition): void {
    const { tree, report } = this.context;
    report('annotation-without-move', tree.propertySpan(property), () => ({
      message: `${id} describes a move, but this node has no B or W.`,
      fixes: [guessedFix(`Remove ${id}`, removeProperty(tree, property))],
    }));
  }

  private reportMixture(): void {
    const { tree, record, report } = this.context;
    const [first, second] = [this.firstMove, this.firstSetup].sort((a, b) => a - b);
    report('setup-with-move', tree.propertySpan(second), () => ({
      message: `${tree.identifier(this.firstSetup)} is setup and ${tree.identifier(this.firstMove)} belongs to a move; they cannot share a node.`,
      // The node may as well be a move and the setup after it, with the semicolon lost.
      fixes: [guessedFix('Split the node: setup first, then the move', ...splitSetupFromMove(record, this.node))],
      related: { ...tree.propertySpan(first), message: `${tree.identifier(first)} is here.` },
    }));
  }

  private reportRootMove(): void {
    const { tree, report } = this.context;
    const span = tree.propertySpan(this.move);
    report('move-in-root', span, () => ({
      message: 'A move in the root node is poor style: expected it in a node of its own.',
      fixes: [
        guessedFix('Give the move its own node', remove(span), insert(tree.nodeEnd(ROOT), `;${tree.slice(span)}`)),
      ],
    }));
  }

  /** A stray `;` has cut the root in two. */
  private isRestOfRoot(): boolean {
    const { tree } = this.context;
    return this.node === 1 && this.move === NONE && tree.variationOf(1) === 0 && tree.text[tree.nodeStart(1)] === ';';
  }

  private reportMisplaced(kind: Kind, first: PropertyId, home: NodeId): void {
    const { tree, report } = this.context;
    const isRoot = kind === 'root';
    const id = (): string => tree.identifier(first);
    report(isRoot ? 'misplaced-root-property' : 'repeated-game-info', tree.propertySpan(first), () => ({
      message: isRoot
        ? `${id()} has no effect here: expected it in the root node.`
        : `${id()} is game-info, but an earlier node of this line has game-info too; expected it all in one node.`,
      fixes: [this.moveHome(kind, home)],
      related: isRoot
        ? { start: tree.nodeStart(ROOT), end: tree.nodeStart(ROOT) + 1, message: 'The root node starts here.' }
        : { ...tree.propertySpan(this.infoProperty), message: 'The earlier game-info is here.' },
    }));
  }

  private moveHome(kind: Kind, home: NodeId): Fix {
    const { context, node } = this;
    const { tree } = context;
    const start = tree.nodeStart(node);
    if (this.isRestOfRoot()) return guessedFix('Join this node to the root', remove({ start, end: start + 1 }));
    const spans: Span[] = [];
    let moved = '';
    let safe = true;
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      if (context.definitionOf(property)?.kind !== kind) continue;
      const span = tree.propertySpan(property);
      const atHome = rawOf(tree, home, tree.code(property));
      if (atHome === undefined) moved += tree.slice(span);
      safe &&= tree.text.slice(tree.valueStart(tree.firstValue(property)), span.end) === `${atHome}]`;
      spans.push(span);
    }
    const edits = removeAllTidily(tree.text, spans);
    if (moved === '') return { title: `Remove the ${kind} properties here`, edits, safe };
    return {
      title: `Move to the ${home === ROOT ? 'root' : 'earlier'} node`,
      edits: [addProperty(tree, home, moved), ...edits],
      safe: false,
    };
  }
}
