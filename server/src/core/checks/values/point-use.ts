import type { GameType } from '../../games/game-type';
import { type Point, POINT_LIMIT } from '../../games/point';
import { pointsOfValue, readPoint } from '../../properties/points';
import type { Definition } from '../../properties/table';
import { splitComposed } from '../../properties/text';
import { SETUP_ORDER } from '../../record/replay';
import { type Edit, replace } from '../../syntax/edit';
import { type NodeId, NONE, type PropertyId, type ValueId } from '../../syntax/tree';
import type { Context } from '../context';

/** For each group of properties and each point: the `visit` and the value that last used it. */
const uses = new Map<string, Float64Array>();
/** Counts the nodes checked so far, so that `uses` needs no clearing between them. */
let visit = 0;

/** Finds points, arrows and lines that one node uses twice. */
export class PointUse {
  private node: NodeId = NONE;
  private readonly lines = new Map<string, ValueId>();

  constructor(
    private readonly context: Context,
    private readonly gameType: GameType,
  ) {}

  add(node: NodeId, property: PropertyId, definition: Definition, value: ValueId): void {
    if (node !== this.node) {
      this.node = node;
      if (this.lines.size > 0) this.lines.clear();
      visit++;
    }
    const { id, type, pointGroup } = definition;
    if (pointGroup)
      this.addPoints(
        property,
        pointGroup,
        value,
        typeof type === 'string' ? pointsOfValue(this.gameType, this.context.tree, value) : this.labelled(value),
      );
    else if (id === 'AR' || id === 'LN') this.addLine(property, id, value);
  }

  private labelled(value: ValueId): Point[] {
    const halves = splitComposed(this.context.tree.raw(value));
    const point = halves ? readPoint(this.gameType, halves[0]) : NONE;
    return point < 0 ? [] : [point];
  }

  private addPoints(property: PropertyId, group: string, value: ValueId, points: Point[]): void {
    let used = uses.get(group);
    if (!used) uses.set(group, (used = new Float64Array(POINT_LIMIT * 2)));
    const fresh: Point[] = [];
    let repeated = NONE;
    let onlyOwn = true;
    for (const point of points) {
      if (used[point * 2] === visit) {
        if (repeated === NONE) repeated = point;
        onlyOwn &&= used[point * 2 + 1] >= this.context.tree.firstValue(property);
      } else {
        used[point * 2] = visit;
        used[point * 2 + 1] = value;
        fresh.push(point);
      }
    }
    if (repeated !== NONE) this.reportPoint(property, value, repeated, used[repeated * 2 + 1], fresh, onlyOwn);
  }

  private reportPoint(
    property: PropertyId,
    value: ValueId,
    point: Point,
    earlier: ValueId,
    fresh: Point[],
    onlyOwn: boolean,
  ): void {
    const { context, gameType } = this;
    const { tree, report } = context;
    report('repeated-point', tree.bracketSpan(value), () => {
      const id = tree.identifier(property);
      const rival = tree.identifier(tree.propertyAt(tree.valueStart(earlier)));
      // Of two setup values on one point, remove the one that the board does not show.
      const winsOver = SETUP_ORDER.indexOf(id) > SETUP_ORDER.indexOf(rival) && SETUP_ORDER.includes(rival);
      const own = new Set(winsOver ? pointsOfValue(gameType, tree, value) : []);
      const edit = winsOver
        ? this.reduce(
            earlier,
            pointsOfValue(gameType, tree, earlier).filter((each) => !own.has(each)),
          )
        : this.reduce(value, fresh);
      // Removing a point from L would change the letters of those after it.
      const safe = onlyOwn && id !== 'L' && id !== 'VW' && (id !== 'LB' || tree.raw(value) === tree.raw(earlier));
      return {
        message: `${gameType.pointName(point)} is already in ${rival}; a node may use a point ${rival === id ? `in ${id} only once` : `in only one of ${rival} and ${id}`}.`,
        fixes: [{ title: 'Remove the repeat', edits: [edit], safe }],
        related: { ...tree.bracketSpan(earlier), message: 'First used here.' },
      };
    });
  }

  private reduce(value: ValueId, points: Point[]): Edit {
    const { context, gameType } = this;
    const { tree } = context;
    if (points.length === 0) return context.dropValue(tree.propertyAt(tree.valueStart(value)), value);
    return replace(tree.valueSpan(value), points.map((point) => gameType.makePoint(point)).join(']['));
  }

  private addLine(property: PropertyId, id: 'AR' | 'LN', value: ValueId): void {
    const { context, gameType } = this;
    const { tree, report } = context;
    const [from, to] = splitComposed(tree.raw(value))?.map((half) => readPoint(gameType, half)) ?? [NONE, NONE];
    if (from < 0 || to < 0) return;
    const key = id === 'LN' && from > to ? `${id} ${to} ${from}` : `${id} ${from} ${to}`;
    const earlier = this.lines.get(key);
    if (earlier === undefined) this.lines.set(key, value);
    if (earlier === undefined && from !== to) return;
    const noun = id === 'AR' ? 'arrow' : 'line';
    report('bad-line', tree.bracketSpan(value), () => ({
      message:
        from === to
          ? `This ${noun} ends where it starts: expected two different points.`
          : `This ${noun} is already drawn in this node.`,
      fixes: [{ title: `Remove the ${noun}`, edits: [context.dropValue(property, value)], safe: from !== to }],
      related: earlier === undefined ? undefined : { ...tree.bracketSpan(earlier), message: 'First drawn here.' },
    }));
  }
}
