import type { Definition } from '../properties/table';
import type { GameRecord } from '../record/game-record';
import { gameInfoNode } from '../record/moves';
import { removeProperty } from '../record/property-edits';
import { type Edit, remove, replace } from '../syntax/edit';
import { type NodeId, type PropertyId, ROOT, type Tree, type ValueId } from '../syntax/tree';
import type { DiagnosticCode } from './catalogue';
import { DirtyNodes } from './dirty-nodes';
import { MoveTable } from './move-table';
import type { Report } from './diagnostic';

/** What the checks of one game share. */
export class Context {
  readonly tree: Tree;
  /** The node that holds the main line's game-info. */
  readonly infoNode: NodeId;
  readonly dirty: DirtyNodes;
  /** Of the dirty nodes. */
  readonly moves: MoveTable;
  readonly report: Report;
  /** A text has most likely swallowed the property after it. */
  hasLostBracket = false;
  private said: Set<string> | undefined;

  constructor(
    readonly record: GameRecord,
    report: Report,
  ) {
    this.tree = record.tree;
    this.infoNode = gameInfoNode(record, ROOT);
    this.dirty = new DirtyNodes(record);
    this.moves = new MoveTable(record, this.dirty);
    this.report = (code, span, describe) => {
      this.dirty.keepCurrent();
      report(code, span, describe);
    };
  }

  /** True the first time in this game, for diagnostics that would otherwise repeat at every move. */
  isFirst(code: DiagnosticCode, subject = ''): boolean {
    this.dirty.keepCurrent();
    const { size } = (this.said ??= new Set());
    return this.said.add(code + subject).size > size;
  }

  /** Programs reuse the identifiers that FF[4] dropped, so outside their own versions those count as private. */
  definitionOf(property: PropertyId): Definition | undefined {
    const definition = this.record.definitions[this.tree.code(property)];
    if (definition?.until === undefined || definition.pointGroup) return definition;
    const { format } = this.record;
    return format >= (definition.since ?? 1) && format <= definition.until ? definition : undefined;
  }

  /**
   * Removes a value, or with the only one its property. Dropping the first value overlaps dropping the second,
   * so that no set of these edits, applied together, leaves an identifier without a value.
   */
  dropValue(property: PropertyId, value: ValueId): Edit {
    const { tree } = this;
    if (value > tree.firstValue(property))
      return remove({ start: tree.bracketSpan(value - 1).end, end: tree.bracketSpan(value).end });
    if (value + 1 === tree.endValue(property)) return removeProperty(tree, property);
    return replace({ start: tree.bracketSpan(value).start, end: tree.valueStart(value + 1) }, '[');
  }
}
