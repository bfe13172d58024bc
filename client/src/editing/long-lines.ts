import type { Services } from '../services';

/** The same as our default for `editor.maxTokenizationLineLength`, where colour stops. */
const LONGEST_WITH_HINTS = 200_000;

/** VS Code lays out a line with inlay hints again whenever it scrolls, which on a longer line freezes the window. */
export function spareLongLinesFromHints({ server: { middleware } }: Services): void {
  middleware.provideInlayHints = async (document, range, token, next) => {
    const { version } = document;
    const hints = await next(document, range, token);
    if (document.version !== version) return hints;
    return hints?.filter(({ position }) => document.lineAt(position.line).text.length <= LONGEST_WITH_HINTS);
  };
}
