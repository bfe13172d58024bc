import { boardFeatures } from './board/features';
import { charsetFeatures } from './charset/features';
import { codeActions } from './code-actions';
import { diagnostics } from './diagnostics';
import { diagramFeatures } from './diagram/features';
import { editingFeatures } from './editing/features';
import { hover } from './hover/feature';
import { quickFixes } from './quick-fixes';
import { position } from './position';
import type { Feature } from './server';

/** All but play, whose engines depend on the platform. */
export const FEATURES: Feature[] = [
  diagnostics,
  quickFixes,
  hover,
  position,
  codeActions,
  ...charsetFeatures,
  ...editingFeatures,
  ...boardFeatures,
  ...diagramFeatures,
];
