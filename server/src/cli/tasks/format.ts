import { checkFormat, describeSkipped, formatText, type Skipped, styleOf } from '../../core/host';
import { type Input, STDIN } from '../inputs';

export interface FormatSettings {
  write?: boolean;
  check?: boolean;
  stdinName?: string;
}

export interface Formatted {
  name: string;
  /** Which games are left as they are, and why. */
  skipped?: string;
  differs: boolean;
  /** Absent if there is nothing to write or print. */
  rewrite?: { before: Uint8Array; text: string };
}

export function formatTask(
  { path, text, bytes }: Input,
  { check, write, stdinName = STDIN }: FormatSettings,
): Formatted {
  const name = path === STDIN ? stdinName : path;
  const style = styleOf(name, text);
  const describe = (skipped: readonly Skipped[]): string | undefined =>
    skipped.length > 0 ? describeSkipped(text, skipped) : undefined;
  if (check) {
    const { isFormatted, skipped } = checkFormat(text, style);
    return { name, skipped: describe(skipped), differs: !isFormatted };
  }
  const formatted = formatText(text, style);
  const differs = formatted.text !== text;
  const rewrite = differs || !write || path === STDIN ? { before: bytes, text: formatted.text } : undefined;
  return { name, skipped: describe(formatted.skipped), differs, rewrite };
}
