#!/usr/bin/env node
// Compiling the program would be a third of the time that a small file takes, so the build leaves V8's compiled
// form of it beside it. Any other version of Node compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

export const cachePath = join(__dirname, `sgf-main.${process.version}-${process.platform}-${process.arch}.cache`);
const filename = join(__dirname, 'sgf-main.js');

export const script = new Script(`(function (require) {${readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});
(script.runInThisContext() as (load: NodeJS.Require) => void)(require);
