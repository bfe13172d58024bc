import type { Point } from '../../core/games/point';
import type { Scene } from '../../core/record/position';

/** What a hover says. Every string is plain text, whatever a file put in it. */
export interface Card {
  title: string;
  paragraphs: string[];
  /** Small print: the type, and where the property may stand. */
  note?: string;
  picture?: { scene: Scene; points: Point[] };
}

/** Markdown lets any ASCII punctuation be escaped. Those that start no syntax and no automatic link are left. */
const escape = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&$!@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gim, '\\$&').replace(/^[ \t]+/gm, '');

export function markdownOf({ title, paragraphs, note, picture }: Card): string {
  const parts = [`**${escape(title)}**`, ...paragraphs.map((text) => escape(text).replace(/\n+/g, '  \n'))];
  // A hover is only so tall, and a picture needs most of it.
  if (note && picture) parts[0] += ` · _${escape(note)}_`;
  else if (note) parts.push(`_${escape(note)}_`);
  return parts.join('\n\n');
}

export const plainTextOf = ({ title, paragraphs, note }: Card): string =>
  [title, ...paragraphs, ...(note ? [note] : [])].join('\n\n');
