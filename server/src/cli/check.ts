import { checkText } from '../checks/check';
import { findFiles, forEachInput, type ReadOptions } from './files';
import { jsonLine, print } from './terminal';

export function check(paths: string[], options: ReadOptions): Promise<void> {
  return forEachInput(findFiles(paths), options, async ({ text, facts }) => {
    for (const problem of checkText(text, { facts }).problems) await print(jsonLine(problem));
  });
}
