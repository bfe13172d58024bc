import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { asFileError, FileError } from './file-error';
import { diskPath, pathFromBytes } from './paths';

/** With neither option, the file must not exist yet. */
export interface WriteOptions {
  /** The bytes that were read from the file. If it has others by now, it is left alone. */
  replacing?: Uint8Array;
  /** Replace the file whatever it has. */
  force?: boolean;
}

export interface Written {
  /** How many hard links the file had besides. They keep the old bytes. */
  partedLinks: number;
}

/** On Windows a rename fails while a virus scanner or the indexer has either file open. These are the waits, in ms. */
const RENAME_WAITS = [10, 20, 40, 80, 160, 320, 640, 1280];
const isHeldOpen = ({ code = '' }: NodeJS.ErrnoException): boolean =>
  process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(code);

const statIfAny = (path: string): Stats | undefined => statSync(diskPath(path), { throwIfNoEntry: false });

/** Where symbolic links lead, even if no file is there yet. They must not loop. */
function followLinks(path: string): string {
  while (lstatSync(diskPath(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
    const next = pathFromBytes(readlinkSync(diskPath(path), 'buffer'));
    // `join` would drop "folder/..", which is wrong where that folder is a link too.
    path = isAbsolute(next) ? next : dirname(path) + sep + next;
  }
  return path;
}

function copyPermissions(descriptor: number, old: Stats): void {
  const fresh = fstatSync(descriptor);
  // Only root can give a file away.
  const owner = process.getuid?.() === 0 ? old.uid : fresh.uid;
  try {
    if (owner !== fresh.uid || old.gid !== fresh.gid) fchownSync(descriptor, owner, old.gid);
  } catch {
    const groupMatters = ((old.mode >> 3) & 0o7) !== (old.mode & 0o7);
    if (groupMatters && old.gid !== fresh.gid) throw new Error('the file would lose its group, which you are not in');
  }
  if (fresh.mode !== old.mode) fchmodSync(descriptor, old.mode);
}

function fill(descriptor: number, bytes: Uint8Array, old: Stats | undefined): void {
  try {
    if (old) copyPermissions(descriptor, old);
    writeFileSync(descriptor, bytes);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function refuseUnexpected(path: string, { replacing, force }: WriteOptions): void {
  if (force) return;
  const before = statIfAny(path);
  if (!replacing) {
    if (before) throw new FileError(path, 'exists', 'the file exists already');
    return;
  }
  const isSame = before?.size === replacing.length && readFileSync(diskPath(path)).equals(replacing);
  // Comparing a large file takes long enough for it to change again.
  const after = statIfAny(path);
  if (!isSame || after?.size !== before.size || after.mtimeMs !== before.mtimeMs)
    throw new FileError(path, 'changed', 'another program changed the file meanwhile, so it was left alone');
}

async function replace(path: string, bytes: Uint8Array, options: WriteOptions): Promise<Written> {
  const old = statIfAny(path);
  if (old && !old.isFile()) throw new FileError(path, 'not-a-file', 'only an ordinary file can be written');
  // A rename would get round a read-only mode.
  if (old) accessSync(diskPath(path), constants.W_OK);
  const target = followLinks(path);
  const draft = diskPath(`${dirname(target)}${sep}.sgf-${process.pid}-${Math.random().toString(36).slice(2)}.new`);
  const descriptor = openSync(draft, 'wx', old ? 0o600 : 0o666);
  try {
    fill(descriptor, bytes, old);
    for (let attempt = 0; ; attempt++) {
      refuseUnexpected(path, options);
      try {
        renameSync(draft, diskPath(target));
        return { partedLinks: old ? old.nlink - 1 : 0 };
      } catch (error) {
        if (!isHeldOpen(error as Error) || attempt === RENAME_WAITS.length) throw error;
      }
      await sleep(RENAME_WAITS[attempt]);
    }
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/**
 * The one door to the disk. It writes a draft beside the file and renames it, so a kill or a full disk leaves the old
 * file or the new one. The mode, the group and symbolic links are kept. Throws a `FileError`.
 *
 * The write-file-atomic package will not do: it takes the short write of a full disk for success.
 */
export async function writeFile(path: string, bytes: Uint8Array, options: WriteOptions = {}): Promise<Written> {
  try {
    return await replace(path, bytes, options);
  } catch (error) {
    throw asFileError(path, error);
  }
}
