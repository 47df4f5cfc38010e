#!/usr/bin/env node
import { CorpusError, codeOf, messageOf } from '../errors.ts';
import { reportFailure } from './failure.ts';
import { run } from './run.ts';

// `trigraphs find ing | head` closes the pipe early, which is no failure. Nor may it stop a build.
process.stdout.on('error', (error) => {
  if (codeOf(error) === 'EPIPE' || process.exitCode) return;
  const cause = `The results cannot be written (${messageOf(error)}).`;
  process.exitCode = reportFailure(new CorpusError('disk', cause, 'Free some space, or send them elsewhere.'));
});
// There is nowhere left to report that messages cannot be written.
process.stderr.on('error', () => {});

await run(process.argv.slice(2));
