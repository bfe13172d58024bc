import { RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';
import type { View } from '../core/diagram/view';

/** For `png` the server gives an SVG of the right size, and the client rasterises it. */
export type DiagramFormat = 'svg' | 'png' | 'sensei';

export interface DiagramParams extends TextDocumentPositionParams {
  format: DiagramFormat;
  /** Moves count along the line through the cursor. A problem is cropped unless the view says otherwise. */
  view: View;
}

export interface DrawnDiagram {
  text: string;
  game: 'go' | 'chess';
  /** The move or the moves that it shows, such as `12` or `1-50`. */
  moves: string;
  /** Whether it has them: FG decides, unless the view does. */
  coordinates: boolean;
  /** The moves from where the cursor's figure or variation starts, up to the cursor. */
  suggestedRange: string;
}

/** The node at the cursor as a diagram, or why there is none. */
export const DiagramRequest = new RequestType<DiagramParams, DrawnDiagram | { refusal: string } | null, void>(
  'sgf/diagram',
);
