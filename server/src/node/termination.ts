import { constants } from 'node:os';

/** A signal would end the process without the chance to end its engines. `stop` gets the customary exit code. */
export function onTermination(stop: (exitCode: number) => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => stop(128 + constants.signals[signal]));
}
