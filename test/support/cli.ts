import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import './cache';

export const BIN = resolve(__dirname, '../../dist/sgf.js');

/** Runs the built command. */
export const sgf = (args, options = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { encoding: 'utf8', maxBuffer: 2 ** 30, ...options });

export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A fresh folder for each test of the enclosing `describe`. */
export function useFolder() {
  const folder = {
    path: '',
    /** Writes text or bytes, and returns the file's path. */
    write(name, content) {
      const path = join(folder.path, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
  beforeEach(() => (folder.path = mkdtempSync(join(tmpdir(), 'sgf-test-'))));
  afterEach(() => rmSync(folder.path, { recursive: true }));
  return folder;
}
