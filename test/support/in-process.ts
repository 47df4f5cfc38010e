/** Runs a command in the test's own process, which spares it the third of a second that Node takes to load the code. */
import pLimit from 'p-limit';
import { run } from '../../dist/cli/run.js';

/** A process has one folder and one pair of output streams, so its commands take turns. */
const inTurn = pLimit(1);
const SIGNALS = ['SIGINT', 'SIGTERM'];

export function inFolder<Result>(cwd: string, work: () => Promise<Result>) {
  return inTurn(async () => {
    const before = process.cwd();
    process.chdir(cwd);
    try {
      return await work();
    } finally {
      process.chdir(before);
    }
  });
}

export function runInProcess(cwd: string, args: string[]) {
  return inFolder(cwd, async () => {
    const output = { stdout: '', stderr: '' };
    const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
    const writes = [process.stdout.write, process.stderr.write];
    for (const name of ['stdout', 'stderr']) {
      process[name].write = (text, written) => {
        output[name] += text;
        written?.();
        return true;
      };
    }
    try {
      await run(args);
      return { status: process.exitCode ?? 0, ...output };
    } finally {
      [process.stdout.write, process.stderr.write] = writes;
      process.exitCode = undefined;
      for (const signal of SIGNALS) {
        for (const listener of process.listeners(signal))
          if (!listeners.includes(listener)) process.off(signal, listener);
      }
    }
  });
}
