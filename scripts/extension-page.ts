// VS Code's Extensions view shows pictures only from the web, and follows links only to the web or within the page.
// So the page that we package is the README with the manual after it, and no pictures.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

export const EXTENSION_PAGE = 'dist/extension-page.md';

const FENCED_CODE = /(^`{3,}[^]*?^`{3,}$)/m;
const LOCAL_PICTURE = /!\[[^\]]*\]\((?!https:)[^)]+\)/g;
/** Inline code is matched too, only so that nothing inside it is taken for a link. */
const LOCAL_LINK = /`[^`\n]*`|\[((?:`[^`\n]*`|[^[\]`])+)\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g;

/** As GitHub makes the anchor of a heading. */
const slugOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const anchorOf = (page: string, slug = ''): string => `${page.replace(/\W/g, '-')}--${slug}`;

/** Adds the pages that it links to to `pages`. A link to any other kind of file becomes plain text. */
function linkWithinPage(prose: string, page: string, pages: Set<string>): string {
  return prose
    .replace(LOCAL_LINK, (whole, label?: string, path?: string, slug?: string) => {
      if (label === undefined) return whole;
      const target = path ? posix.join(posix.dirname(page), path) : page;
      if (!target.endsWith('.md')) return label;
      pages.add(target);
      return `[${label}](#${anchorOf(target, slug)})`;
    })
    .replace(
      /^(#+) (.+)$/gm,
      (_, level, heading) => `${level} <a id="${anchorOf(page, slugOf(heading))}"></a>${heading}`,
    );
}

export function extensionPage(): string {
  const pages = new Set(['README.md']);
  const parts: string[] = [];
  // The set grows as links are found.
  for (const page of pages) {
    const pieces = readFileSync(page, 'utf8').split(FENCED_CODE);
    const convert = (prose: string): string => linkWithinPage(prose.replace(LOCAL_PICTURE, ''), page, pages);
    parts.push(
      `<a id="${anchorOf(page)}"></a>\n\n${pieces.map((piece, at) => (at % 2 ? piece : convert(piece))).join('')}`,
    );
  }
  return parts.join('\n');
}
