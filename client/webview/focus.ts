export const focusBoard = (): void => document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true });

let lastFocused: EventTarget | null = null;
window.addEventListener('focusin', ({ target }) => (lastFocused = target));

/** A webview that gets the focus back has forgotten its element. The comment box gets it again if it had it. */
export const regainFocus = (): void =>
  lastFocused instanceof HTMLTextAreaElement && lastFocused.isConnected ? lastFocused.focus() : focusBoard();

/** Moves the focus among the buttons of a menu or a dialog, and from its last back to its first. */
export function cycleFocus(container: Element | null, by: 1 | -1): void {
  const buttons = [...(container?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
  buttons.at((buttons.findIndex((button) => button === document.activeElement) + by) % buttons.length)?.focus();
}

/** Keys that keep the focus inside a menu or a dialog. */
export function cyclingKeys(container: Element): Record<string, () => void> {
  const [next, previous] = ([1, -1] as const).map((by) => () => cycleFocus(container, by));
  return { ArrowDown: next, Tab: next, ArrowUp: previous, 'Shift+Tab': previous };
}
