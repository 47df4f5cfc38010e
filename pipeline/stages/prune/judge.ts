import type { WordGraph } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import { mapSwitches, type RuleName, shapeRules } from '../../model/rules.ts';
import type { Settings } from '../../options/settings.ts';
import type { Candidate, PruneTables } from '../../store/database/prune-tables.ts';
import type { Step } from '../../store/database/steps.ts';
import { allOrNothing, type Build, yieldToEvents } from '../context.ts';
import { creditedForms, hasVariant, spellingsOf } from './credited-forms.ts';
import { nameRule } from './filters/names-in-corpus.ts';
import type { SpellingService } from './spelling/spelling-service.ts';

const WORDS_PER_BATCH = 10_000;
/** A corpus may well have `don`, `won` or `haven` as words, but not so many of the halves so often. */
const SPLIT_CONTRACTIONS = { kinds: 3, share: 0.003 };

/**
 * Brings the table `verdicts` up to date for every word seen at least `examineFrom` times. Rulings
 * that still hold are kept.
 */
export async function judgeWords(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  listed: WordGraph,
  examineFrom: number,
  overridden: readonly string[],
): Promise<void> {
  const { settings, workspace } = build;
  const { lowercaseOnly, language } = settings;
  // Only these change what is credited to whom, so any other edit of --allow or --deny keeps the rulings.
  const apart = overridden.filter((word) => language.clitics?.test(word) || hasVariant(word, language));
  const switches = [
    mapSwitches((name) => settings[name]),
    lowercaseOnly,
    settings.keepElisions,
    settings.keepSpellings,
  ];
  const key = fingerprint(counts.fingerprint, spelling.fingerprint, switches, apart);
  const saved = workspace.steps.verdicts;
  const below = saved?.fingerprint === key ? saved.details.examinedFrom : Infinity;
  if (examineFrom >= below) return;

  const { prune: tables, blend } = await workspace.draft();
  if (below === Infinity) {
    tables.clear('verdicts');
    tables.addCliticForms(creditedForms(tables, settings, listed, new Set(apart)));
  }

  const shapeFaultOf = shapeRules(language, settings);
  const halves = contractionHalves(tables, settings, counts.details.occurrences);
  const faultOf = (word: string): RuleName | undefined => (halves.has(word) ? 'split-contraction' : shapeFaultOf(word));
  const isListed = (word: string): boolean =>
    listed.has(word, language.compounds?.maxParts) || spellingsOf(word, listed, language).length > 0;
  const needsJoining = (word: string): boolean => language.compounds !== undefined && !listed.has(word);
  const weighNames = nameRule(settings, counts.details, spelling.hasDictionary);
  const inserter = tables.verdictInserter();
  const candidates = tables.candidates(examineFrom, below, lowercaseOnly);
  let judged = 0;

  async function judgeBatches(): Promise<void> {
    for (let batch = take(candidates); batch.length > 0; batch = take(candidates)) {
      const faults = batch.map(([word]) => faultOf(word));
      const spellings = await spelling.check(
        batch.filter((_, i) => !faults[i]).map(([word]) => [word, isListed(word), needsJoining(word)]),
      );
      let next = 0;
      batch.forEach(([word, count, lowercaseCount], i) => {
        const seenWithCase = counts.details.blended && blend.seenWithCase(word);
        const ruling = faults[i] ?? weighNames(spellings[next++]!, count, lowercaseCount, seenWithCase);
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
  tables.indexVerdicts();
  await workspace.saveStep('verdicts', { fingerprint: key, details: { examinedFrom: examineFrom } });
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

/** The halves of contractions, if the corpus has cut them at the apostrophe. */
function contractionHalves(
  tables: PruneTables,
  { language, keepContractions }: Settings,
  occurrences: number,
): Set<string> {
  const halves = keepContractions ? [] : (language.contractions ?? []).filter((half) => tables.countOf(half) > 0);
  const share = halves.reduce((sum, half) => sum + tables.countOf(half), 0) / occurrences;
  return new Set(halves.length >= SPLIT_CONTRACTIONS.kinds && share >= SPLIT_CONTRACTIONS.share ? halves : []);
}
