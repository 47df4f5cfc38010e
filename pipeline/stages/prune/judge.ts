/** The first step of pruning: the rules give each word a verdict. */
import { foldingTo } from '../../graph/patterns.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import { foldAccents } from '../../language/accents.ts';
import type { Opinion, Standing, WordChecker } from '../../model/dictionary.ts';
import { corpusRules, type RuleName, shapeRules } from '../../model/rules.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import { remember } from '../../remember.ts';
import { allOrNothing, yieldToEvents } from '../context.ts';
import { creditedForms, hasVariant } from './credited-forms.ts';
import { nameRule } from './filters/names-in-corpus.ts';
import type { Pruning } from './pruning.ts';

const WORDS_PER_BATCH = 5000;

type Verdict = Standing | RuleName;

/**
 * Brings the table `verdicts` up to date for every word seen at least `examinedFrom` times. The verdicts of an earlier
 * build are kept while they hold, so that a new threshold need not ask the dictionary again.
 */
export async function judge(pruning: Pruning): Promise<void> {
  const { settings, workspace, draft, counts, dictionary, lists, graphs, examinedFrom } = pruning;
  const { language } = settings;
  // This build may have another glossary than the last.
  draft.corpus.glossary.undoRulings();
  // Only these change what is credited to whom, so any other edit of --allow or --deny keeps the verdicts.
  const apart = [...lists.allowed, ...lists.denied].filter(
    (word) => language.clitics?.test(word) || hasVariant(word, language),
  );
  const key = fingerprint(counts.fingerprint, dictionary.fingerprint, optionsFingerprint(settings, 'judge'), apart);
  const saved = workspace.steps.judge;
  const judgedFrom = saved?.fingerprint === key ? saved.details.examinedFrom : Infinity;
  if (judgedFrom === Infinity) {
    draft.prune.clear('verdicts');
    draft.prune.addCreditedForms(creditedForms(draft.prune, settings, graphs.words, new Set(apart)));
  }

  const checker = dictionary.openChecker(graphs, counts.details.words);
  if (examinedFrom < judgedFrom) {
    await judgeWordsBelow(judgedFrom, pruning, checker);
    await workspace.saveStep('judge', { fingerprint: key, details: { examinedFrom } });
  }
  checker.close();
}

async function judgeWordsBelow(below: number, pruning: Pruning, checker: WordChecker): Promise<void> {
  const { settings, reporter, signal, draft, counts, examinedFrom } = pruning;
  const verdictsOn = batchJudge(pruning, checker);
  const batches = draft.prune.addCandidates({ least: examinedFrom, below }, settings.lowercaseOnly, WORDS_PER_BATCH);
  let judged = 0;
  // One batch more than there are threads, so that none waits for this one.
  await allOrNothing(Array.from({ length: checker.threads + 1 }), signal, async () => {
    for (const words of batches) {
      for (const [verdict, given] of await verdictsOn(words)) draft.prune.setVerdict(verdict, given);
      judged += words.length;
      reporter.progress('prune', judged, examinedFrom === 1 ? counts.details.words : undefined, 'words');
      await yieldToEvents(pruning);
    }
  });
  draft.prune.indexVerdicts();
}

/** Gives the words that get each verdict, but for `not-in-dictionary`, which every candidate starts with. */
function batchJudge(pruning: Pruning, checker: WordChecker): (words: string[]) => Promise<Map<Verdict, string[]>> {
  const { settings, draft, counts, dictionary } = pruning;
  const { language } = settings;
  const faultOf = shapeRules(language, settings);
  const countOf = (word: string): number => draft.prune.countOf(word);
  const ruleAgainst = corpusRules({ language, occurrences: counts.details.occurrences, countOf }, settings);
  const weighNames = nameRule(settings, counts.details, dictionary.exists);
  const isMisspelt = missingAccentTest(pruning);

  function standingsFrom(opinions: Map<string, Opinion>): Map<string, Standing> {
    const words = [...opinions.keys()];
    const standings = draft.prune.countsOf(words).map(([count, lowercaseCount], i): [string, Standing] => {
      const word = words[i]!;
      if (isMisspelt(word, count)) return [word, 'not-in-dictionary'];
      const seenWithCase = counts.details.blended && draft.blend.seenWithCase(word);
      return [word, weighNames(opinions.get(word)!, count, lowercaseCount, seenWithCase)];
    });
    return new Map(standings);
  }

  return async (words) => {
    const faults = words.map(faultOf);
    const standings = standingsFrom(await checker.check(words.filter((_, i) => !faults[i])));
    const byVerdict = new Map<Verdict, string[]>();
    words.forEach((word, i) => {
      const standing = standings.get(word) ?? 'not-in-dictionary';
      const verdict = faults[i] ?? ruleAgainst(word, standing) ?? standing;
      if (verdict !== 'not-in-dictionary') remember(byVerdict, verdict, () => []).push(word);
    });
    return byVerdict;
  };
}

/** A rule of ours makes `credito` as a little `credo`, but a corpus that mostly has `crédito` has only left an accent out. */
function missingAccentTest({ settings, draft, graphs }: Pruning): (word: string, count: number) => boolean {
  const { accentFolding = {}, variants = {} } = settings.language;
  const listed = new WordGraph(graphs.inflections);
  return (word, count) =>
    graphs.isComplete &&
    !listed.has(word) &&
    listed
      .matching(foldingTo(word, accentFolding))
      .some((accented) => foldAccents(accented, variants) !== word && draft.prune.countOf(accented) > count);
}
