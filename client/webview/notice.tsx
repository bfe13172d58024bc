import type { JSX } from 'preact';
import { Icon } from './button';

/** Stands where the board would, and says why there is none. */
export const Notice = ({ text }: { text: string }): JSX.Element => (
  <div class="notice" role="status">
    <Icon name="info" />
    <p>{text}</p>
  </div>
);
