import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';

/** Functions by name. What they take and give must survive `structuredClone`. */
type Tasks = Record<string, (input: never) => unknown>;
type Reply = { output: unknown } | { error: unknown };

interface Job {
  task: string;
  input: unknown;
  resolve(output: never): void;
  reject(error: unknown): void;
}

/** Each worker has a heap of its own, so more would cost much memory for little time. */
const MAX_WORKERS = 6;

/** The main function of a worker's script. scripts/build.ts bundles each such script into dist/workers. */
export function serveTasks(tasks: Tasks): void {
  const reply = (message: Reply): void => parentPort?.postMessage(message);
  parentPort?.on('message', async ({ task, input }: Job) => {
    try {
      reply({ output: await tasks[task](input as never) });
    } catch (error) {
      reply({ error });
    }
  });
}

/** Runs tasks on all cores, starting them in the order given. Workers start as they are needed; `close` ends them. */
export class WorkerPool<Served extends Tasks> {
  private readonly script: string;
  private readonly waiting: Job[] = [];
  /** Each worker, with the job that it is doing. */
  private readonly workers = new Map<Worker, Job | undefined>();
  private closed: { reason: unknown } | undefined;
  private readonly abort = (): void => this.close(this.signal?.reason);

  /** `name` is that of a script in dist/workers. The signal closes the pool. */
  constructor(
    name: string,
    private readonly signal?: AbortSignal,
    private readonly mostWorkers = Math.min(availableParallelism(), MAX_WORKERS),
  ) {
    signal?.throwIfAborted();
    // A package can find itself by name, from whichever of its bundles this code is in.
    const root = dirname(createRequire(__filename).resolve('sgf-tools/package.json'));
    this.script = join(root, 'dist', 'workers', `${name}.js`);
    signal?.addEventListener('abort', this.abort);
  }

  run<Name extends keyof Served & string>(
    task: Name,
    input: Parameters<Served[Name]>[0],
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(this.closed.reason);
      this.waiting.push({ task, input, resolve, reject });
      this.dispatch();
    });
  }

  /** Tasks that have not finished are rejected with the reason. */
  close(reason: unknown = new Error('The workers were stopped.')): void {
    this.closed ??= { reason };
    this.signal?.removeEventListener('abort', this.abort);
    for (const job of [...this.workers.values(), ...this.waiting.splice(0)]) job?.reject(reason);
    for (const worker of this.workers.keys()) void worker.terminate();
    this.workers.clear();
  }

  private dispatch(): void {
    const job = this.waiting.at(0);
    const worker = job && ([...this.workers].find(([, busy]) => !busy)?.[0] ?? this.startWorker());
    if (!worker) return;
    this.workers.set(worker, this.waiting.shift());
    worker.postMessage({ task: job.task, input: job.input });
  }

  private startWorker(): Worker | undefined {
    if (this.workers.size >= this.mostWorkers) return undefined;
    // Options such as --inspect and --input-type are for the main script only.
    const worker = new Worker(this.script, { execArgv: [] });
    worker.on('message', (reply: Reply) => {
      const job = this.workers.get(worker);
      if (!job) return;
      this.workers.set(worker, undefined);
      this.dispatch();
      if ('error' in reply) job.reject(reply.error);
      else job.resolve(reply.output as never);
    });
    // A worker that runs out of memory fails only its own job.
    worker.on('error', (error) => {
      this.workers.get(worker)?.reject(error);
      this.workers.delete(worker);
      this.dispatch();
    });
    return worker;
  }
}
