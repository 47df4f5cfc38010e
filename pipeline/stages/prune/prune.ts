import { basename } from 'node:path';
import { plural } from '../../format.ts';
import { NO_WORDS, WordGraph } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import { foldAccents } from '../../language/accents.ts';
import { offensiveTest } from '../../language/offensive.ts';
import type { Glossary } from '../../model/glossary.ts';
import type { PruneSettings } from '../../model/pack.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import { DropTally, mapSwitches } from '../../model/rules.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import { namesOf } from '../../options/option-types.ts';
import type { Settings } from '../../options/settings.ts';
import type { Thresholds } from '../../store/database/prune-tables.ts';
import type { PruneDetails, Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import type { SpellingService } from '../dictionary/dictionary.ts';
import { wordListCredits } from '../dictionary/files.ts';
import { acceptWords, saveLexicon } from './accepted-graph.ts';
import { spellingsOf } from './credited-forms.ts';
import { filterCredits } from './filters/filter-credits.ts';
import { chooseHidings, type Hiding, hideWords } from './filters/hiding.ts';
import { refuseOffensive } from './filters/refusing.ts';
import { saveCurrentWords } from './glossary/current-words.ts';
import { applyRulings, undoRulings } from './glossary/rulings.ts';
import { judgeWords } from './judge.ts';
import { guardLanguage } from './language-guard.ts';
import { refuseSlowPatterns } from './slow-patterns.ts';
import { keepTrigraphs, saveAcceptedCounts, tallyTrigraphs } from './trigraphs.ts';
import { missingRules, type UserLists } from './user-lists.ts';

/** Default thresholds in occurrences per billion, so that they suit a corpus of any size. */
const DEFAULT_WORD_RATE = 10;
const DEFAULT_TRIGRAPH_RATE = 100;
/** Rare words down to this rate are still shown to the dictionary, to be accepted as answers. */
const ANSWER_RATE = 1;

function countAtRate(perBillion: number, occurrences: number): number {
  return Math.max(1, Math.round((perBillion * occurrences) / 1e9));
}

const formatRange = (numbers: number[]): string => [...new Set([numbers[0], numbers.at(-1)])].join('-');

function pruneSettings(settings: Settings, occurrences: number): PruneSettings {
  const { minLength, lowercaseOnly, keepElisions, keepSpellings, keepOffensive } = settings;
  return {
    minWordCount: settings.minWordCount ?? countAtRate(DEFAULT_WORD_RATE, occurrences),
    minTrigraphCount: settings.minTrigraphCount ?? countAtRate(DEFAULT_TRIGRAPH_RATE, occurrences),
    minLength,
    dictionary: basename(settings.dictionary),
    allow: namesOf(settings.allow) || null,
    deny: namesOf(settings.deny) || null,
    ...mapSwitches((name) => settings[name]),
    lowercaseOnly,
    keepElisions,
    keepSpellings,
    keepOffensive,
    foldAccents: settings.foldAccents,
    promptLength: formatRange(parsePromptLengths(settings.promptLength)),
    // Left out when they are off, so that other packs keep the manifest that they had.
    ...(namesOf(settings.hide) ? { hide: namesOf(settings.hide) } : {}),
    ...(settings.hideMature ? { hideMature: true } : {}),
    ...(settings.refuseOffensive ? { refuseOffensive: true } : {}),
  };
}

export interface Pruning {
  step: Step<'prune'>;
  /** Levelling needs neither the pack's graphs nor the counts of accepted words, so a worker makes them meanwhile. */
  finished: Promise<unknown>;
}

/** Fills `unigrams` with the words worth keeping, and `trigraph_counts` with their trigraphs. */
export async function prune(
  build: Build,
  counts: Step<'count'>,
  lists: UserLists,
  spelling: SpellingService,
  glossary: Glossary,
): Promise<Pruning> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('prune');
  const occurrences = settings.lowercaseOnly ? counts.details.lowercaseOccurrences : counts.details.occurrences;
  const chosen = pruneSettings(settings, occurrences);
  const missing = missingRules(settings);
  if (missing.length > 0) reporter.warn(`Rules missing for ${settings.language.name}: no ${missing.join(', no ')}.`);
  reporter.note(`Thresholds: --min-word-count ${chosen.minWordCount} --min-trigraph-count ${chosen.minTrigraphCount}`);

  const options = optionsFingerprint(settings, 'keeping');
  const key = fingerprint(
    counts.fingerprint,
    options,
    spelling.fingerprint,
    lists.allowed,
    lists.denied,
    lists.hidden,
    glossary.fingerprint,
  );
  let step = workspace.steps.prune;
  let finished: Promise<unknown> = Promise.resolve();
  if (step?.fingerprint !== key) {
    await refuseSlowPatterns(build);
    spelling.prepare();
    const applied = await applyRules(build, counts, lists, spelling, glossary, chosen, occurrences);
    finished = applied.finished;
    step = await workspace.saveStep('prune', { fingerprint: key, details: applied.details });
  }
  done(`${plural(step.details.words, 'word')} and ${plural(step.details.trigraphs, 'trigraph')} kept`);
  return { step, finished };
}

async function applyRules(
  build: Build,
  counts: Step<'count'>,
  lists: UserLists,
  spelling: SpellingService,
  glossary: Glossary,
  chosen: PruneSettings,
  occurrences: number,
): Promise<{ details: PruneDetails; finished: Promise<unknown> }> {
  const { language } = build.settings;
  const answerCount = countAtRate(ANSWER_RATE, occurrences);
  const examinedFrom = lists.dictionary ? Math.min(chosen.minWordCount, answerCount) : chosen.minWordCount;
  const lexicon = await saveLexicon(build, counts, spelling, answerCount);
  // Only second spellings are looked up on this thread.
  const listed = new WordGraph(language.variants ? lexicon.words : NO_WORDS);
  const known = await saveCurrentWords(build, glossary);
  // To deny a word is to deny all its spellings.
  const denied = lists.denied.flatMap((word) => [
    word,
    foldAccents(word, language.variants ?? {}),
    ...[listed, known].flatMap((words) => spellingsOf(word, words, language)),
  ]);
  await undoRulings(build);
  await judgeWords(build, counts, spelling, lexicon, listed, examinedFrom, [...lists.allowed, ...denied]);
  const facts = { counts: counts.details, examinedFrom, hasDictionary: spelling.hasDictionary, allowed: lists.allowed };
  const unshown = { offensive: await spelling.offensiveWords(), hidings: await chooseHidings(build, lists, spelling) };
  spelling.dismissCheckers();
  const { offensive, hidings } = await applyRulings(build, glossary, { ...facts, ...unshown });

  const marked = { allowed: lists.allowed, denied, offensive, hidings };
  const { words, drops, graphs } = await keepWords(build, spelling, marked, { ...chosen, examinedFrom }, occurrences);
  await guardLanguage(build, counts, drops.drops, occurrences);
  const kept = await keepTrigraphs(build, await tallyTrigraphs(build), chosen.minTrigraphCount, drops);
  let { accepted } = graphs;
  if (build.settings.refuseOffensive) {
    accepted = Promise.resolve(await refuseOffensive(build, spelling, await accepted, offensive, lists.allowed));
  }
  await hideWords(build, hidings, accepted);
  const finished = accepted.then((graph) => saveAcceptedCounts(build, spelling, kept, graph)).finally(spelling.close);
  // Where the build fails first, nobody waits for it.
  finished.catch(() => {});
  const wordLists = lists.dictionary?.kind === 'installed' ? wordListCredits(language) : [];
  const filters = filterCredits(build.settings);
  const totals = { occurrences, words, trigraphs: kept.length, drops: drops.drops };
  return {
    details: { basis: counts.fingerprint, settings: chosen, examinedFrom, wordLists, filters, ...totals },
    finished,
  };
}

/** Fills `corpus_answers` and `unigrams`. The graphs need only the first, so a worker starts on them in between. */
async function keepWords(
  build: Build,
  spelling: SpellingService,
  lists: Pick<UserLists, 'allowed' | 'denied'> & { offensive: string[]; hidings: Hiding[] },
  thresholds: Thresholds,
  occurrences: number,
): Promise<{ words: number; drops: DropTally; graphs: { accepted: Promise<string> } }> {
  const { prune: tables } = await build.workspace.draft();
  tables.clear('survivors');
  const isOffensive = offensiveTest(build.settings.language, new Set(lists.offensive));
  tables.addWords('offensive', JSON.stringify(lists.offensive));
  tables.addOverrides(lists.allowed, true, thresholds.lowercaseOnly);
  tables.addOverrides(lists.denied, false, thresholds.lowercaseOnly);
  tables.collectAnswers(thresholds, isOffensive);
  const graphs = await acceptWords(build, spelling, lists.denied);
  const words = tables.keepWords(thresholds, occurrences);
  const drops = new DropTally((entry) => !isOffensive(entry) && !lists.hidings.some(({ hides }) => hides(entry)));
  for (const drop of tables.drops(thresholds)) drops.addAll(drop.rule, drop.entries, drop.occurrences, drop.examples);
  return { words, drops, graphs };
}
