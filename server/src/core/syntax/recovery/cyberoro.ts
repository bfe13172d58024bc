import { matchesAt } from '../characters';
import { type Edit, insert, remove } from '../edit';
import type { Reading } from './reading';

const DIAGRAM_START = /\(\s*RN\[/y;

/**
 * Cyberoro writes a reference diagram amid the moves, as `(RN[name]PT[n];...)`. It replays from the start, and the game
 * goes on after it. A tree lists its main line first, so the diagrams are left out. They are one fault, whose repair
 * makes them variations of the root.
 */
export class ReferenceDiagrams {
  private readonly repair: Edit[] = [];
  private variations = '';
  /** Once a search for a diagram's end has run through the file, no other is tried. */
  private isCutOff = false;

  constructor(private readonly reading: Reading) {}

  skip(start: number): number | undefined {
    const { reading, repair } = this;
    const { text } = reading;
    if (this.isCutOff || reading.builder.depth === 0 || !matchesAt(DIAGRAM_START, text, start)) return undefined;
    let end = start + 1;
    for (let open = 1; open > 0; end++) {
      if (text[end] === '[') end = reading.closingBracket(end + 1);
      else if (text[end] === '(') open++;
      else if (text[end] === ')') open--;
      reading.dependOn(start, Math.min(end, text.length));
      if ((this.isCutOff = end >= text.length)) return undefined;
    }
    if (repair.length === 0)
      reading.report('reference-diagram', start, DIAGRAM_START.lastIndex - 1, repair, { guess: true });
    repair.push(remove({ start, end }));
    this.variations += `\n(;${text.slice(start + 1, end)}`;
    return end;
  }

  finish(): void {
    if (this.repair.length === 0) return;
    const tree = this.reading.builder.peek();
    const { end } = tree.variationSpan(0);
    // While the game's last `)` is lost, there is no place to put them.
    if (this.reading.parens.lost > 0) return void this.repair.splice(0);
    const needsParentheses = tree.nodeCount > 1 && tree.variationOf(1) === 0;
    if (needsParentheses) this.repair.push(insert(tree.nodeStart(1), '('));
    this.repair.push(insert(end - 1, (needsParentheses ? ')' : '') + this.variations));
  }
}
