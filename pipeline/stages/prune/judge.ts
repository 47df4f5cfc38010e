import type { WordGraph } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import type { Settings } from '../../options/settings.ts';
import type { PruneTables } from '../../store/database/prune-tables.ts';
import type { Step } from '../../store/database/steps.ts';
import { allOrNothing, type Build, yieldToEvents } from '../context.ts';
import type { SpellingService } from '../dictionary/dictionary.ts';
import { isSpelling, type Lexicon } from '../dictionary/findings.ts';
import { creditedForms, hasVariant } from './credited-forms.ts';
import { nameRule } from './filters/names-in-corpus.ts';

/** A small corpus needs small batches to keep both threads busy, while each batch costs a copy of the graph. */
const WORDS_PER_BATCH = { least: 5000, most: 20_000 };
const FEWEST_BATCHES = 20;
/** A corpus may well have `don`, `won` or `haven` as words, but not so many of the halves so often. */
const SPLIT_CONTRACTIONS = { kinds: 3, share: 0.003 };

/**
 * Brings the table `verdicts` up to date for every word seen at least `examineFrom` times. Verdicts
 * that still hold are kept.
 */
export async function judgeWords(
  build: Build,
  counts: Step<'count'>,
  spelling: SpellingService,
  lexicon: Lexicon,
  listed: WordGraph,
  examineFrom: number,
  overridden: readonly string[],
): Promise<void> {
  const { settings, workspace } = build;
  const { lowercaseOnly, language } = settings;
  // Only these change what is credited to whom, so any other edit of --allow or --deny keeps the verdicts.
  const apart = overridden.filter((word) => language.clitics?.test(word) || hasVariant(word, language));
  const key = fingerprint(workspace.steps.lexicon, optionsFingerprint(settings, 'verdicts'), apart);
  const saved = workspace.steps.verdicts;
  const below = saved?.fingerprint === key ? saved.details.examinedFrom : Infinity;
  if (examineFrom >= below) return;

  const { prune: tables, blend } = await workspace.draft();
  if (below === Infinity) {
    tables.clear('verdicts');
    tables.addCliticForms(creditedForms(tables, settings, listed, new Set(apart)));
  }

  const halves = contractionHalves(tables, settings, counts.details.occurrences);
  const weighNames = nameRule(settings, counts.details, spelling.hasDictionary);
  const inserter = tables.verdictInserter();
  const share = Math.ceil(counts.details.words / FEWEST_BATCHES);
  const size = Math.max(WORDS_PER_BATCH.least, Math.min(WORDS_PER_BATCH.most, share));
  const candidates = tables.addCandidates({ least: examineFrom, below }, lowercaseOnly, size);
  let judged = 0;

  async function judgeBatches(): Promise<void> {
    for (const batch of candidates) {
      const { words, findings } = await spelling.examine({ words: batch.words, halves }, lexicon);
      tables.countsOf(words).forEach(([count, lowercaseCount], i) => {
        const [word, finding] = [words[i]!, findings[i]!];
        const seenWithCase = counts.details.blended && blend.seenWithCase(word);
        inserter.add(
          word,
          count,
          isSpelling(finding) ? weighNames(finding, count, lowercaseCount, seenWithCase) : finding,
        );
      });
      judged += batch.size;
      build.reporter.progress('prune', judged, examineFrom === 1 ? counts.details.words : undefined, 'words');
      await yieldToEvents(build);
    }
  }
  // One batch more than there are workers, so that none waits for the main thread.
  const batchesAtOnce = spelling.hireFor(counts.details.words, lexicon) + 1;
  await allOrNothing(Array.from({ length: batchesAtOnce }), build.signal, judgeBatches);
  inserter.flush();
  tables.indexVerdicts();
  await workspace.saveStep('verdicts', { fingerprint: key, details: { examinedFrom: examineFrom } });
}

/** The halves of contractions, if the corpus has cut them at the apostrophe. */
function contractionHalves(
  tables: PruneTables,
  { language, keepContractions }: Settings,
  occurrences: number,
): string[] {
  const halves = keepContractions ? [] : (language.contractions ?? []).filter((half) => tables.countOf(half) > 0);
  const share = halves.reduce((sum, half) => sum + tables.countOf(half), 0) / occurrences;
  return halves.length >= SPLIT_CONTRACTIONS.kinds && share >= SPLIT_CONTRACTIONS.share ? halves : [];
}
