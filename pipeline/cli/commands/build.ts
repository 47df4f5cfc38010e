import { join } from 'node:path';
import type { Command } from 'commander';
import { type BuildResult, buildCorpus } from '../../build.ts';
import { usageError } from '../../errors.ts';
import { formatCount, plural, quote } from '../../format.ts';
import { buildCommand, displayPath, isNpmScript } from '../../io/paths.ts';
import type { Manifest } from '../../model/pack.ts';
import type { BuildOptions } from '../../options/options.ts';
import { readProject, type SomeOptions } from '../../options/project-file.ts';
import { openCorpus } from '../../store/database/corpus-database.ts';
import { checkedBuilds } from '../checked-builds.ts';
import { EXIT, reportFailure } from '../failure.ts';
import { alignColumns, paint, print, tell } from '../output.ts';
import { ProgressDisplay } from '../progress.ts';

const SAMPLE_PROMPTS = 5;

/** Without `--`, npm keeps the flags for itself, and passes on only their values. */
function refuseStrayArguments(command: Command, lang: string | undefined): void {
  const [stray] = command.args;
  const swallowed = command.options.some(
    ({ long = '' }) => process.env[`npm_config_${long.slice(2).replaceAll('-', '_')}`],
  );
  if (isNpmScript() && (swallowed || (stray && !lang))) {
    const meant = [process.env.npm_config_lang, stray, lang].find((value) => value && value !== 'true') ?? 'es';
    throw usageError(
      'npm kept the options for itself, because "--" is missing before them.',
      `Run: npm run build-corpus -- --lang ${meant}`,
    );
  }
  if (stray)
    throw usageError(`${quote(stray)} follows no option.`, `Write, for example: ${buildCommand()} --lang es,fr`);
}

export async function build({ config, ...flags }: SomeOptions & { config?: string }, command: Command): Promise<void> {
  refuseStrayArguments(command, flags.lang);
  const builds = checkedBuilds(readProject(config), flags);

  const interruption = new AbortController();
  const { signal } = interruption;
  // npm passes on the Ctrl-C that the terminal has already sent, so a second signal is no reason to hurry.
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interruption.abort());

  const failed: string[] = [];
  for (const options of builds) {
    const { lang } = options;
    if (builds.length > 1) tell(paint('bold', `\n== ${lang} ==`, process.stderr));
    const display = new ProgressDisplay(process.stderr);
    try {
      const building = buildCorpus({ ...options, signal, onEvent: display.show });
      summarize(await building.finally(() => display.clear()), options);
    } catch (error) {
      if (signal.aborted) {
        tell('Interrupted. Nothing finished is lost: run the same command to go on.');
        // Opening a pipe that nobody writes to can block even the exit. Another Ctrl-C then ends it.
        process.removeAllListeners('SIGINT').removeAllListeners('SIGTERM');
        process.exit(EXIT.interrupted);
      }
      const status = reportFailure(error);
      process.exitCode = builds.length > 1 ? EXIT.failed : status;
      failed.push(lang);
    }
  }
  if (failed.length > 0 && builds.length > 1)
    tell(`\nFailed: ${failed.join(', ')}. Built ${builds.length - failed.length} of ${builds.length}.`);
}

function summarize(result: BuildResult, { out, raw = 'raw' }: Partial<BuildOptions>): void {
  const { lang, until, dir, databasePath, manifest } = result;
  if (!manifest) {
    const [what, path] = until === 'download' ? ['Downloads are in', raw] : ['The database is', databasePath];
    print(`Stopped after ${until}. ${what} ${displayPath(path)}`);
    return;
  }
  const { name, totals, levels, countsEstimated, glossary } = manifest;
  print(
    '',
    `${paint('bold', name)}: kept ${formatCount(totals.wordsKept)} of ${plural(totals.wordsCounted, 'word')} and ` +
      `${plural(totals.trigraphsKept, 'trigraph')}; ${plural(totals.prompts, 'prompt')} in ${plural(levels.length, 'level')}.`,
    ...(countsEstimated ? ['Counts are estimated from rank, not counted.'] : []),
    glossary
      ? `${formatCount(glossary.explained)} of ${plural(glossary.examples, 'example')} have a meaning.`
      : 'To give the examples their meanings, add --glossary wiktionary (a download of 2.8 GB).',
    '',
    ...alignColumns(samplePrompts(manifest, lang, out)),
    '',
    ...alignColumns([
      ['  Levels', displayPath(join(dir, 'levels'))],
      ['  Database', displayPath(databasePath)],
      ['  Report', displayPath(join(dir, 'report.html'))],
      ...(glossary ? [['  Cards', displayPath(join(dir, 'cards.csv'))]] : []),
    ]),
  );
}

/** The middle prompt of a few levels, from easy to hard. */
function samplePrompts({ levels }: Manifest, lang: string, out: string | undefined): string[][] {
  const filled = levels.filter(({ trigraphs }) => trigraphs > 0);
  const spread = Array.from(
    { length: SAMPLE_PROMPTS },
    (_, i) => filled[Math.round((i * (filled.length - 1)) / (SAMPLE_PROMPTS - 1))]!,
  );
  const corpus = openCorpus({ lang, out });
  try {
    return [...new Set(spread)].map(({ level }) => {
      const prompts = corpus.prompts(level);
      const { trigraph, examples } = prompts[prompts.length >> 1]!;
      return [`  Level ${level}`, paint('bold', trigraph), examples.slice(0, 3).join(', ')];
    });
  } finally {
    corpus.close();
  }
}
