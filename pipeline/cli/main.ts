#!/usr/bin/env node
import { CommanderError } from 'commander';
import { CorpusError, codeOf, messageOf } from '../errors.ts';
import { EXIT, reportFailure } from './failure.ts';
import { createProgram } from './program.ts';

// `trigraphs find ing | head` closes the pipe early, which is no failure. Nor may it stop a build.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE' || process.exitCode) return;
  const cause = `The results cannot be written (${messageOf(error)}).`;
  process.exitCode = reportFailure(new CorpusError('disk', cause, 'Free some space, or send them elsewhere.'));
});
// There is nowhere left to report that messages cannot be written.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has already printed its own message, or the help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
