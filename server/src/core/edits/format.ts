import { branchDepths } from '../record/branches';
import { type GameRecord, streamRecords } from '../record/game-record';
import { lineBreakOf } from '../record/spacing';
import { Char, skipSpace } from '../syntax/characters';
import type { Edit } from '../syntax/edit';
import { breaksGame, type Fault } from '../syntax/fault';
import { identifierEnd } from '../syntax/identifier';
import { type NodeId, ROOT } from '../syntax/tree';

// One node a line, and only second and later variations indented: so a new move or variation changes no other line.

const INDENT = '  ';
const DEEPEST_INDENT = 8;
const NODES_A_STEP = 4096;
const PARTS_A_CHUNK = 8192;

export interface Style {
  lineBreak: string;
  /** One game a line, as the readers of .sgfs files need. */
  oneLine: boolean;
}

export const styleOf = (name: string, text: string): Style => ({
  lineBreak: lineBreakOf(text),
  oneLine: /\.sgfs$/i.test(name),
});

/** The syntax error that keeps a game from being formatted. */
export const obstacleOf = ({ tree }: GameRecord): Fault | undefined => tree.faults.find(breaksGame);

/** Steps over the tokens of a game with no obstacle, and sets the white space before each. */
class Layout {
  private readonly text: string;
  /** By depth, the line break with its indentation. */
  private readonly newLines: string[];
  private at = 0;

  constructor(
    private readonly record: GameRecord,
    private readonly style: Style,
    private readonly emit: (edit: Edit) => void,
  ) {
    this.text = record.tree.text;
    this.newLines = Array.from({ length: DEEPEST_INDENT + 1 }, (_, depth) =>
      style.oneLine ? '' : style.lineBreak + INDENT.repeat(depth),
    );
  }

  *game(): Generator<void, void> {
    const { text } = this;
    const { tree } = this.record;
    const { start, end } = tree.variationSpan(0);
    const depths = branchDepths(tree);
    // Text outside the games keeps its white space.
    this.at = text[tree.start] === '\ufeff' ? tree.start + 1 : tree.start;
    if (skipSpace(text, this.at) === start) this.gap('');
    this.at = start + 1;
    this.gap('');
    this.node(ROOT);
    for (let first = ROOT + 1; first < tree.nodeCount; first += NODES_A_STEP) {
      this.nodes(first, Math.min(first + NODES_A_STEP, tree.nodeCount), depths, end);
      yield;
    }
    this.closers(end - 1);
    this.gap(this.newLines[0]);
    this.at = end;
    // Any kind of line break may stay here. The style's kind can come from a break that this run removes, and a second
    // run must change nothing.
    const endsItsLine = this.style.oneLine && /^(?:\r\n?|\n)$/.test(text.slice(end, tree.end));
    if (!endsItsLine && skipSpace(text, end) === tree.end) this.gap(this.style.lineBreak);
  }

  private nodes(first: NodeId, end: NodeId, depths: Int32Array, gameEnd: number): void {
    for (let node = first; node < end; node++) {
      this.closers(gameEnd);
      this.gap(this.newLines[Math.min(depths[node], DEEPEST_INDENT)]);
      if (this.text.charCodeAt(this.at) === Char.OpenParen) {
        this.at++;
        this.gap('');
      }
      this.node(node);
    }
  }

  /** The root has a line for its root properties, and one for each of the others. */
  private node(node: NodeId): void {
    const { tree, definitions } = this.record;
    const first = tree.firstProperty(node);
    let afterRootKind = true;
    this.at++;
    for (let property = first, end = tree.endProperty(node); property < end; property++) {
      const isRootKind = definitions[tree.code(property)]?.kind === 'root';
      this.gap(node !== ROOT || property === first || (isRootKind && afterRootKind) ? '' : this.newLines[0]);
      afterRootKind = isRootKind;
      this.at = identifierEnd(this.text, this.at);
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
        this.gap('');
        this.at = tree.valueEnd(value) + 1;
      }
    }
  }

  private closers(limit: number): void {
    for (;;) {
      const next = skipSpace(this.text, this.at);
      if (next >= limit || this.text.charCodeAt(next) !== Char.CloseParen) return;
      this.gap('');
      this.at++;
    }
  }

  private gap(wanted: string): void {
    const start = this.at;
    const end = (this.at = skipSpace(this.text, start));
    if (end - start !== wanted.length || (end > start && !this.text.startsWith(wanted, start)))
      this.emit({ start, end, text: wanted });
  }
}

/**
 * Emits the edits in file order, one for each run of white space that is to change. The game must have no obstacle.
 * It yields now and then, to let a caller pause.
 */
export const formatGame = (record: GameRecord, style: Style, emit: (edit: Edit) => void): Generator<void, void> =>
  new Layout(record, style, emit).game();

export interface Skipped {
  /** Which game, from 0. */
  index: number;
  fault: Fault;
}

/** Emits the edits of every game that can be formatted, and returns the others. */
function formatGames(text: string, style: Style, emit: (edit: Edit) => void): Skipped[] {
  const skipped: Skipped[] = [];
  let index = 0;
  for (const record of streamRecords(text)) {
    const fault = obstacleOf(record);
    if (fault) skipped.push({ index, fault });
    else for (const steps = formatGame(record, style, emit); !steps.next().done;);
    index++;
  }
  return skipped;
}

export function checkFormat(text: string, style: Style): { isFormatted: boolean; skipped: Skipped[] } {
  let isFormatted = true;
  const skipped = formatGames(text, style, () => (isFormatted = false));
  return { isFormatted, skipped };
}

export function formatText(text: string, style: Style): { text: string; skipped: Skipped[] } {
  const chunks: string[] = [];
  const parts: string[] = [];
  let copied = 0;
  const skipped = formatGames(text, style, (edit) => {
    parts.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
    // A string for each node would take many times the memory of the text.
    if (parts.length >= PARTS_A_CHUNK) chunks.push(parts.splice(0).join(''));
  });
  return { text: [...chunks, ...parts, text.slice(copied)].join(''), skipped };
}

/** A sentence on the games that formatting left alone, of which there must be one. */
export function describeSkipped(text: string, skipped: readonly Skipped[]): string {
  const [{ index, fault }] = skipped;
  if (fault.kind === 'no-game') return 'There is no game to format. A game starts with "(;".';
  let line = 1;
  for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text) && lineBreak.lastIndex <= fault.start;) line++;
  return skipped.length === 1
    ? `Game ${index + 1} was not formatted: it has a syntax error on line ${line}.`
    : `${skipped.length} games were not formatted: they have syntax errors, the first in game ${index + 1} on line ${line}.`;
}
