import type { Feature } from '../server';
import { completion } from './completion';
import { folding } from './folding';
import { formatting } from './formatting';
import { inlayHints } from './inlay-hints';
import { moves } from './moves';
import { definition, highlights, selectionRanges } from './navigation';
import { outline } from './outline';
import { refactorings } from './refactorings';

export const editingFeatures: Feature[] = [
  completion,
  inlayHints,
  outline,
  folding,
  selectionRanges,
  highlights,
  definition,
  moves,
  formatting,
  refactorings,
];
