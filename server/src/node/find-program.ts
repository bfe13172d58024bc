import { statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join, resolve } from 'node:path';

const WINDOWS = process.platform === 'win32';
/** Where packages put GNU Go and KataGo. The PATH of an editor that was started from the desktop often lacks them. */
const USUAL_FOLDERS = WINDOWS
  ? ['C:\\Program Files\\gnugo', 'C:\\Program Files (x86)\\gnugo', 'C:\\gnugo']
  : ['/usr/games', '/usr/local/games', '/usr/local/bin', '/opt/homebrew/bin', '/opt/local/bin'];

/** The files that a program's name may mean, best first. */
export const fileNamesOf = (name: string, onWindows = WINDOWS): string[] =>
  onWindows && !/\.(?:exe|com|bat|cmd)$/i.test(name)
    ? ['exe', 'com', 'bat', 'cmd'].map((extension) => `${name}.${extension}`)
    : [name];

function isProgram(path: string): boolean {
  try {
    const stats = statSync(path);
    return stats.isFile() && (WINDOWS || (stats.mode & 0o111) !== 0);
  } catch {
    return false;
  }
}

/**
 * The absolute path of a program. A relative path starts at `folder`. A bare name is looked for here rather than by
 * the system, whose search could take in the working directory, where anyone's files may lie.
 */
export function findProgram(name: string, folder: string): string | undefined {
  if (basename(name) !== name) return resolve(folder, name);
  return [...(process.env.PATH ?? '').split(delimiter).filter(isAbsolute), ...USUAL_FOLDERS]
    .flatMap((place) => fileNamesOf(name).map((file) => join(place, file)))
    .find(isProgram);
}
