import { allOrNothing, type Build, breathe } from '../context.ts';
import { fingerprint } from '../io/files.ts';
import { isWord } from '../language/word.ts';
import type { Spelling } from '../spelling/speller.ts';
import type { Connection } from '../store/connection.ts';
import type { Step } from '../store/steps.ts';
import { type ShapeFault, shapeRules } from './shape.ts';
import type { SpellingService } from './spelling-service.ts';

const WORDS_PER_BATCH = 10_000;

/** A corpus with less lower case than this is in capitals or title case, and says nothing about names. */
const LOWERCASE_SHARE_OF_CASED_CORPUS = 0.3;
/** Even `Furthermore` is in lower case more often than this. */
const LOWERCASE_SHARE_OF_NAME = 0.05;
/** A word that is seen only a few times may always have begun a sentence. The dictionary's word needs more doubt. */
const OCCURRENCES_TO_JUDGE_CASE = { withDictionary: 10, without: 2 };

type Candidate = [word: string, count: number, lowercaseCount: number];

/**
 * Brings the table `verdicts` up to date for every word seen at least `examineFrom` times. Verdicts
 * that still hold are kept. Returns their fingerprint.
 */
export async function judgeWords(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  examineFrom: number,
): Promise<string> {
  const { settings, workspace } = build;
  const { lowercaseOnly, anyLetters, keepNames, keepNumerals, keepElisions, keepFragments } = settings;
  const key = fingerprint(counts.fingerprint, spelling.fingerprint, [
    lowercaseOnly,
    anyLetters,
    keepNames,
    keepNumerals,
    keepElisions,
    keepFragments,
  ]);
  const saved = workspace.steps.verdicts;
  const below = saved?.fingerprint === key ? saved.details.examinedFrom : Infinity;
  if (examineFrom >= below) return key;

  const database = await workspace.draft();
  if (below === Infinity) {
    database.script('prune/clear-verdicts');
    if (!keepElisions && settings.language.clitics) findCliticForms(database, settings.language.clitics);
  }

  const faultOf = shapeRules(settings.language, settings);
  const weighCase = caseRule(build, counts, spelling.hasDictionary);
  const inserter = database.inserter('prune/add-verdicts');
  const candidates = database
    .query<Candidate>('prune/candidates')
    .raw()
    .iterate({ least: examineFrom, below, lowercaseOnly: Number(lowercaseOnly) });
  let judged = 0;

  async function judgeBatches(): Promise<void> {
    for (let batch = take(candidates); batch.length > 0; batch = take(candidates)) {
      const faults = batch.map(([word]) => faultOf(word));
      const spellings = await spelling.check(batch.filter((_, i) => !faults[i]).map(([word]) => word));
      let next = 0;
      batch.forEach((candidate, i) => {
        const verdict: ShapeFault | Spelling = faults[i] ?? weighCase(spellings[next++]!, candidate);
        inserter.add(candidate[0], candidate[1], verdict);
      });
      judged += batch.length;
      build.reporter.progress('prune', judged, examineFrom === 1 ? counts.details.words : undefined, 'words');
      await breathe(build);
    }
  }
  try {
    // One batch more than there are workers, so that none waits for the main thread.
    await allOrNothing(Array.from({ length: settings.jobs + 1 }), build.signal, judgeBatches, () => spelling.close());
  } finally {
    candidates.return?.();
  }
  inserter.flush();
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

function findCliticForms(database: Connection, clitics: RegExp): void {
  const inserter = database.inserter('prune/add-clitic-forms');
  for (const [word, count, lowercaseCount] of database
    .query<Candidate>('prune/words-with-apostrophes')
    .raw()
    .iterate()) {
    const host = word.replace(clitics, '');
    if (host !== word && isWord(host) && !clitics.test(host)) inserter.add(word, host, count, lowercaseCount);
  }
  inserter.flush();
}

/** Adds what the corpus's capitals say to what the dictionary said. */
function caseRule(
  { settings }: Build,
  { details }: Step<'count'>,
  hasDictionary: boolean,
): (spelling: Spelling, candidate: Candidate) => Spelling {
  if (settings.keepNames) return (spelling) => (spelling === 'not-in-dictionary' ? spelling : 'word');
  const share = details.lowercaseOccurrences / details.occurrences;
  const showsCase = share >= LOWERCASE_SHARE_OF_CASED_CORPUS && share < 1;
  if (!showsCase || settings.language.capitalizesNouns || settings.lowercaseOnly) return (spelling) => spelling;

  const enough = hasDictionary ? OCCURRENCES_TO_JUDGE_CASE.withDictionary : OCCURRENCES_TO_JUDGE_CASE.without;
  return (spelling, [, count, lowercaseCount]) => {
    if (spelling === 'not-in-dictionary' || spelling === 'name' || count < enough) return spelling;
    if (lowercaseCount < count * LOWERCASE_SHARE_OF_NAME) return 'name';
    return lowercaseCount > count / 2 ? 'word' : spelling;
  };
}
