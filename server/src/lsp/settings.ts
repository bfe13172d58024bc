import type { SeverityOverrides } from '../core/host';

/** The `sgf` section of the client's settings. Any part may be missing: other editors send only what the user wrote. */
export interface Settings {
  problems?: { severity?: SeverityOverrides };
  inlayHints?: { moveNumbers?: boolean; coordinates?: boolean };
  engine?: { command?: string; blackCommand?: string; whiteCommand?: string; timeout?: number };
  archive?: { folders?: string[] };
  chess?: { thinkingTime?: number };
}
