import { availableParallelism } from 'node:os';
import { FileError } from '../node/file-error';
import { readOrdinaryFile } from '../node/read-file';
import { WorkerPool } from '../node/worker-pool';
import { type Batch, batchesOf, filesOf } from './batches';
import { inputOf, readInput, reasonOf } from './inputs';
import { clearProgress, Progress } from './progress';
import { heedSignals } from './save';
import { type OptionsOf, type ResultOf, type TaskName, TASKS } from './tasks';
import type { CommandTasks, Outcome } from './tasks/worker';
import { refuse } from './terminal';

export interface JobOptions {
  jobs?: number;
}

interface Plan<Name extends TaskName> {
  task: Name;
  options: OptionsOf<Name> & JobOptions;
  /** How many times as long as a check the task takes; 1 by default. */
  cost?: number;
  /** `finish` may replace files. */
  writes?: boolean;
  /** Prints and writes. It runs on the main thread, for one file at a time, in the order of the files. */
  finish(result: ResultOf<Name>, path: string, isOnlyFile: boolean): void | Promise<void>;
}

/** A batch that waits for its turn. It has `outcomes` if a worker takes it. */
interface Waiting<Name extends TaskName> {
  batch: Batch | FileError;
  outcomes?: Promise<Outcome<Name>[]>;
}

const MEGABYTE = 1024 * 1024;
/** Less work than this is done before workers would have started and warmed up. */
const WEIGHT_FOR_WORKERS = 16 * MEGABYTE;
/** How many batches may be found, and given to workers, ahead of the output. These bound the memory for any number of files. */
const AHEAD = { found: 64, handedOut: 16, weight: 128 * MEGABYTE };

class Run<Name extends TaskName> {
  private readonly batches: Generator<Batch | FileError, undefined>;
  private readonly waiting: Waiting<Name>[] = [];
  private readonly progress: Progress;
  private pool: WorkerPool<CommandTasks> | undefined;
  private found = 0;
  private done = 0;
  /** How many of the waiting batches have been offered to workers. */
  private handedOut = 0;

  constructor(
    paths: readonly string[],
    private readonly plan: Plan<Name>,
  ) {
    this.batches = batchesOf(paths, plan.cost);
    this.progress = new Progress(() => {
      let count = 0;
      for (const file of filesOf(paths)) if (typeof file === 'string') count++;
      return count;
    });
  }

  async complete(): Promise<void> {
    try {
      for (this.lookAhead(); this.waiting.length > 0; this.lookAhead()) {
        const [{ batch, outcomes }] = this.waiting;
        if (batch instanceof FileError) refuse(`${batch.path}: ${batch.message}`);
        else await this.finish(batch, await outcomes);
        this.waiting.shift();
        if (this.pool) this.handedOut--;
      }
    } finally {
      this.pool?.close();
      clearProgress();
    }
  }

  private get weight(): number {
    return this.waiting.reduce((sum, { batch }) => sum + ('weight' in batch ? batch.weight : 0), 0);
  }

  private lookAhead(): void {
    const { waiting } = this;
    const most = this.pool ? AHEAD.handedOut : AHEAD.found;
    while (waiting.length < 2 || (waiting.length < most && this.weight < AHEAD.weight)) {
      const batch = this.batches.next().value;
      if (!batch) break;
      if ('paths' in batch) this.found += batch.paths.length;
      waiting.push({ batch });
    }
    if (!this.pool && this.needsWorkers())
      this.pool = new WorkerPool<CommandTasks>('commands', undefined, this.plan.options.jobs);
    while (this.pool && this.handedOut < Math.min(waiting.length, AHEAD.handedOut))
      this.handOut(this.pool, this.handedOut++);
  }

  private needsWorkers(): boolean {
    const { jobs } = this.plan.options;
    if (this.found < 2) return false;
    return jobs === undefined ? this.weight >= WEIGHT_FOR_WORKERS && availableParallelism() > 1 : jobs > 1;
  }

  private handOut(pool: WorkerPool<CommandTasks>, index: number): void {
    const { task, options, writes } = this.plan;
    const { batch } = this.waiting[index];
    if (batch instanceof FileError || !batch.sizes || (writes && this.repeatsFile(index))) return;
    const { paths, sizes } = batch;
    this.waiting[index].outcomes = pool
      .run('runBatch', { task, options, paths, sizes })
      .catch((error) => paths.map(() => ({ failure: reasonOf(error) }))) as Promise<Outcome<Name>[]>;
  }

  /** A file that comes again, as through a link, must not be read before its first turn has rewritten it. */
  private repeatsFile(index: number): boolean {
    const inodesAt = (at: number): number[] => (this.waiting[at].batch as Partial<Batch>).inodes ?? [];
    const own = new Set(inodesAt(index));
    if (own.size < inodesAt(index).length) return true;
    return this.waiting.slice(0, index).some((_, at) => inodesAt(at).some((inode) => own.has(inode)));
  }

  private async finish({ paths, sizes }: Batch, outcomes: Outcome<Name>[] | undefined): Promise<void> {
    for (const [index, path] of paths.entries()) {
      try {
        const outcome = outcomes?.[index] ?? (await this.runHere(path, sizes?.[index]));
        if ('failure' in outcome) throw new Error(outcome.failure);
        await this.plan.finish(outcome.result, path, this.found === 1);
      } catch (error) {
        refuse(`${path}: ${reasonOf(error)}`);
      }
      this.progress.update(++this.done);
      await heedSignals();
    }
  }

  private async runHere(path: string, size: number | undefined): Promise<Outcome<Name>> {
    const { task, options } = this.plan;
    const input =
      size === undefined ? await readInput(path, options) : inputOf(path, readOrdinaryFile(path, size), options);
    return { result: TASKS[task](input, options, (share) => this.progress.update(this.done + share)) };
  }
}

/**
 * Runs a task on each file below these paths, on all cores if there is enough to do. An error in one file, thrown by
 * `finish` too, is reported and the others go on.
 */
export function forEachFile<Name extends TaskName>(paths: readonly string[], plan: Plan<Name>): Promise<void> {
  return new Run(paths, plan).complete();
}
