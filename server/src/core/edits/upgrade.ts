import { type Board, type GameType, PASS } from '../games/game-type';
import { type Point, pointsBetween } from '../games/point';
import { ID } from '../properties/lookup';
import { rawOf } from '../properties/node-values';
import { pointsOfValue, readPoint } from '../properties/points';
import { makeReal, readNumber, readReal } from '../properties/scalars';
import { splitComposed } from '../properties/text';
import type { GameRecord } from '../record/game-record';
import { isOldView, letterLabel, pointsOf } from '../record/markup';
import { moveOf } from '../record/moves';
import { editsOfRewrites, makeProperty, type Rewrites } from '../record/property-edits';
import { lineStartBefore } from '../record/spacing';
import { forEachPosition } from '../record/walk';
import { isLower } from '../syntax/characters';
import { type Edit, insert } from '../syntax/edit';
import type { Code } from '../syntax/identifier';
import { type NodeId, NONE, type PropertyId, ROOT, type Tree } from '../syntax/tree';
import { makeRectangles } from './point-lists';

/**
 * The changes that bring one node up to FF[4], gathered by property so that they cannot overlap. A step changes
 * nothing if it would lose a value that has no reading.
 */
class NodeUpgrade {
  private readonly tree: Tree;
  private readonly rewrites: Rewrites = new Map();

  constructor(
    private readonly record: GameRecord,
    private readonly node: NodeId,
  ) {
    this.tree = record.tree;
  }

  edits(): Edit[] {
    return editsOfRewrites(this.tree, this.rewrites);
  }

  capitals(): this {
    const { tree } = this;
    for (const property of tree.propertyIds(this.node)) {
      const { start, end } = tree.identifierSpan(property);
      if (/[a-z]/.test(tree.text.slice(start, end)))
        this.rewrites.set(property, tree.identifier(property) + tree.text.slice(end, tree.propertyEnd(property)));
    }
    return this;
  }

  pass(): this {
    const played = moveOf(this.record, this.node);
    if (played?.move === PASS && this.tree.raw(played.value) === 'tt')
      this.rewrites.set(played.property, this.textOf(played.property).replace('[tt]', '[]'));
    return this;
  }

  version(): this {
    if (this.record.format < 4) this.replace(ID.FF, 'FF[4]');
    return this;
  }

  letters(): this {
    const { tree, node } = this;
    const gameType = this.gameToRead(ID.L);
    if (!gameType) return this;
    const labelled = new Set(
      tree.valuesOf(node, ID.LB).map((value) => readPoint(gameType, splitComposed(tree.raw(value))?.[0] ?? '')),
    );
    const labels = pointsOf(tree, gameType, node, ID.L).flatMap((point, index) =>
      labelled.has(point) ? [] : [`${gameType.makePoint(point)}:${letterLabel(index)}`],
    );
    return this.replace(ID.L, this.join('LB', labels));
  }

  /** M becomes TR on stones and MA elsewhere. */
  marks(board: Board | undefined): this {
    const { tree, node } = this;
    const gameType = this.gameToRead(ID.M);
    if (!gameType || !board) return this;
    const mark = (identifier: string, onStone: boolean): string => {
      const marked = new Set(pointsOf(tree, gameType, node, ID[identifier]));
      const isDue = (point: Point): boolean => (board.pieceAt(point) !== '.') === onStone && !marked.has(point);
      const points = pointsOf(tree, gameType, node, ID.M).filter(isDue);
      return this.join(
        identifier,
        points.map((point) => gameType.makePoint(point)),
      );
    };
    return this.replace(ID.M, mark('TR', true) + mark('MA', false));
  }

  komi(): this {
    const { record, tree, node } = this;
    const halves = record.definitions[ID.KI] && tree.valuesOf(node, ID.KI).map((value) => readNumber(tree.raw(value)));
    if (halves?.length !== 1 || halves[0] === undefined) return this;
    const komi = rawOf(tree, node, ID.KM);
    if (komi === undefined) return this.replace(ID.KI, `KM[${makeReal(halves[0] / 2)}]`);
    return readReal(komi) === halves[0] / 2 ? this.replace(ID.KI, '') : this;
  }

  annotations(): this {
    const { tree, node } = this;
    const [bad, good] = [tree.find(node, ID.BM), tree.find(node, ID.TE)];
    if (bad === NONE || good === NONE) return this;
    const merged = good < bad ? 'IT' : 'DO';
    return this.replace(ID.BM, tree.find(node, ID[merged]) === NONE ? `${merged}[]` : '').replace(ID.TE, '');
  }

  view(): this {
    const gameType = this.gameToRead(ID.VW);
    if (!gameType || !isOldView(this.record, this.node)) return this;
    const [a, b = a] = pointsOf(this.tree, gameType, this.node, ID.VW);
    return this.replace(ID.VW, makeProperty('VW', makeRectangles(gameType, pointsBetween(a, b))));
  }

  /** Like `edits`, but splits a node with both setup and a move. Setup, root properties, game-info and N stay in it. */
  editsWithSplit(): Edit[] {
    const { tree, node, rewrites } = this;
    const properties = tree.propertyIds(node);
    const kindOf = (property: PropertyId): string => this.record.definitions[tree.code(property)]?.kind ?? 'other';
    const kinds = properties.map(kindOf);
    if (!kinds.includes('setup') || !kinds.includes('move')) return this.edits();
    const stays = (property: PropertyId): boolean =>
      ['setup', 'root', 'game-info'].includes(kindOf(property)) || tree.code(property) === ID.N;
    const last = properties.findLast((property) => stays(property) && this.textOf(property) !== '') ?? NONE;
    const leaving = properties.filter((property) => !stays(property));
    const child = leaving.map((property) => this.textOf(property)).join('');
    for (const property of leaving) rewrites.set(property, '');
    rewrites.set(last, `${this.textOf(last)}${lineStartBefore(tree.text, tree.nodeStart(node))};${child}`);
    return this.edits();
  }

  private textOf(property: PropertyId): string {
    return this.rewrites.get(property) ?? this.tree.slice(this.tree.propertySpan(property));
  }

  /** The game, if the node has this property and all its points can be read. */
  private gameToRead(code: Code): GameType | undefined {
    const { gameType } = this.record;
    const values = this.tree.valuesOf(this.node, code);
    const isReadable = gameType && values.every((value) => pointsOfValue(gameType, this.tree, value).length > 0);
    return values.length > 0 && isReadable ? gameType : undefined;
  }

  /** Puts the text in place of the first property with this code, and removes the others. */
  private replace(code: Code, text: string): this {
    const properties = this.tree.propertyIds(this.node).filter((property) => this.tree.code(property) === code);
    for (const property of properties) this.rewrites.set(property, property === properties[0] ? text : '');
    return this;
  }

  /** Adds values to a list that the node has, or else returns the new property. */
  private join(identifier: string, raws: string[]): string {
    const property = this.tree.find(this.node, ID[identifier]);
    if (property === NONE || raws.length === 0) return makeProperty(identifier, raws);
    this.rewrites.set(property, this.textOf(property) + makeProperty('', raws));
    return '';
  }
}

/** TE then BM is IT; BM then TE is DO. */
export const mergeAnnotations = (record: GameRecord, node: NodeId): Edit[] =>
  new NodeUpgrade(record, node).annotations().edits();

export const splitSetupFromMove = (record: GameRecord, node: NodeId): Edit[] =>
  new NodeUpgrade(record, node).editsWithSplit();

/** Makes every change of `NodeUpgrade`. Obsolete properties with no successor stay. */
export function upgradeGame(record: GameRecord): Edit[] {
  const { tree, gameType } = record;
  const edits: Edit[] = [];
  if (tree.find(ROOT, ID.FF) === NONE) {
    const start = tree.nodeStart(ROOT);
    edits.push(insert(tree.text[start] === ';' ? start + 1 : start, 'FF[4]'));
  }
  const visit = (node: NodeId, board?: Board): void => {
    // Most nodes are a move and nothing else.
    if (node !== ROOT && /^;[BW]\[(?!tt)[a-z]{2}\]$/.test(tree.text.slice(tree.nodeStart(node), tree.nodeEnd(node))))
      return;
    const upgrade = new NodeUpgrade(record, node).capitals().pass().letters().marks(board).komi().annotations().view();
    if (node === ROOT) upgrade.version();
    for (const edit of upgrade.editsWithSplit()) edits.push(edit);
  };
  if (gameType) forEachPosition(record, gameType, visit);
  else for (let node = ROOT; node < tree.nodeCount; node++) visit(node);
  return edits;
}

/** Declares an older format, or has properties that only an older format has. */
export function isOutdated({ tree, format, gameType }: GameRecord): boolean {
  const succeeded = gameType ? [ID.L, ID.M, ID.KI] : [];
  for (let property = 0; format === 4 && property < tree.propertyCount; property++) {
    const isPadded = isLower(tree.text.charCodeAt(tree.propertyStart(property) + 1));
    if (isPadded || succeeded.includes(tree.code(property))) return true;
  }
  return format < 4;
}
