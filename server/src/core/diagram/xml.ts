const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
/** What XML cannot hold even as a reference, and what would steer a terminal or reorder the text around it. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Cs}|[\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

export const withoutControls = (text: string): string => text.replace(UNPRINTABLE, '\ufffd');

/** Safe as content and as an attribute value, in XML and in HTML. */
export const escapeXml = (text: string): string => withoutControls(text).replace(/[&<>"']/g, (char) => ENTITIES[char]);

export const short = (value: number): number => Math.round(value * 10) / 10;

export const group = (attributes: string, content: string): string => content && `<g ${attributes}>${content}</g>`;

export const path = (attributes: string, data: string): string => data && `<path ${attributes} d="${data}"/>`;
