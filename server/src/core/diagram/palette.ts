import type { Style } from './options';

export interface Palette {
  /** Ids in here stand for the same thing in every diagram, so several can share a page. */
  definitions: string;
  /** Fills, from the bottom up. */
  ground: string[];
  grid: string;
  gridOpacity: number;
  /** Of the board's outermost lines, in grid lines. */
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

/** Fine, slightly slanted stripes. Three of unrelated periods look like wood, and paint far faster than a noise filter. */
const grain = (id: string, period: number, slant: number, opacities: number[]): string =>
  `<linearGradient id="sgf-${id}" gradientUnits="userSpaceOnUse" spreadMethod="reflect" x1="0" y1="0" x2="${period}" y2="${slant}">` +
  opacities
    .map(
      (opacity, index) =>
        `<stop offset="${(index / (opacities.length - 1)).toFixed(2)}" stop-color="#9a5a14" stop-opacity="${opacity / 100}"/>`,
    )
    .join('') +
  '</linearGradient>';

const WOOD_DEFINITIONS =
  '<defs><radialGradient id="sgf-wood" cx=".35" cy=".25" r="1"><stop stop-color="#f3c877"/><stop offset="1" stop-color="#e2ac55"/></radialGradient>' +
  grain('grain', 23, 0.2, [0, 5, 0, 1, 7, 0, 0, 3, 0, 6, 1]) +
  grain('rings', 67, -0.5, [1, 0, 6, 0, 2, 0, 0, 7, 1, 0, 4, 0, 0, 5, 0]) +
  grain('bands', 290, 5, [0, 4, 1, 6, 0, 2, 5, 0]) +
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
    ground: ['url(#sgf-wood) #ebbb68', 'url(#sgf-bands) none', 'url(#sgf-rings) none', 'url(#sgf-grain) none'],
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
