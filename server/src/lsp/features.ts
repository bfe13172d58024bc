import { boardFeatures } from './board/features';
import { charsetFeatures } from './charset/features';
import { codeActions } from './code-actions';
import { diagramFeatures } from './diagram/features';
import { editingFeatures } from './editing/features';
import { position } from './position';
import type { Feature } from './server';

/** All but play, whose engines depend on the platform. */
export const FEATURES: Feature[] = [
  position,
  codeActions,
  ...charsetFeatures,
  ...editingFeatures,
  ...boardFeatures,
  ...diagramFeatures,
];
