/** Reads the files of `--plays`. */
import { statSync } from 'node:fs';
import { inputError, type Warn } from '../../../errors.ts';
import { formatCount, plural, quote } from '../../../format.ts';
import { accentFolder } from '../../../language/lookup.ts';
import { compareCodePoints, normalize } from '../../../language/word.ts';
import type { Settings } from '../../../options/settings.ts';
import { readTables, type UserTable } from '../../../tables/read-tables.ts';
import { type Build, yieldToEvents } from '../../context.ts';
import { rowReader, TABLE_OF_PLAYS } from './rows.ts';
import { MAX_PLAYS, type Plays, PlayTally } from './tally.ts';

const UNKNOWN_NAMED = 5;

export function playFiles({ plays = [] }: Settings): string[] {
  return [...new Set([plays].flat())];
}

function tablesIn(path: string, warn: Warn): AsyncIterable<UserTable> {
  return readTables(path, TABLE_OF_PLAYS, { flag: '--plays', warn });
}

/** Fails on a wrong path or a missing column. The rows must wait until the prompts are known. */
export async function checkPlayFiles(settings: Settings): Promise<void> {
  for (const path of playFiles(settings)) {
    // A pipe can be read only once.
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile() && !stats.isDirectory()) continue;
    for await (const table of tablesIn(path, () => {})) {
      rowReader(table);
      break;
    }
  }
}

/** A prompt's number in the result is its index in `prompts`. */
export async function readPlays(build: Build, prompts: readonly string[]): Promise<Plays> {
  const { settings, reporter } = build;
  const fold = accentFolder(settings.language, settings.foldAccents);
  const numbers = new Map(prompts.map((prompt, number) => [prompt, number]));
  const tally = new PlayTally();
  const unknown = new Map<string, number>();

  for (const path of playFiles(settings)) {
    let isEmpty = true;
    for await (const table of tablesIn(path, reporter.warn)) {
      const read = rowReader(table);
      for await (const rows of table.rows()) {
        await yieldToEvents(build);
        for (const row of rows) {
          const { prompt, player, tries, solved } = read(row);
          if (tries === 0) continue;
          isEmpty = false;
          const stored = numbers.has(prompt) ? prompt : fold(normalize(prompt, settings.language));
          const number = numbers.get(stored);
          if (number === undefined) unknown.set(stored, (unknown.get(stored) ?? 0) + tries);
          else tally.add(player, number, tries, solved);
        }
      }
    }
    if (isEmpty) reporter.warn(`${path} has no plays in it.`);
  }

  if (tally.total > MAX_PLAYS) {
    throw inputError(`The tries add up to more than ${formatCount(MAX_PLAYS)}.`, 'Check the column named tries.');
  }
  if (tally.total === 0 && unknown.size === 0) {
    throw inputError('There are no plays to grade by.', 'Give --plays a table with some rows, or leave it out.');
  }
  if (tally.total === 0) {
    throw inputError(
      `None of the plays is of a prompt that this pack has: ${describeUnknown(unknown)}.`,
      'Check the column named prompt, and build with the --lang and --prompt-length of the pack that was played.',
    );
  }
  if (unknown.size > 0) reporter.warn(`Left out, because this pack lacks their prompts: ${describeUnknown(unknown)}.`);
  return tally.finish();
}

function describeUnknown(unknown: ReadonlyMap<string, number>): string {
  const ranked = [...unknown].sort((a, b) => b[1] - a[1] || compareCodePoints(a[0], b[0]));
  const plays = ranked.reduce((sum, [, tries]) => sum + tries, 0);
  const named = ranked.slice(0, UNKNOWN_NAMED).map(([prompt]) => quote(prompt));
  const more = ranked.length > named.length ? ', …' : '';
  return `${plural(plays, 'play')} of ${plural(ranked.length, 'prompt')} (${named.join(', ')}${more})`;
}
