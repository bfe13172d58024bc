import { Char, isLetter, isSpace, isUpper, skipSpace } from './characters';
import { type Edit, insert, remove } from './edit';
import type { FaultKind } from './fault';
import { type Code, codeAt, identifierEnd, OTHER_CODE, Trait, type TraitsOf } from './identifier';
import type { Assumption } from './suspects';
import { tailOf, takesOneText, TextEnds } from './text-end';
import { NONE, type NodeId, type Tree } from './tree';
import { isEscaped, ValueScanner } from './value-scanner';

const STRUCTURE = /[[\];()]/g;
/** What each of these is, between an identifier and its value. */
const STRAYS: Readonly<Record<string, FaultKind | undefined>> = {
  ';': 'stray-semicolon',
  '(': 'unexpected-text',
  ')': 'unexpected-text',
  ']': 'unexpected-text',
};

/** The half of the parser that reads what is inside a node. Each `read` method returns the offset to go on from. */
export abstract class NodeReader {
  protected readonly text: string;
  protected readonly values: ValueScanner;
  protected readonly textEnds: TextEnds;
  /** The node that takes properties; `NONE` after a parenthesis. */
  protected node: NodeId = NONE;
  /** The identifier of that node's move, if it has one yet. */
  protected mover: Code = OTHER_CODE;
  /** No `[`, `]`, `;`, `(` or `)` stands between the last identifier without a value and this offset. */
  private nextStructure = 0;
  /** Where the latest text value starts. */
  private lastText = NONE;

  constructor(
    protected readonly tree: Tree,
    protected readonly traitsOf: TraitsOf,
    protected readonly assumption: Assumption,
  ) {
    this.text = tree.text;
    this.values = new ValueScanner(tree.text, traitsOf);
    this.textEnds = new TextEnds(tree.text, this.values);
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

  protected readProperty(start: number): number {
    const { text } = this;
    const end = identifierEnd(text, start);
    const bracket = text.charCodeAt(end) === Char.OpenBracket ? end : skipSpace(text, end);
    if (text.charCodeAt(bracket) !== Char.OpenBracket) return this.readBareIdentifier(start, end, bracket);
    return this.readValues(bracket, this.beginProperty(start, end));
  }

  protected readUnexpected(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start) === Char.OpenBracket) return this.readBareValue(start);
    let end = start + 1;
    while (
      end < text.length &&
      !isLetter(text.charCodeAt(end)) &&
      !isSpace(text.charCodeAt(end)) &&
      !'[;()'.includes(text[end])
    )
      end++;
    // An invisible character carries no information. A stray bracket has none either, unless a text may have ended early.
    const junk = text.slice(start, end);
    return this.drop(
      'unexpected-text',
      start,
      end,
      /[^\]\s\0\u200b]/.test(junk) || (junk.includes(']') && this.nodeHasText()),
    );
  }

  /** A parenthesis between two values of a list is no part of the tree. */
  protected interruptsList(paren: number): boolean {
    const { text, tree } = this;
    if (text.charCodeAt(skipSpace(text, paren + 1)) !== Char.OpenBracket || this.node === NONE) return false;
    const last = tree.propertyCount - 1;
    return last >= tree.firstProperty(this.node) && (this.traitsOf(tree.code(last)) & Trait.List) !== 0;
  }

  private nodeHasText(): boolean {
    return this.node !== NONE && this.lastText >= this.tree.nodeStart(this.node);
  }

  private beginProperty(start: number, end: number): number {
    const code = codeAt(this.text, start, end);
    const traits = this.traitsOf(code);
    if (this.node === NONE || (traits & Trait.Move && this.mover !== OTHER_CODE && this.mover !== code)) {
      this.supplyNode(start, end);
    }
    if (traits & Trait.Move) this.mover = code;
    this.tree.addProperty(start, code);
    return traits;
  }

  private readValues(firstBracket: number, traits: number): number {
    const { text } = this;
    let at = firstBracket;
    do {
      const start = at + 1;
      let end = this.values.end(start, traits);
      if (!(traits & Trait.Short)) end = this.trueTextEnd(start, end, traits);
      this.tree.addValue(start, end);
      at = skipSpace(text, text.charCodeAt(end) === Char.CloseBracket ? end + 1 : this.loseBracket(start, end, traits));
    } while (at < text.length && text.charCodeAt(at) === Char.OpenBracket);
    return at;
  }

  private trueTextEnd(start: number, end: number, traits: number): number {
    this.lastText = start;
    const { lostBracket } = this.assumption;
    if (lostBracket !== undefined && lostBracket >= start && lostBracket < end) return lostBracket;
    const { text, textEnds } = this;
    if (text.charCodeAt(end) !== Char.CloseBracket) {
      // Of the parentheses that end the file, the game needs only so many.
      const surplus = text.slice(end).split(')').length - 1 - this.depth();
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
    const brackets = matched ?? textEnds.following(end, this.depth());
    if (!brackets) return end;
    const [trueEnd] = brackets.splice(-1);
    // `C[text]]` has one bracket too many, unless the text opened one.
    if (trueEnd === end + 1 && !opens) return end;
    const guess = opens && !matched && tailOf(text, start, end, this.traitsOf) !== undefined;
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

  private readBareIdentifier(start: number, end: number, next: number): number {
    const { text } = this;
    let capitals = start;
    while (capitals < end && isUpper(text.charCodeAt(capitals))) capitals++;
    const afterStray = skipSpace(text, next + 1);
    const stray = STRAYS[text[next]];
    if (capitals === end && stray && text[afterStray] === '[') {
      const traits = this.beginProperty(start, end);
      this.drop(stray, next, next + 1, false);
      return this.readValues(afterStray, traits);
    }
    if (this.nextStructure < end) {
      STRUCTURE.lastIndex = end;
      this.nextStructure = STRUCTURE.exec(text)?.index ?? text.length;
    }
    const close = this.nextStructure;
    for (const idEnd of text[close] === ']' && !isEscaped(text, close, end) ? [start + 2, start + 1] : []) {
      if (idEnd > capitals || !this.traitsOf(codeAt(text, start, idEnd))) continue;
      const traits = this.beginProperty(start, idEnd);
      this.fault('missing-open-bracket', start, close + 1, [insert(idEnd, '[')], true);
      this.tree.addValue(idEnd, close);
      const after = skipSpace(text, close + 1);
      return text[after] === '[' ? this.readValues(after, traits) : after;
    }
    return this.drop(capitals === end ? 'missing-value' : 'unexpected-text', start, end, true);
  }

  private readBareValue(start: number): number {
    const { text, tree } = this;
    const lastProperty = tree.propertyCount - 1;
    const fault = tree.faults.at(-1);
    // Junk between the values of a list, as in `AB[aa],[bb]`, does not end the list.
    if (this.node !== NONE && lastProperty >= tree.firstProperty(this.node) && fault?.kind === 'unexpected-text') {
      const traits = this.traitsOf(tree.code(lastProperty));
      const followsList = skipSpace(text, tree.propertyEnd(lastProperty)) === fault.start;
      if (traits & Trait.List && followsList && skipSpace(text, fault.end) === start)
        return this.readValues(start, traits);
    }
    const end = this.values.end(start + 1, Trait.Short);
    return this.drop('missing-identifier', start, text[end] === ']' ? end + 1 : end, true);
  }
}
