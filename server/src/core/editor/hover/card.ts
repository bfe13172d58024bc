import type { Point } from '../../games/point';
import type { Scene } from '../../record/position';

/** What a hover says. Every string is plain text, whatever a file put in it. */
export interface Card {
  title: string;
  paragraphs: string[];
  /** Small print: the type, and where the property may stand. */
  note?: string;
  picture?: { scene: Scene; points: Point[] };
}

/** Escapes the punctuation that could start Markdown syntax or an automatic link. */
const escape = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&$!@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gim, '\\$&').replace(/^[ \t]+/gm, '');

export function markdownOf({ title, paragraphs, note, picture }: Card): string {
  const parts = [`**${escape(title)}**`, ...paragraphs.map((text) => escape(text).replace(/\n+/g, '  \n'))];
  // Beside the title, the note leaves more height for the picture.
  if (note && picture) parts[0] += ` · _${escape(note)}_`;
  else if (note) parts.push(`_${escape(note)}_`);
  return parts.join('\n\n');
}

export const plainTextOf = ({ title, paragraphs, note }: Card): string =>
  [title, ...paragraphs, ...(note ? [note] : [])].join('\n\n');
