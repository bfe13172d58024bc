import type { ComponentChildren, JSX } from 'preact';
import type { Color } from '../../server/src/core';
import { focusBoard } from './focus';

export const Icon = ({ name }: { name: string }): JSX.Element => <span class={`codicon codicon-${name}`} aria-hidden />;

export const Stone = ({ color }: { color: Color }): JSX.Element => <span class={`stone ${color}`} aria-hidden />;

interface ButtonProps {
  label: string;
  /** The key that does the same. */
  shortcut?: string;
  /** With neither an icon nor children, the label shows. */
  icon?: string;
  children?: ComponentChildren;
  pressed?: boolean;
  /** It keeps the focus and its place in the tab order. */
  disabled?: boolean;
  run: () => void;
}

export function Button({ label, shortcut, icon, children, pressed, disabled, run }: ButtonProps): JSX.Element {
  function onClick({ detail }: MouseEvent): void {
    // After a click the keys belong to the board; someone who came by keyboard stays on the button.
    if (detail > 0) focusBoard();
    if (!disabled) run();
  }
  return (
    <button
      class={icon || children ? undefined : 'worded'}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={onClick}
    >
      {icon ? <Icon name={icon} /> : (children ?? label)}
    </button>
  );
}
