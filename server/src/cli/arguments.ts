import { readFileSync } from 'node:fs';
import { pathFromBytes } from '../node/paths';

/** The arguments after the program's name. Node garbles a file name that is not UTF-8, but Linux still has its bytes. */
export function commandArguments(): string[] {
  const given = process.argv.slice(2);
  if (process.platform !== 'linux' || !given.some((argument) => argument.includes('\ufffd'))) return given;
  // Each argument ends with a zero byte.
  const exact = readFileSync('/proc/self/cmdline', 'latin1')
    .split('\0')
    .slice(-given.length - 1, -1);
  return exact.map((argument) => pathFromBytes(Buffer.from(argument, 'latin1')));
}
