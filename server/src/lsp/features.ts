import { boardFeatures } from './board/features';
import { charsetFeatures } from './charset/features';
import { codeActions } from './code-actions';
import { diagnostics } from './diagnostics';
import { diagram } from './diagram';
import { editingFeatures } from './editing/features';
import { hover } from './hover';
import { position } from './position';
import { quickFixes } from './quick-fixes';
import type { Feature } from './server';

/** All but play and the archive, which depend on the platform. */
export const FEATURES: Feature[] = [
  diagnostics,
  quickFixes,
  hover,
  position,
  codeActions,
  ...charsetFeatures,
  ...editingFeatures,
  ...boardFeatures,
  diagram,
];
