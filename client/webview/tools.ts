import type { Color } from '../../server/src/core';
import type { Intent, MarkId, Point } from '../../server/src/core/host';

/** What a click on a point does. */
export interface Tool {
  label: string;
  /** Path data for a 16 by 16 icon, or a codicon's name, or the letters to show. */
  icon: { path: string } | { codicon: string } | { text: string } | { stone: Color; small?: boolean };
  /** Shown under the pointer. */
  ghost?: Color;
  goOnly?: boolean;
  /** It joins two points. */
  hasOrigin?: boolean;
  hasText?: boolean;
  intent(point: Point, given: { origin: Point; text: string }): Intent;
}

export const PLAY: Tool = {
  label: 'Play moves',
  icon: { codicon: 'inspect' },
  intent: (move) => ({ type: 'play', move }),
};

const setup = (label: string, icon: Tool['icon'], color?: Color): Tool => ({
  label,
  icon,
  ghost: color,
  goOnly: true,
  intent: (point) => ({ type: 'setup', point, color }),
});

const mark = (label: string, id: MarkId, icon: Tool['icon']): Tool => ({
  label,
  icon,
  goOnly: id === 'TB' || id === 'TW',
  intent: (point) => ({ type: 'mark', point, id }),
});

const counter = (label: string, text: string, next: 'letter' | 'number'): Tool => ({
  label,
  icon: { text },
  intent: (point) => ({ type: 'label', point, label: { next } }),
});

const line = (label: string, id: 'AR' | 'LN', path: string): Tool => ({
  label,
  icon: { path },
  hasOrigin: true,
  intent: (to, { origin }) => ({ type: 'line', from: origin, to, id }),
});

export const TOOL_GROUPS: Tool[][] = [
  [
    PLAY,
    setup('Add black stones', { stone: 'B' }, 'B'),
    setup('Add white stones', { stone: 'W' }, 'W'),
    setup('Remove stones', { codicon: 'eraser' }),
  ],
  [
    mark('Triangle', 'TR', { path: 'M8 2.5l6 10.5H2z' }),
    mark('Square', 'SQ', { path: 'M3 3h10v10H3z' }),
    mark('Circle', 'CR', { path: 'M2.5 8a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0' }),
    mark('Cross', 'MA', { path: 'M3.5 3.5l9 9m0-9l-9 9' }),
  ],
  [
    counter('Letter', 'A', 'letter'),
    counter('Number', '1', 'number'),
    {
      label: 'Text label',
      icon: { codicon: 'whole-word' },
      hasText: true,
      intent: (point, { text }) => ({ type: 'label', point, label: { text } }),
    },
    line('Arrow', 'AR', 'M3 13L13 3M7.5 3H13v5.5'),
    line('Line', 'LN', 'M3 13L13 3'),
  ],
  [
    mark('Select', 'SL', { path: 'M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10' }),
    mark('Dim', 'DD', { codicon: 'color-mode' }),
    mark('Black territory', 'TB', { stone: 'B', small: true }),
    mark('White territory', 'TW', { stone: 'W', small: true }),
  ],
];
