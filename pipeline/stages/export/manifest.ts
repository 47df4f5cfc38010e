import type { Language } from '../../language/languages.ts';
import { everydayCredits } from '../../model/everyday.ts';
import { guessRules } from '../../model/guess-rules.ts';
import type { Drop, Manifest, PruneSettings } from '../../model/pack.ts';
import type { LevelRow } from '../../store/database/corpus-database.ts';
import type { Steps } from '../../store/database/steps.ts';
import { numberedFiles } from '../../store/publish/pack-contents.ts';

export type FinishedSteps = Required<Pick<Steps, 'count' | 'prune' | 'level'>>;

/**
 * A pack that keeps some words out quotes no dropped ones. They are the names and misspellings that no list foresees:
 * `cocaína` is hidden, and `cocaina` is what the dictionary refused.
 */
function publishable(drops: Drop[], { deny, hide, hideMature, refuseOffensive }: PruneSettings): Drop[] {
  return deny || hide || hideMature || refuseOffensive ? drops.map((drop) => ({ ...drop, examples: [] })) : drops;
}

/** It holds no time, path or mirror, so the same corpus and options give the same bytes anywhere. */
export function makeManifest(language: Language, steps: FinishedSteps, levels: LevelRow[], accepted: number): Manifest {
  const [counted, pruned, levelled] = [steps.count.details, steps.prune.details, steps.level.details];
  const { years } = counted.read;
  const { everyday } = levelled.settings;
  const files = numberedFiles('levels', levels.length);
  return {
    format: 1,
    lang: language.code,
    name: language.name,
    countsEstimated: counted.countsEstimated,
    settings: {
      source: counted.source.name,
      years: years ? `${years.first}-${years.last}` : null,
      ...pruned.settings,
      ...levelled.settings,
    },
    rules: guessRules(language, pruned.settings),
    sources: counted.blended ?? [
      { ...counted.source, files: counted.files.map(({ name, bytes, sha256 }) => ({ name, bytes, sha256 })) },
    ],
    wordLists: pruned.wordLists,
    ...(everyday && { everyday: everydayCredits(everyday, language) }),
    totals: {
      occurrences: counted.occurrences,
      wordsCounted: counted.words,
      wordsKept: pruned.words,
      trigraphsKept: pruned.trigraphs,
      prompts: levelled.prompts,
      answers: accepted,
      accepted,
    },
    levels: levels.map(({ level, ...sizes }) => ({ level, file: files[level - 1]!, ...sizes })),
    dropped: publishable([...counted.drops, ...pruned.drops, ...levelled.drops], pruned.settings),
  };
}
