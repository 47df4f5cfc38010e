/** Sorts the trigraphs into those that are fair to ask and those that are not. */
import { accentFolder } from '../../language/lookup.ts';
import type { Witness } from '../../model/everyday.ts';
import type { Drop } from '../../model/pack.ts';
import { DropCounter } from '../../model/rules.ts';
import type { Unigram } from '../../store/database/corpus-database.ts';
import type { Fate } from '../../store/database/level-tables.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { keptAnswers, taughtAnswers } from './answers.ts';
import { type Candidate, candidateOf, ruleAgainst } from './candidates.ts';
import type { WitnessFinder } from './everyday.ts';
import { offensivePromptTest } from './offensive-prompts.ts';
import { promptFinder, type Vocabulary, vetWords, warnOfUnused } from './vocabulary.ts';

export interface ChosenPrompts {
  /** Commonest first. */
  prompts: Candidate[];
  unfit: Fate[];
  drops: Drop[];
}

/** The user vouches for the words of `--allow`, so the corpus alone says how common those are. */
function witnessesOf(
  words: readonly Unigram[],
  witnessOf: WitnessFinder,
  allowed: ReadonlySet<string>,
): Map<string, Witness> {
  const witnesses = new Map<string, Witness>();
  for (const { word, zipf } of words) {
    const witness = witnessOf(word);
    if (witness) witnesses.set(word, witness);
    else if (allowed.has(word)) witnesses.set(word, { source: 'allowed', zipf });
  }
  return witnesses;
}

export async function choosePrompts(
  build: Build,
  vocabulary: Vocabulary | undefined,
  everyday: WitnessFinder | undefined,
): Promise<ChosenPrompts> {
  const { settings, workspace, reporter } = build;
  const { corpus, level: tables } = await workspace.draft();
  const words = [...corpus.words()];
  const witnesses = everyday && witnessesOf(words, everyday, new Set(tables.allowedWords()));
  tables.replaceWitnesses(witnesses ?? []);
  await yieldToEvents(build);

  const isUnshowable = corpus.unshowableTest();
  const taught = typeof vocabulary === 'object' ? vetWords(vocabulary, corpus, isUnshowable) : undefined;
  const commonest = typeof vocabulary === 'number' ? words.slice(0, vocabulary) : words;
  const answersOf = taught ? taughtAnswers(taught.usable, settings) : keptAnswers(commonest, witnesses, settings);
  const exampleRules = { lemmas: corpus.glossary.lemmas(), takesAnyExample: settings.minZipf === 0 || Boolean(taught) };
  const candidates = Array.from(tables.trigraphs(), ({ ranks, ...row }) =>
    candidateOf(row, answersOf(row.trigraph, ranks), exampleRules),
  );

  const givesOffence = offensivePromptTest(corpus);
  const hidden = new Set(tables.hiddenPrompts().map(accentFolder(settings.language, settings.foldAccents)));
  const drops = new DropCounter((trigraph) => !isUnshowable(trigraph));
  const [prompts, unfit]: [Candidate[], Fate[]] = [[], []];
  for (const candidate of candidates) {
    const rule = ruleAgainst(candidate, givesOffence, hidden);
    if (rule) {
      drops.add(rule, candidate.trigraph, candidate.count);
      unfit.push([candidate.trigraph, null, rule]);
    } else {
      prompts.push(candidate);
    }
  }

  if (taught) {
    const [asked, promptsOf] = [new Set(prompts.map(({ trigraph }) => trigraph)), promptFinder(settings)];
    const promptless = taught.usable.filter((word) => !promptsOf(word).some((trigraph) => asked.has(trigraph)));
    warnOfUnused({ ...taught.unused, promptless }, reporter);
  }
  return { prompts, unfit, drops: drops.drops };
}
