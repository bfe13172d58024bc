// What commands do to each file. A task only computes, on any thread; its command prints and writes, on the main one.
import type { Input, ReadOptions } from '../inputs';
import { checkTask } from './check';
import { formatTask } from './format';
import { scoreTask } from './score';
import { showTask } from './show';

const tasks = { check: checkTask, format: formatTask, score: scoreTask, show: showTask };

export type TaskName = keyof typeof tasks;
export type OptionsOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1] & ReadOptions;
export type ResultOf<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;

/** Options and results are plain data. `onProgress` hears which share of the file is done. */
export const TASKS: {
  [Name in TaskName]: (input: Input, options: OptionsOf<Name>, onProgress?: (share: number) => void) => ResultOf<Name>;
} = tasks;
