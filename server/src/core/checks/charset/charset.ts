import { CONTROL_CODE, encode, lackingCharacters, NON_ASCII, REPLACEMENT } from '../../charset/codec';
import { type ByteFacts, isFallback, ownCharset } from '../../charset/file';
import { ASCII, type Charset, charsetNamed, findCharset, isWide, LATIN1, UTF8 } from '../../charset/names';
import { otherPreviews, takeSamples } from '../../charset/previews';
import { labelOf, setCharset } from '../../edits/charset';
import { ID } from '../../properties/lookup';
import { singleValue } from '../../properties/node-values';
import { quote } from '../../properties/text';
import type { GameRecord } from '../../record/game-record';
import type { Span } from '../../syntax/edit';
import { NONE, ROOT, type Tree } from '../../syntax/tree';
import { type Fix, guessedFix, manualFix, type Report, safeFix } from '../diagnostic';

/** One game, and what its file was read in. */
interface Subject {
  tree: Tree;
  text: string;
  facts: ByteFacts;
  actual: Charset;
  report: Report;
}

/** The root's CA. */
interface Declaration extends Span {
  label: string;
  charset: Charset | undefined;
}

const BEYOND_TWO_BYTES = /[^\0-\u07ff]/;

function declarationOf(tree: Tree): Declaration | undefined {
  const value = singleValue(tree, ROOT, ID.CA);
  const label = value === NONE ? '' : tree.raw(value).trim();
  if (label === '') return undefined;
  return { start: tree.valueStart(value), end: tree.valueEnd(value), label, charset: findCharset(label) };
}

/** The value that holds a character of the game's text; outside values, that character. */
function valueAround(tree: Tree, index: number): Span {
  const value = tree.valueAt(tree.start + index);
  return value === NONE ? { start: tree.start + index, end: tree.start + index + 1 } : tree.valueSpan(value);
}

const settingCharset = (fix: typeof safeFix, tree: Tree, label: string): Fix[] => [
  fix(`Set CA[${label}]`, ...setCharset(tree, label)),
];

/** The only CA that a fix writes is the charset that the file is saved in, and only by hand if that may be wrong. */
function declare(fix: typeof safeFix, { tree, facts, actual }: Subject): Fix[] {
  const doubtful = isFallback(facts) || facts.invalid || facts.alsoUtf8;
  return settingCharset(doubtful ? manualFix : fix, tree, labelOf(actual, facts.bom));
}

function alternatives({ tree, text, facts, actual }: Subject): string {
  // The file's samples are of its first text. A later game's own bytes can be had back unless some were invalid.
  const samples = tree.start === 0 || facts.invalid ? facts.samples : takeSamples(encode(text, actual));
  const readings = samples ? otherPreviews(samples, actual) : [];
  if (readings.length === 0) return '';
  return ` It could be ${readings.map(({ charset, preview }) => `${charset.name} ("${preview}")`).join(' or ')}.`;
}

const isAscii = ({ facts, text }: Subject): boolean => (facts.ascii && !facts.live) || !NON_ASCII.test(text);

function checkAbsent(subject: Subject): void {
  if (isAscii(subject)) return;
  const { tree, text, facts, actual, report } = subject;
  const span = valueAround(tree, text.search(NON_ASCII));
  if (isFallback(facts)) {
    report('missing-charset', span, () => ({
      message: `There is no CA and the file is not UTF-8, so this is read as ${actual.name}.${alternatives(subject)}`,
      fixes: declare(manualFix, subject),
    }));
  } else if (facts.source === 'declared' && actual !== LATIN1 && actual !== UTF8) {
    report('missing-charset', span, () => ({
      message: `This game has no CA. It is read as ${actual.name}, but other programs may read it as ${LATIN1.name}.`,
      fixes: declare(guessedFix, subject),
    }));
  } else if (actual !== LATIN1 || facts.source === 'choice') {
    report('undeclared-charset', span, () => ({
      message: `This is read as ${actual.name}, but with no CA other programs may read it as ${LATIN1.name}.`,
      fixes: declare(safeFix, subject),
    }));
  }
}

function checkUnknown(subject: Subject, declaration: Declaration): void {
  const { facts, actual, report } = subject;
  const doubtful = isFallback(facts) || facts.invalid;
  report('unknown-charset', declaration, () => ({
    message: `${quote(declaration.label)} is not a known charset, so the game is read as ${actual.name}.${doubtful ? alternatives(subject) : ''}`,
    fixes: declare(guessedFix, subject),
  }));
}

/** Why the game is not read in the charset that it names, and how sure it is that CA is what is wrong. */
function explain(subject: Subject, declared: Charset): [reason: string, fix: typeof safeFix] {
  const { text, facts, actual } = subject;
  if (facts.source === 'choice') return [`the file is read as ${actual.name}, by choice.`, guessedFix];
  if (facts.invalid || isFallback(facts))
    return [`the game is read as ${actual.name}.${alternatives(subject)}`, manualFix];
  if (facts.bom) return [`the byte order mark says ${actual.name}.`, safeFix];
  if (actual === UTF8) {
    // Each two-byte character of UTF-8 is also a character of the East Asian charsets.
    const couldBeBoth = declared.kind === 'multibyte' && !BEYOND_TWO_BYTES.test(text);
    return ['the bytes are UTF-8.', couldBeBoth || isAscii(subject) ? guessedFix : safeFix];
  }
  return [`the game is read as ${actual.name}.`, manualFix];
}

function checkDifferent(subject: Subject, declaration: Declaration, declared: Charset): void {
  const { tree, facts, actual, report } = subject;
  const says = `CA says ${quote(declaration.label)}, but`;
  if (isAscii(subject) && !isWide(declared) && !(facts.bom && tree.start === 0)) {
    // In an editor, a first CA that was just typed takes effect on saving.
    if (declared === ASCII || (tree.start === 0 && facts.ascii)) return;
    return report('mixed-charsets', declaration, () => ({
      message: `${says} the file is read as ${actual.name}. This game is all ASCII, so nothing is misread.`,
      fixes: declare(guessedFix, subject),
    }));
  }
  report('charset-mismatch', declaration, () => {
    const [reason, fix] = explain(subject, declared);
    return { message: `${says} ${reason}`, fixes: declare(fix, subject) };
  });
}

function checkMixed(subject: Subject, declaration: Declaration, first: Charset): void {
  const { tree, actual, report } = subject;
  if (actual.family === first.family) return;
  report('mixed-charsets', declaration, () => ({
    message: `This game is in ${actual.name} and the first is in ${first.name}. Other programs may read them all in one charset.`,
    fixes: isAscii(subject) ? settingCharset(guessedFix, tree, first.name) : [],
  }));
}

function checkControlCodes(subject: Subject): void {
  const { tree, text, facts, report } = subject;
  const index = facts.ascii ? -1 : text.search(CONTROL_CODE);
  if (index === -1) return;
  report('charset-mismatch', valueAround(tree, index), () => ({
    message: `CA says ${LATIN1.name}, in which some of these bytes are control codes.${alternatives(subject)}`,
  }));
}

function checkInvalid(subject: Subject): void {
  const { tree, text, actual, report } = subject;
  const index = text.indexOf(REPLACEMENT);
  if (index === -1) return;
  report('invalid-bytes', { start: tree.start + index, end: tree.start + index + 1 }, () => {
    const places = text.split(/\ufffd+/).length - 1;
    const where = places === 1 ? 'here' : `here, and in ${places - 1} more place${places === 2 ? '' : 's'},`;
    // With a cut character, what goes before it is well formed, and the closing bracket follows.
    const cut = /[^\0-\x7f\ufffd]\ufffd\]/.test(text) && !/\ufffd[^\]]/.test(text);
    const cause = cut
      ? 'A text was cut in the middle of a character.'
      : `The charset may be wrong.${alternatives(subject)}`;
    return { message: `The bytes ${where} are not valid ${actual.name}. ${cause}` };
  });
}

/** The first character that a charset lacks, but for those that stand for invalid bytes. */
function firstLacking(tree: Tree, text: string, charset: Charset): (Span & { char: string }) | undefined {
  const char = lackingCharacters(text, charset).find((lacking) => lacking !== REPLACEMENT);
  if (char === undefined) return undefined;
  const start = tree.start + text.indexOf(char);
  return { char, start, end: start + char.length };
}

function checkEncodable({ tree, text, actual, report }: Subject): void {
  const lacking = firstLacking(tree, text, actual);
  if (!lacking) return;
  report('unencodable-character', lacking, () => ({
    message: `${actual.name} has no ${quote(lacking.char)}, so the file can be saved only if it is converted to UTF-8.`,
  }));
}

/** The editor saves in a charset that we do not know, so no fix here is safe. */
function checkTextAlone(tree: Tree, text: string, declaration: Declaration | undefined, report: Report): void {
  const fixes = (): Fix[] => settingCharset(guessedFix, tree, UTF8.name);
  if (!declaration) {
    const index = text.search(NON_ASCII);
    if (index === -1) return;
    const message = `With no CA, other programs may read this as ${LATIN1.name}.`;
    report('undeclared-charset', valueAround(tree, index), () => ({ message, fixes: fixes() }));
  } else if (!declaration.charset) {
    const message = `${quote(declaration.label)} is not a known charset.`;
    report('unknown-charset', declaration, () => ({ message, fixes: fixes() }));
  } else {
    const lacking = firstLacking(tree, text, declaration.charset);
    if (!lacking) return;
    report('charset-mismatch', declaration, () => ({
      message: `CA says ${quote(declaration.label)}, which has no ${quote(lacking.char)}.`,
      related: { start: lacking.start, end: lacking.end, message: 'The character' },
      fixes: fixes(),
    }));
  }
}

/** Without `facts`, as with editors that tell us nothing of the bytes, only the text is judged. */
export function checkCharset({ tree }: GameRecord, facts: ByteFacts | undefined, report: Report): void {
  const declaration = declarationOf(tree);
  const text = tree.slice(tree);
  if (!facts) return checkTextAlone(tree, text, declaration, report);

  const own = ownCharset(facts, tree.start, declaration?.label);
  const actual = own ?? charsetNamed(facts.charset);
  const subject: Subject = { tree, text, facts: own ? { ...facts, source: 'declared' } : facts, actual, report };
  if (own && declaration) checkMixed(subject, declaration, charsetNamed(facts.charset));
  if (!declaration) checkAbsent(subject);
  else if (!declaration.charset) checkUnknown(subject, declaration);
  else if (declaration.charset.family !== actual.family) checkDifferent(subject, declaration, declaration.charset);
  else if (actual === LATIN1) checkControlCodes(subject);
  if (facts.invalid) checkInvalid(subject);
  if (facts.live) checkEncodable(subject);
}
