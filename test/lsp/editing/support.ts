/** The text of a range of an open document. */
export const textAt = (document, range) => document.lines.getText(range);

export const wholeRange = (document) => ({
  start: { line: 0, character: 0 },
  end: document.lines.positionAt(document.text().length),
});

/** The document's text with the ranges, which must not overlap, in «». */
export function withRanges(document, ranges) {
  const offsets = ranges.flatMap(({ start, end }) => [start, end].map((position) => document.lines.offsetAt(position)));
  return offsets.reduceRight(
    (text, offset, index) => text.slice(0, offset) + '«»'[index % 2] + text.slice(offset),
    document.text(),
  );
}
