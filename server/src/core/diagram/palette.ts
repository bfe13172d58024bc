import type { Style } from './options';

export interface Palette {
  /** Ids in here stand for the same thing in every diagram, so several can share a page. */
  definitions: string;
  /** Fills, from the bottom up. */
  ground: string[];
  grid: string;
  gridOpacity: number;
  /** How many times thicker the board's outermost lines are than the others. */
  edgeWidth: number;
  coordinates: string;
  /** Attributes for the stones of each colour. */
  black: string;
  white: string;
  shadows: boolean;
  /** For the last move. */
  accent: { onBlack: string; onWhite: string };
  /** For arrows, lines and selected points. */
  pen: string;
  squares: { light: string; dark: string; moved: string; check: string };
}

export const INK = '#111';
export const PAPER = '#fff';
export const HIGHLIGHT = '#0a7aff';

/** Upright stripes of one flat colour. `widths` are those of a stripe and a gap, in turn. */
function grain(id: string, opacity: number, widths: number[]): string {
  let [x, stripes] = [0, ''];
  for (const [index, width] of widths.entries()) {
    if (index % 2 === 0) stripes += `M${x} 0h${width}v40h-${width}z`;
    x += width;
  }
  return (
    `<pattern id="sgf-${id}" patternUnits="userSpaceOnUse" width="${x}" height="40">` +
    `<path d="${stripes}" fill="#9a5a14" opacity="${opacity}"/></pattern>`
  );
}

/** Three grains of unrelated periods look like wood. A gradient would be dithered, which makes a PNG several times larger. */
const WOOD_DEFINITIONS =
  '<defs>' +
  grain('grain', 0.035, [1, 3, 2, 5, 1, 2, 1, 7, 2, 4, 1, 8, 1, 3]) +
  grain('rings', 0.035, [3, 9, 2, 14, 5, 6, 2, 19, 4, 11, 2, 20]) +
  grain('bands', 0.02, [22, 41, 9, 30, 37, 58, 14, 72]) +
  '<radialGradient id="sgf-black" cx=".36" cy=".3" r=".72"><stop stop-color="#666a70"/><stop offset=".4" stop-color="#2b2c30"/><stop offset="1" stop-color="#0b0b0d"/></radialGradient>' +
  '<radialGradient id="sgf-white" cx=".38" cy=".32" r=".75"><stop offset=".25" stop-color="#fff"/><stop offset=".7" stop-color="#ecebe8"/><stop offset="1" stop-color="#c4c3c1"/></radialGradient></defs>';

const PLAIN: Palette = {
  definitions: '',
  ground: ['#ebbb68'],
  grid: '#4a2f0d',
  gridOpacity: 0.6,
  edgeWidth: 1,
  coordinates: '#5c3d14',
  black: 'fill="#1b1b1e"',
  white: 'fill="#fbfbf9" stroke="#6b5a40" stroke-width="1.2"',
  shadows: false,
  accent: { onBlack: '#ff7a66', onWhite: '#d62718' },
  pen: '#1554c0',
  squares: { light: '#f1dcb5', dark: '#b78a5c', moved: '#c5d32f', check: '#e5261f' },
};

export const PALETTES: Record<Style, Palette> = {
  plain: PLAIN,
  wood: {
    ...PLAIN,
    definitions: WOOD_DEFINITIONS,
    ground: ['#efc06d', 'url(#sgf-bands) none', 'url(#sgf-rings) none', 'url(#sgf-grain) none'],
    black: 'fill="url(#sgf-black) #1b1b1e"',
    white: 'fill="url(#sgf-white) #fbfbf9" stroke="#6b5a40" stroke-opacity=".45" stroke-width=".7"',
    gridOpacity: 0.7,
    shadows: true,
  },
  print: {
    definitions: '',
    ground: [PAPER],
    grid: '#000',
    gridOpacity: 1,
    edgeWidth: 2,
    coordinates: '#000',
    black: 'fill="#000" stroke="#000" stroke-width="1.4"',
    white: 'fill="#fff" stroke="#000" stroke-width="1.4"',
    shadows: false,
    accent: { onBlack: PAPER, onWhite: '#000' },
    pen: '#000',
    squares: { light: PAPER, dark: '#c4c4c4', moved: '#777', check: '#000' },
  },
};
