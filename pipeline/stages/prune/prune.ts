import { basename } from 'node:path';
import { inputError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { offensiveTest } from '../../language/offensive.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Drop, PruneSettings } from '../../model/pack.ts';
import { DropTally, mapSwitches, type RuleName } from '../../model/rules.ts';
import type { Settings } from '../../settings.ts';
import type { Thresholds } from '../../store/prune-tables.ts';
import type { Step } from '../../store/steps.ts';
import { forEachAnswer } from '../answers.ts';
import { allOrNothing, type Build, yieldToEvents } from '../context.ts';
import { judgeWords } from './judge.ts';
import { wordListCredits } from './spelling/dictionary.ts';
import { SpellingService } from './spelling/spelling-service.ts';
import { missingRules, type UserLists } from './user-lists.ts';

/** Default thresholds in occurrences per billion, so that they suit a corpus of any size. */
const DEFAULT_WORD_RATE = 10;
const DEFAULT_TRIGRAPH_RATE = 100;
/** Rare words down to this rate are still shown to the dictionary, to be accepted as answers. */
const ANSWER_RATE = 1;

function countAtRate(perBillion: number, occurrences: number): number {
  return Math.max(1, Math.round((perBillion * occurrences) / 1e9));
}

function pruneSettings(settings: Settings, occurrences: number): PruneSettings {
  const { minLength, lowercaseOnly, keepElisions, keepOffensive, foldAccents } = settings;
  return {
    minWordCount: settings.minWordCount ?? countAtRate(DEFAULT_WORD_RATE, occurrences),
    minTrigraphCount: settings.minTrigraphCount ?? countAtRate(DEFAULT_TRIGRAPH_RATE, occurrences),
    minLength,
    dictionary: basename(settings.dictionary),
    allow: settings.allow ? basename(settings.allow) : null,
    deny: settings.deny ? basename(settings.deny) : null,
    ...mapSwitches((name) => settings[name]),
    lowercaseOnly,
    keepElisions,
    keepOffensive,
    foldAccents,
  };
}

/** Fills `unigrams` with the words worth keeping, and `trigraph_counts` with their trigraphs. */
export async function prune(build: Build, counts: Step<'count'>, lists: UserLists): Promise<Step<'prune'>> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('prune');
  const occurrences = settings.lowercaseOnly ? counts.details.lowercaseOccurrences : counts.details.occurrences;
  const chosen = pruneSettings(settings, occurrences);
  const missing = missingRules(settings);
  if (missing.length > 0) reporter.warn(`Rules missing for ${settings.language.name}: no ${missing.join(', no ')}.`);
  reporter.note(`Thresholds: --min-word-count ${chosen.minWordCount} --min-trigraph-count ${chosen.minTrigraphCount}`);

  const spelling = new SpellingService(settings, lists.dictionary);
  const key = fingerprint(counts.fingerprint, chosen, spelling.fingerprint, lists.allowed, lists.denied);
  let step = workspace.steps.prune;
  if (step?.fingerprint !== key) {
    const answerCount = countAtRate(ANSWER_RATE, occurrences);
    const examinedFrom = lists.dictionary ? Math.min(chosen.minWordCount, answerCount) : chosen.minWordCount;
    try {
      const rulings = await judgeWords(build, counts, spelling, examinedFrom, [...lists.allowed, ...lists.denied]);
      await listLexicon(build, spelling, rulings, answerCount);
    } finally {
      await spelling.close();
    }
    const { words, drops } = await keepWords(build, lists, { ...chosen, examinedFrom }, occurrences);
    checkLanguage(build, drops.drops, occurrences);
    const trigraphs = await keepTrigraphs(build, chosen.minTrigraphCount, drops);
    const wordLists = lists.dictionary?.kind === 'installed' ? wordListCredits(settings.language) : [];
    const totals = { occurrences, words, trigraphs, drops: drops.drops };
    const details = { basis: counts.fingerprint, settings: chosen, examinedFrom, wordLists, ...totals };
    step = await workspace.saveStep('prune', { fingerprint: key, details });
  }
  done(`${plural(step.details.words, 'word')} and ${plural(step.details.trigraphs, 'trigraph')} kept`);
  return step;
}

/** Lists the dictionary's words and the offensive ones, which no threshold changes. */
async function listLexicon(build: Build, spelling: SpellingService, rulings: string, seenFrom: number): Promise<void> {
  const { settings, workspace } = build;
  const key = fingerprint(rulings, settings.keepOffensive);
  if (workspace.steps.lexicon?.fingerprint === key) return;
  const tables = (await workspace.draft()).prune;
  tables.clear('lexicon');

  const list = async (): Promise<void> => {
    const seen = spelling.hasDictionary ? tables.validWords(seenFrom) : '[]';
    const lexicon = await spelling.lexicon(seen);
    const [offensive] = await Promise.all([
      spelling.offensive(lexicon),
      // The worker's task is sent first, so that the two run side by side.
      yieldToEvents(build).then(() => tables.addWords('lexicon', lexicon)),
    ]);
    tables.addWords('offensive', offensive);
  };
  const stop = (): Promise<void> => spelling.close();
  await allOrNothing([list], build.signal, (work) => work(), stop);
  await workspace.saveStep('lexicon', { fingerprint: key, details: {} });
}

async function keepWords(
  build: Build,
  lists: UserLists,
  thresholds: Thresholds,
  occurrences: number,
): Promise<{ words: number; drops: DropTally }> {
  const { prune: tables, corpus } = await build.workspace.draft();
  tables.clear('survivors');
  const isOffensive = offensiveTest(build.settings.language, new Set(corpus.offensiveWords()));
  tables.addOverrides(lists.allowed, true, thresholds.lowercaseOnly);
  tables.addOverrides(lists.denied, false, thresholds.lowercaseOnly);
  const words = tables.keepWords(thresholds, occurrences, isOffensive);
  const drops = new DropTally((entry) => !isOffensive(entry));
  for (const drop of tables.drops(thresholds)) drops.addAll(drop.rule, drop.entries, drop.occurrences, drop.examples);
  return { words, drops };
}

/** A corpus that the language's rules mostly refuse is in another language. */
function checkLanguage({ settings, reporter }: Build, drops: Drop[], occurrences: number): void {
  const { name } = settings.language;
  const mostlyDroppedBy = (rule: RuleName, share: number): Drop | undefined =>
    drops.find((drop) => drop.rule === rule && (drop.occurrences ?? 0) > occurrences * share);
  const describe = (drop: Drop): string =>
    `${Math.round((100 * (drop.occurrences ?? 0)) / occurrences)}% of the corpus (${drop.examples.slice(0, 3).join(', ')})`;

  const foreign = mostlyDroppedBy('alphabet', 0.6);
  if (foreign) {
    throw inputError(
      `${describe(foreign)} is not in the ${name} alphabet.`,
      'Check --lang and --encoding, or add --any-letters.',
    );
  }
  const unknown = mostlyDroppedBy('not-in-dictionary', 0.35);
  if (unknown) reporter.warn(`${describe(unknown)} is not in the dictionary. Is it really ${name}?`);
}

async function keepTrigraphs(build: Build, minTrigraphCount: number, drops: DropTally): Promise<number> {
  const tallies = new Map<string, { trigraph: string; count: number; answers: number; lastRank: number }>();
  await forEachAnswer(build, 'prune', ({ count, rank }, trigraphs) => {
    for (const trigraph of trigraphs) {
      let tally = tallies.get(trigraph);
      if (!tally) {
        tally = { trigraph, count: 0, answers: 0, lastRank: 0 };
        tallies.set(trigraph, tally);
      }
      tally.count += count;
      if (tally.lastRank !== rank) tally.answers++;
      tally.lastRank = rank;
    }
  });

  const ranked = [...tallies.values()].sort((a, b) => b.count - a.count || compareCodePoints(a.trigraph, b.trigraph));
  if ((ranked[0]?.count ?? 0) > Number.MAX_SAFE_INTEGER) {
    throw inputError(
      "A trigraph's count passes 2^53, and would not be exact.",
      'Check which column is read as the count.',
    );
  }
  const rare = ranked.filter(({ count }) => count < minTrigraphCount);
  for (const { trigraph, count } of rare) drops.add('rare-trigraph', trigraph, count);
  const rankOf = (count: number, index: number): number | null => (count < minTrigraphCount ? null : index + 1);
  const { prune: tables } = await build.workspace.draft();
  tables.addTrigraphs(ranked.map(({ trigraph, count, answers }, i) => [trigraph, count, rankOf(count, i), answers]));
  return ranked.length - rare.length;
}
