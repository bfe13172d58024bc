import { RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';
import type { View } from '../core';
import type { DiagramFormat, DrawnDiagram } from '../core/host';

export interface DiagramParams extends TextDocumentPositionParams {
  format: DiagramFormat;
  /** Moves count along the line through the cursor. A problem is cropped unless the view says otherwise. */
  view: View;
}

/** The node at the cursor as a diagram, or why there is none. */
export const DiagramRequest = new RequestType<DiagramParams, DrawnDiagram | { refusal: string } | null, void>(
  'sgf/diagram',
);
