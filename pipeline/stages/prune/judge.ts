import { fingerprint } from '../../io/files.ts';
import { isWord } from '../../language/word.ts';
import { mapSwitches, shapeRules } from '../../model/rules.ts';
import type { Candidate, CliticForm } from '../../store/prune-tables.ts';
import type { Step } from '../../store/steps.ts';
import { allOrNothing, type Build, yieldToEvents } from '../context.ts';
import { nameRule } from './names.ts';
import type { SpellingService } from './spelling/spelling-service.ts';

const WORDS_PER_BATCH = 10_000;

/**
 * Brings the table `verdicts` up to date for every word seen at least `examineFrom` times. Rulings
 * that still hold are kept. Returns their fingerprint.
 */
export async function judgeWords(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  examineFrom: number,
  overridden: readonly string[],
): Promise<string> {
  const { settings, workspace } = build;
  const { lowercaseOnly, language } = settings;
  const clitics = settings.keepElisions ? undefined : language.clitics;
  // A form that --allow or --deny names stands by itself, and gives nothing to its host.
  const apart = overridden.filter((word) => clitics?.test(word));
  const switches = [mapSwitches((name) => settings[name]), lowercaseOnly, settings.keepElisions];
  const key = fingerprint(counts.fingerprint, spelling.fingerprint, switches, apart);
  const saved = workspace.steps.verdicts;
  const below = saved?.fingerprint === key ? saved.details.examinedFrom : Infinity;
  if (examineFrom >= below) return key;

  const tables = (await workspace.draft()).prune;
  if (below === Infinity) {
    tables.clear('verdicts');
    if (clitics) tables.addCliticForms(cliticForms(tables.wordsWithApostrophes(), clitics, new Set(apart)));
  }

  const faultOf = shapeRules(language, settings);
  const weighNames = nameRule(settings, counts.details, spelling.hasDictionary);
  const inserter = tables.rulingInserter();
  const candidates = tables.candidates(examineFrom, below, lowercaseOnly);
  let judged = 0;

  async function judgeBatches(): Promise<void> {
    for (let batch = take(candidates); batch.length > 0; batch = take(candidates)) {
      const faults = batch.map(([word]) => faultOf(word));
      const spellings = await spelling.check(batch.filter((_, i) => !faults[i]).map(([word]) => word));
      let next = 0;
      batch.forEach(([word, count, lowercaseCount], i) => {
        const ruling = faults[i] ?? weighNames(spellings[next++]!, count, lowercaseCount);
        inserter.add(word, count, ruling);
      });
      judged += batch.length;
      build.reporter.progress('prune', judged, examineFrom === 1 ? counts.details.words : undefined, 'words');
      await yieldToEvents(build);
    }
  }
  try {
    // One batch more than there are workers, so that none waits for the main thread.
    await allOrNothing(Array.from({ length: settings.jobs + 1 }), build.signal, judgeBatches, () => spelling.close());
  } finally {
    candidates.return?.();
  }
  inserter.flush();
  tables.indexRulings();
  await workspace.saveStep('verdicts', { fingerprint: key, details: { examinedFrom: examineFrom } });
  return key;
}

function take(candidates: Iterator<Candidate>): Candidate[] {
  const batch: Candidate[] = [];
  while (batch.length < WORDS_PER_BATCH) {
    const next = candidates.next();
    if (next.done) break;
    batch.push(next.value);
  }
  return batch;
}

function* cliticForms(words: Iterable<Candidate>, clitics: RegExp, apart: Set<string>): Iterable<CliticForm> {
  for (const [word, count, lowercaseCount] of words) {
    const host = word.replace(clitics, '');
    if (host !== word && !apart.has(word) && isWord(host) && !clitics.test(host))
      yield [word, host, count, lowercaseCount];
  }
}
