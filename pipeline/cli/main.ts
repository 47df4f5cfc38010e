#!/usr/bin/env node
import { CommanderError } from 'commander';
import { codeOf } from '../errors.ts';
import { EXIT, reportFailure } from './failure.ts';
import { createProgram } from './program.ts';

// `trigraphs find ing | head` closes the pipe early, which is no failure. Nor may it stop a build.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has already printed its own message, or the help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
