import { useLayoutEffect } from 'preact/hooks';

/** By names such as `Shift+ArrowLeft` and `Mod+z`, where Mod is Ctrl or Cmd. */
type Bindings = Record<string, (() => void) | undefined>;

function nameOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Many layouts need AltGr, which Windows reports as Ctrl+Alt, or Option for a bracket.
  if ('[]'.includes(key) && !metaKey && (altKey || !ctrlKey)) return key;
  // On a layout such as Korean or Russian, a letter is named by its physical key.
  const latin = key > '~' ? code.replace(/^Key/, '') : key;
  const name = latin.length === 1 ? latin.toLowerCase() : latin;
  return [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

/** Runs the key's binding, and then keeps the key from VS Code, which listens on the window. */
export function dispatchKey(event: KeyboardEvent, bindings: Bindings): void {
  const run = bindings[nameOf(event)];
  if (!run || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}

/** Keys for the whole view, except where they mean something to the element that has the focus. */
export function useKeys(bindings: Bindings): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      const owner = event.key === 'Enter' || event.key === ' ' ? 'button, ' : '';
      const isTaken = target.closest(`${owner}textarea, input[type=text], [role=menu]`) && nameOf(event) !== 'Mod+s';
      if (!isTaken) dispatchKey(event, bindings);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}
