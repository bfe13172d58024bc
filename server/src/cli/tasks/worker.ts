// The script of the workers that share out the files of a command.
import { readOrdinaryFile } from '../../node/read-file';
import { serveTasks } from '../../node/worker-pool';
import { inputOf, reasonOf } from '../inputs';
import { type OptionsOf, type ResultOf, type TaskName, TASKS } from '.';

export type Outcome<Name extends TaskName> = { result: ResultOf<Name> } | { failure: string };

interface Job<Name extends TaskName> {
  task: Name;
  options: OptionsOf<Name>;
  paths: string[];
  sizes: number[];
}

function runBatch<Name extends TaskName>({ task, options, paths, sizes }: Job<Name>): Outcome<Name>[] {
  return paths.map((path, index) => {
    try {
      return { result: TASKS[task](inputOf(path, readOrdinaryFile(path, sizes[index]), options), options) };
    } catch (error) {
      return { failure: reasonOf(error) };
    }
  });
}

const served = { runBatch };
export type CommandTasks = typeof served;
serveTasks(served);
