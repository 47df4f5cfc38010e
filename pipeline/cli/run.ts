import { CommanderError } from 'commander';
import { EXIT, reportFailure } from './failure.ts';
import { createProgram } from './program.ts';

/** Runs one command, and leaves its status in `process.exitCode`. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    // Commander has already printed its own message, or the help.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
    else process.exitCode = reportFailure(error);
  }
}
