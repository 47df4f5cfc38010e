import { basename } from 'node:path';
import { inputError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { offensiveTest } from '../../language/offensive.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Drop, PruneSettings } from '../../model/pack.ts';
import { DropTally, type RuleName } from '../../model/rules.ts';
import type { Settings } from '../../options.ts';
import type { Step } from '../../store/steps.ts';
import { forEachAnswer } from '../answers.ts';
import { allOrNothing, type Build, breathe } from '../context.ts';
import { judgeWords } from './judge.ts';
import { wordListCredits } from './spelling/dictionary.ts';
import { SpellingService } from './spelling/spelling-service.ts';
import { missingRules, type WordRules, wordSwitches } from './user-lists.ts';

/** Default thresholds in occurrences per billion, so that they suit a corpus of any size. */
const DEFAULT_WORD_RATE = 10;
const DEFAULT_TRIGRAPH_RATE = 100;
/** Rare words down to this rate are still shown to the dictionary, to be accepted as answers. */
const ANSWER_RATE = 1;

function countAtRate(perBillion: number, occurrences: number): number {
  return Math.max(1, Math.round((perBillion * occurrences) / 1e9));
}

function pruneSettings(settings: Settings, occurrences: number): PruneSettings {
  const { minLength, keepOffensive, foldAccents } = settings;
  return {
    minWordCount: settings.minWordCount ?? countAtRate(DEFAULT_WORD_RATE, occurrences),
    minTrigraphCount: settings.minTrigraphCount ?? countAtRate(DEFAULT_TRIGRAPH_RATE, occurrences),
    minLength,
    dictionary: basename(settings.dictionary),
    allow: settings.allow ? basename(settings.allow) : null,
    deny: settings.deny ? basename(settings.deny) : null,
    ...wordSwitches(settings),
    keepOffensive,
    foldAccents,
  };
}

/** Fills `unigrams` with the words worth keeping, and `trigraph_counts` with their trigraphs. */
export async function prune(build: Build, counts: Step<'count'>, rules: WordRules): Promise<Step<'prune'>> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('prune');
  const occurrences = settings.lowercaseOnly ? counts.details.lowercaseOccurrences : counts.details.occurrences;
  const chosen = pruneSettings(settings, occurrences);
  const missing = missingRules(settings);
  if (missing.length > 0) reporter.warn(`Rules missing for ${settings.language.name}: no ${missing.join(', no ')}.`);
  reporter.note(`Thresholds: --min-word-count ${chosen.minWordCount} --min-trigraph-count ${chosen.minTrigraphCount}`);

  const spelling = new SpellingService(settings, rules.dictionary);
  const key = fingerprint(counts.fingerprint, chosen, spelling.fingerprint, rules.allowed, rules.denied);
  let step = workspace.steps.prune;
  if (step?.fingerprint !== key) {
    const answerCount = countAtRate(ANSWER_RATE, occurrences);
    const examinedFrom = rules.dictionary ? Math.min(chosen.minWordCount, answerCount) : chosen.minWordCount;
    try {
      const verdicts = await judgeWords(build, counts, spelling, examinedFrom, [...rules.allowed, ...rules.denied]);
      await listLexicon(build, spelling, verdicts, answerCount);
    } finally {
      await spelling.close();
    }
    const { words, drops } = await keepWords(build, rules, {
      ...chosen,
      examinedFrom,
      occurrences,
      counted: counts.details.words,
    });
    checkLanguage(build, drops.drops, occurrences);
    const trigraphs = await keepTrigraphs(build, chosen.minTrigraphCount, drops);
    const wordLists = rules.dictionary?.kind === 'installed' ? wordListCredits(settings.language) : [];
    step = await workspace.saveStep('prune', {
      fingerprint: key,
      details: {
        basis: counts.fingerprint,
        settings: chosen,
        examinedFrom,
        occurrences,
        words,
        trigraphs,
        wordLists,
        drops: drops.drops,
      },
    });
  }
  done(`${plural(step.details.words, 'word')} and ${plural(step.details.trigraphs, 'trigraph')} kept`);
  return step;
}

/** Lists the dictionary's words and the offensive ones, which no threshold changes. */
async function listLexicon(
  build: Build,
  spelling: SpellingService,
  verdictsKey: string,
  seenFrom: number,
): Promise<void> {
  const { settings, workspace } = build;
  const key = fingerprint(verdictsKey, settings.keepOffensive);
  if (workspace.steps.lexicon?.fingerprint === key) return;
  const database = await workspace.draft();
  database.script('prune/clear-lexicon');

  const list = async (): Promise<void> => {
    const seen = spelling.hasDictionary ? database.query<string>('prune/valid-words').pluck().get(seenFrom)! : '[]';
    const lexicon = await spelling.lexicon(seen);
    const [offensive] = await Promise.all([
      spelling.offensive(lexicon),
      // The worker's task is sent first, so that the two run side by side.
      breathe(build).then(() => database.query('prune/add-lexicon').run(lexicon)),
    ]);
    database.query('prune/add-offensive').run(offensive);
  };
  await allOrNothing(
    [list],
    build.signal,
    (work) => work(),
    () => spelling.close(),
  );
  await workspace.saveStep('lexicon', { fingerprint: key, details: {} });
}

interface Cutoffs {
  minWordCount: number;
  examinedFrom: number;
  /** The corpus's size, in occurrences and in distinct words. */
  occurrences: number;
  counted: number;
}

async function keepWords(
  build: Build,
  rules: WordRules,
  cutoffs: Cutoffs,
): Promise<{ words: number; drops: DropTally }> {
  const { settings, workspace } = build;
  const { minWordCount, examinedFrom, occurrences, counted } = cutoffs;
  const database = await workspace.draft();
  const isOffensive = offensiveTest(
    settings.language,
    new Set(database.query<string>('read/offensive-words').pluck().all()),
  );
  database.sqlite.function('is_offensive', (word: string) => Number(isOffensive(word)));

  database.script('prune/clear-survivors');
  const lowercaseOnly = Number(settings.lowercaseOnly);
  for (const word of rules.allowed) database.query('prune/add-override').run({ word, isAllowed: 1, lowercaseOnly });
  for (const word of rules.denied) database.query('prune/add-override').run({ word, isAllowed: 0, lowercaseOnly });
  database.query('prune/collect-answers').run({ examinedFrom });
  database.query('prune/collect-unigrams').run({ minWordCount, occurrences });

  type Total = { rule: RuleName; entries: number; occurrences: number };
  const kept = database.query<{ words: number; occurrences: number; merged: number }>('prune/totals').get()!;
  const refusals = database.query<Total>('prune/refusals').all({ examinedFrom });
  // Whatever is neither kept nor refused was too rare.
  const rare: Total = {
    rule: 'rare-word',
    entries: refusals.reduce((rest, { entries }) => rest - entries, counted - kept.merged - kept.words),
    occurrences: refusals.reduce((rest, refusal) => rest - refusal.occurrences, occurrences - kept.occurrences),
  };
  const drops = new DropTally((entry) => !isOffensive(entry));
  for (const total of [...refusals, rare]) {
    const commonest = database.query<string>('prune/commonest-dropped').pluck();
    drops.addAll(
      total.rule,
      total.entries,
      total.occurrences,
      commonest.all({ rule: total.rule, minWordCount, examinedFrom }),
    );
  }
  return { words: kept.words, drops };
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
  (await build.workspace.draft()).insertAll(
    'prune/add-trigraphs',
    ranked.map(({ trigraph, count, answers }, index) => [
      trigraph,
      count,
      count < minTrigraphCount ? null : index + 1,
      answers,
    ]),
  );
  return ranked.length - rare.length;
}
