// Whether a name or an event is the one that the user typed.

/** Unicode does not count a stroke, or a missing dot, as an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss' };

/** Without case and accents. Composing it again keeps one Hangul syllable from matching the start of another. */
export const foldText = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036føłđıß]/g, (char) => PLAIN_LETTERS[char] ?? '')
    .normalize('NFC');

/** `Se-dol` is also written `Sedol`. */
const joinParts = (folded: string): string => folded.replace(/(?<=\p{Ll})[-'’](?=\p{Ll})/gu, '');
/** `LeelaZero` has two words. */
const splitAtCapitals = (text: string): string => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
/** A space before each word and number ties a search to their starts. Scripts without case, such as Chinese, get none. */
const markStarts = (folded: string): string => folded.replace(/\p{Ll}+|\d+/gu, ' $&');
const unspaced = (folded: string): string => folded.replace(/\s/g, '');

/**
 * A text passes if each wanted word starts one of its words, so `Cho U` is not `Cho Chikun`, nor `1st` `21st`.
 * It also passes if only the spacing differs, as in `Lee Chang Ho` and `Lee Changho`.
 */
export function textTest(wanted: string): (text: string | null) => boolean {
  const foldedWanted = joinParts(foldText(wanted));
  const words = foldedWanted.split(/[\s,]+/);
  const whole = unspaced(foldedWanted);
  function matches(text: string): boolean {
    const joined = joinParts(foldText(text));
    if (unspaced(joined) === whole) return true;
    // Most texts fail here, before the slower test.
    if (!words.every((word) => joined.includes(word))) return false;
    const spellings = markStarts(`${joined} ${foldText(splitAtCapitals(text))}`);
    return words.every((word) => spellings.includes(markStarts(word)));
  }
  // The same few names fill an archive.
  const known = new Map<string | null, boolean>();
  return (text) => {
    let passes = known.get(text);
    if (passes === undefined) known.set(text, (passes = matches(text ?? '')));
    return passes;
  };
}
