import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length === 0 || /GPL/.test(license)) throw new Error(`${name} cannot be bundled: check its licence`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Gathers the licence of every package that a bundled file came from. */
export function writeLicences(bundledFiles: string[], target: string): void {
  const folders = new Set(
    bundledFiles.flatMap((file) => /[^:]*(?:node_modules\/(?:@[^/]+\/)?[^/]+\/)+/.exec(file) ?? []),
  );
  writeFileSync(
    target,
    [...folders]
      .sort()
      .map(noticeOf)
      .join(`\n\n${'-'.repeat(80)}\n\n`) + '\n',
  );
}
