import { Char, isLower, matchesAt, skipSpace } from './characters';
import { type Edit, insert, remove } from './edit';
import type { FaultKind } from './fault';
import { type Code, codeAt, OTHER_CODE, Trait, type TraitsOf } from './identifier';
import type { Assumption } from './suspects';
import { tailOf } from './tail';
import { takesOneText, TextEnds } from './text-end';
import { NONE, type NodeId, type Tree } from './tree';
import { isEscaped, ValueScanner } from './value-scanner';

/** A `[` that the record goes on after. */
export const STRAY_OPENER = /\[[\s;()]*(?:[A-Z][A-Za-z]*\[|$)/y;
/** The start of a property or a node, or one more point of a list, with its `[` lost. */
const LIKE_A_PROPERTY = /^(?:\s*[A-Z]|[\s()]*;\s*)?[A-Z]|^[a-z]{2}$/;

/** The part of the parser that reads a property and its values. Each `read` method returns the offset to go on from. */
export abstract class PropertyReader {
  protected readonly text: string;
  protected readonly values: ValueScanner;
  protected readonly textEnds: TextEnds;
  /** The node that takes properties; `NONE` after a parenthesis. */
  protected node: NodeId = NONE;
  /** The identifier of that node's move, if it has one yet. */
  protected mover: Code = OTHER_CODE;
  /** Where the latest text value starts. */
  private lastText = NONE;

  constructor(
    protected readonly tree: Tree,
    protected readonly traitsOf: TraitsOf,
    protected readonly assumption: Assumption,
  ) {
    this.text = tree.text;
    this.values = new ValueScanner(tree.text, traitsOf);
    this.textEnds = new TextEnds(tree.text, traitsOf, this.values);
  }

  /** How many parentheses are open. */
  protected abstract depth(): number;

  /** Makes a node ready for a property that has no `;` before it. */
  protected abstract supplyNode(start: number, end: number): void;

  protected fault(kind: FaultKind, start: number, end: number, repair: Edit[], guess: boolean, opener?: number): void {
    this.tree.faults.push({ kind, start, end, repair, guess, opener });
  }

  /** Marks text to be dropped. A run of such text is one fault. */
  protected drop(kind: FaultKind, start: number, end: number, guess: boolean): number {
    const last = this.tree.faults.at(-1);
    const isText = (other: FaultKind): boolean => other === 'unexpected-text' || other === 'missing-value';
    if (
      last &&
      (last.kind === kind || (isText(last.kind) && isText(kind))) &&
      skipSpace(this.text, last.end) === start
    ) {
      if (last.kind !== kind || kind === 'missing-value') last.kind = 'unexpected-text';
      last.end = last.repair[0].end = end;
      last.guess ||= guess;
    } else this.fault(kind, start, end, [remove({ start, end })], guess);
    return end;
  }

  /** For a node that was copied and not read: a stray `)` after it may open it again. */
  protected recall(node: NodeId): void {
    const { tree } = this;
    this.mover = OTHER_CODE;
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      const traits = this.traitsOf(tree.code(property));
      if (traits & Trait.Move) this.mover = tree.code(property);
      if (!(traits & Trait.Short)) this.lastText = tree.propertyStart(property);
    }
  }

  protected nodeHasText(): boolean {
    return this.node !== NONE && this.lastText >= this.tree.nodeStart(this.node);
  }

  protected beginProperty(start: number, end: number): number {
    const code = codeAt(this.text, start, end);
    const traits = this.traitsOf(code);
    if (this.node === NONE || (traits & Trait.Move && this.mover !== OTHER_CODE && this.mover !== code)) {
      this.supplyNode(start, end);
    }
    if (traits & Trait.Move) this.mover = code;
    this.tree.addProperty(start, code);
    return traits;
  }

  protected readValues(firstBracket: number, traits: number): number {
    const { text } = this;
    let at = firstBracket;
    do {
      const start = at + 1;
      let end = this.values.end(start, traits);
      if (!(traits & Trait.Short) || (traits & Trait.GameInfo && this.isBracketed(start, end)))
        end = this.trueTextEnd(start, end, traits);
      else if (
        text.charCodeAt(end) === Char.OpenBracket &&
        !(traits & Trait.List) &&
        !matchesAt(STRAY_OPENER, text, end)
      )
        end = this.values.end(end + 1, traits);
      this.tree.addValue(start, end);
      at = skipSpace(text, text.charCodeAt(end) === Char.CloseBracket ? end + 1 : this.loseBracket(start, end, traits));
    } while (at < text.length && text.charCodeAt(at) === Char.OpenBracket && !this.isStrayOpener(at, traits));
    return at;
  }

  /** Numbers of the game-info are often prose, as in `TM[3h [each]]`. */
  private isBracketed(start: number, end: number): boolean {
    return this.text.charCodeAt(end) === Char.CloseBracket && this.text.slice(start, end).includes(' [');
  }

  /** Only an unknown property can legally have such a value after its first. */
  protected isStrayOpener(at: number, traits: number): boolean {
    return traits !== 0 && !isLower(this.text.charCodeAt(at + 1)) && matchesAt(STRAY_OPENER, this.text, at);
  }

  private trueTextEnd(start: number, end: number, traits: number): number {
    this.lastText = start;
    const { lostBracket } = this.assumption;
    if (lostBracket !== undefined && lostBracket >= start && lostBracket < end) return lostBracket;
    const { text, textEnds } = this;
    if (text.charCodeAt(end) !== Char.CloseBracket) {
      // Of the parentheses that end the file, the game needs only so many. Too few to close it show that it is cut off.
      const closers = text.slice(end).split(')').length - 1;
      const surplus = closers < this.depth() ? closers : closers - this.depth();
      for (let taken = 0; taken < surplus; taken++) end = text.indexOf(')', end) + 1;
      return end;
    }
    const bracket = text.indexOf('[', start);
    const opens = bracket !== -1 && bracket < end;
    if (opens) this.tree.bracketedTexts.add(this.tree.valueCount);
    const matched = opens ? textEnds.matching(start, end, this.depth()) : undefined;
    if (opens && !matched && takesOneText(traits) && text.charCodeAt(skipSpace(text, end + 1)) === Char.OpenBracket) {
      // `C[text AB[aa][bb]` cannot be one text with two values.
      const tail = tailOf(text, start, end, this.traitsOf);
      if (tail && tail.traits & Trait.List) return tail.cut;
    }
    const brackets = matched ?? textEnds.following(start, end, traits, this.depth());
    if (!brackets) return end;
    const [trueEnd] = brackets.splice(-1);
    // `C[text]]` has one bracket too many, unless the text opened one.
    if (trueEnd === end + 1 && !opens) return end;
    // What is taken for more text may be properties, each with a slip of its own.
    const rest = text.slice(end + 1, trueEnd);
    const guess = matched
      ? /;\s*[A-Z]\[/.test(rest)
      : LIKE_A_PROPERTY.test(rest) || (opens && tailOf(text, start, end, this.traitsOf) !== undefined);
    this.fault(
      'unescaped-bracket',
      end,
      end + 1,
      brackets.map((bracket) => insert(bracket, '\\')),
      guess,
    );
    return trueEnd;
  }

  private loseBracket(start: number, end: number, traits: number): number {
    const closer = isEscaped(this.text, end, start) ? ' ]' : ']';
    const guess = !(traits & Trait.Short) || end === start;
    this.fault(
      'missing-close-bracket',
      start - 1,
      traits & Trait.Short ? end : start,
      [insert(end, closer)],
      guess,
      start - 1,
    );
    return end;
  }
}
