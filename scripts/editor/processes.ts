import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';

export type Child = ChildProcessByStdio<null, Readable, Readable>;

const cleanUps: (() => void)[] = [];

/** Registers work for `cleanUp`. It must be synchronous, as it may run while the process exits. */
export function onCleanUp(action: () => void): void {
  cleanUps.push(action);
}

/** Stops what was started and removes what was made, newest first. It also runs on any exit. */
export function cleanUp(): void {
  while (cleanUps.length > 0) cleanUps.pop()?.();
}

process.on('exit', cleanUp);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Runs a script's work, then exits. A failure is one line, not a stack trace. */
export function runScript(work: () => Promise<void>): void {
  work().then(
    () => process.exit(0),
    (error: Error) => {
      console.error(error.message);
      process.exit(1);
    },
  );
}

/** Starts a program in a process group of its own, so that `cleanUp` also stops its children. */
export function startProcess(program: string, args: string[], variables: NodeJS.ProcessEnv): Child {
  // In VS Code's terminal, these would hand the launch to the window that is already open.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VSCODE|ELECTRON|CODE_SERVER)_/.test(name));
  const child = spawn(program, args, {
    env: { ...Object.fromEntries(inherited), ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
  });
  const { pid } = child;
  if (pid !== undefined) onCleanUp(() => killGroup(pid));
  child.stdout.resume();
  child.stderr.resume();
  return child;
}

function killGroup(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has already ended.
  }
}

/** The first group of `pattern`, once the program prints it. */
export function waitForOutput(child: Child, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer): void => {
      const match = pattern.exec((output += chunk));
      if (!match) return;
      for (const stream of [child.stdout, child.stderr]) stream.off('data', read);
      resolve(match[1]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', read);
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`${child.spawnfile} stopped before it was ready:\n${output}`)));
  });
}
