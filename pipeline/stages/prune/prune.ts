import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import type { PruneSettings } from '../../model/pack.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import type { PruneDetails, Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import { filterCredits } from './filters/filter-credits.ts';
import { currentWords } from './glossary/current-words.ts';
import { judge } from './judge.ts';
import { keep } from './keep.ts';
import { reportEntries } from './list-effects.ts';
import { spellOutLists, unmatchedEntries } from './list-meanings.ts';
import { overrule } from './overrule.ts';
import { countAtRate, type PruneInputs, type Pruning, pruneSettings } from './pruning.ts';
import { refuseSlowPatterns } from './slow-patterns.ts';
import { tally } from './tally.ts';
import { missingRules } from './user-lists.ts';

/** Rare words down to this rate per billion are still shown to the dictionary, to be accepted as answers. */
const ANSWER_RATE = 1;
/** So many of the corpus's words guide the dictionary stage, where it needs them. */
const COMMONEST_WORDS = 500_000;

/** Fills `unigrams` with the words worth keeping and `trigraph_counts` with their trigraphs, and makes the pack's graph. */
export async function prune(build: Build, inputs: PruneInputs): Promise<Step<'prune'>> {
  const { settings, workspace, reporter } = build;
  const { counts, dictionary, glossary, lists } = inputs;
  const done = reporter.begin('prune');
  const occurrences = settings.lowercaseOnly ? counts.details.lowercaseOccurrences : counts.details.occurrences;
  const chosen = pruneSettings(settings, occurrences);
  const missing = missingRules(settings);
  if (missing.length > 0) reporter.warn(`Rules missing for ${settings.language.name}: no ${missing.join(', no ')}.`);
  reporter.note(`Thresholds: --min-word-count ${chosen.minWordCount} --min-trigraph-count ${chosen.minTrigraphCount}`);

  // The dictionary's fingerprint covers the code of the rules too, and `overrule` the options of every later step.
  const options = optionsFingerprint(settings, 'overrule');
  const key = fingerprint(counts.fingerprint, dictionary.fingerprint, glossary.fingerprint, lists, options);
  let step = workspace.steps.prune;
  if (step?.fingerprint !== key) {
    const details = await runSteps(await prepare(build, inputs, chosen, occurrences));
    step = await workspace.saveStep('prune', { fingerprint: key, details });
  }
  reportEntries(build, lists, step.details);
  done(`${plural(step.details.words, 'word')} and ${plural(step.details.trigraphs, 'trigraph')} kept`);
  return step;
}

async function runSteps(pruning: Pruning): Promise<PruneDetails> {
  await judge(pruning);
  const unshown = await overrule(pruning);
  const { words, accepted, drops } = await keep(pruning, unshown);
  const trigraphs = await tally(pruning, accepted, drops);

  const { counts, chosen, examinedFrom, occurrences, dictionary, settings } = pruning;
  const credits = { wordLists: dictionary.credits, filters: filterCredits(settings) };
  const totals = { occurrences, words, trigraphs, drops: drops.drops };
  const unmatched = pruning.unlisted.length > 0 && { unmatchedEntries: unmatchedEntries(pruning) };
  return { basis: counts.fingerprint, settings: chosen, examinedFrom, ...credits, ...totals, ...unmatched };
}

async function prepare(
  build: Build,
  inputs: PruneInputs,
  chosen: PruneSettings,
  occurrences: number,
): Promise<Pruning> {
  const { settings, workspace } = build;
  const { dictionary, glossary } = inputs;
  await refuseSlowPatterns(build);
  const draft = await workspace.draft();
  const answerCount = countAtRate(ANSWER_RATE, occurrences);
  const graphs = {
    ...(await dictionary.graphs((isWanted) => draft.prune.commonestWords(answerCount, COMMONEST_WORDS, isWanted))),
    glossary: await currentWords(build, glossary),
  };
  return {
    ...build,
    ...inputs,
    ...spellOutLists({ ...inputs, settings, chosen, draft, graphs }),
    draft,
    chosen,
    occurrences,
    examinedFrom: dictionary.exists ? Math.min(chosen.minWordCount, answerCount) : chosen.minWordCount,
    graphs,
  };
}
