import { MarkupKind } from 'vscode-languageserver';
import { type Card, hoverAt, markdownOf, plainTextOf, renderAscii, renderSvg } from '../core/host';
import type { Feature } from './server';

/** The protocol cannot say whether a client shows images. These would show the image's source instead. */
const TEXT_ONLY_CLIENTS = /vim|helix|emacs|eglot|kakoune|coc|sublime|zed/i;
/** VS Code cuts a hover off at 100,000 characters. */
const LONGEST_IMAGE = 90_000;
/** In pixels, what VS Code's hover has room for under its title. Paragraphs take their share from the picture. */
const ROOM = 200;
const LINE_HEIGHT = 19;
const PARAGRAPH_GAP = 8;
const CHARACTERS_PER_LINE = 70;
const SMALLEST_PICTURE = 100;
const PICTURE_WIDTH = 400;

const heightOf = (paragraph: string): number =>
  PARAGRAPH_GAP + LINE_HEIGHT * Math.ceil(paragraph.length / CHARACTERS_PER_LINE);

function imageOf({ scene, points }: NonNullable<Card['picture']>, paragraphs: string[]): string {
  const height = Math.max(
    SMALLEST_PICTURE,
    paragraphs.reduce((room, text) => room - heightOf(text), ROOM),
  );
  const svg = renderSvg(scene, {
    style: 'plain',
    coordinates: false,
    highlights: points,
    width: Math.round(
      Math.min(24 * (scene.width + 1), (height * (scene.width + 1)) / (scene.height + 1), PICTURE_WIDTH),
    ),
  });
  const source = btoa(String.fromCharCode(...new TextEncoder().encode(svg.slice(0, LONGEST_IMAGE))));
  return source.length < LONGEST_IMAGE ? `![The board](data:image/svg+xml;base64,${source})` : '';
}

export const hover: Feature = (server) => {
  const readsMarkdown = server.client.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown);
  const showsImages = !TEXT_ONLY_CLIENTS.test(server.clientName);

  function render(card: Card): string {
    const { picture } = card;
    const text = readsMarkdown ? markdownOf(card) : plainTextOf(card);
    if (!picture) return text;
    if (readsMarkdown && showsImages) return `${text}\n\n${imageOf(picture, card.paragraphs)}`;
    const board = renderAscii({ ...picture.scene, labels: [] });
    return `${text}\n\n${readsMarkdown ? `\`\`\`text\n${board}\n\`\`\`` : board}`;
  }

  server.connection.onHover(
    server.withDocument((document, { position }) => {
      const found = hoverAt(document.file, document.offsetAt(position));
      if (!found) return null;
      const kind = readsMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
      return { contents: { kind, value: render(found.card) }, range: document.rangeOf(found.span) };
    }),
  );
  return { hoverProvider: true };
};
