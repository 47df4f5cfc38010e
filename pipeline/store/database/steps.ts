/** What each finished piece of work leaves in the table `steps`. */

import type { CountingRules, Credit, ReadSummary, WordSample } from '../../model/corpus.ts';
import type { Drop, GlossarySource, LevelSettings, PruneSettings } from '../../model/pack.ts';
import type { ReadOptions } from '../../model/reading.ts';
import type { PlaysSummary } from './level-tables.ts';

export interface CountedFile {
  bytes: number;
  sha256: string;
  reports: ReadSummary[];
  samples?: WordSample[];
  rules?: CountingRules;
}

export interface WordTotals {
  words: number;
  occurrences: number;
  lowercaseOccurrences: number;
}

export interface BlendedSource extends Credit {
  files: { name: string; bytes: number; sha256: string }[];
  /** Its part of the weight, from 0 to 1. */
  share: number;
}

export interface CountDetails extends WordTotals {
  source: Credit;
  /** The corpora behind a blend. */
  blended?: BlendedSource[];
  /** The fingerprint of `--input` and the counting settings, as they were given. */
  request: string;
  read: ReadOptions;
  countsEstimated: boolean;
  /** Nothing was downloaded or piped in, so these counts are easily made again. */
  fromLocalFiles?: boolean;
  /** `key` is the fingerprint of the input's identity and the counting settings. */
  files: { key: string; name: string; bytes: number; sha256: string; rules?: CountingRules }[];
  samples?: WordSample[];
  drops: Drop[];
}

/** A stage is up to date when its `basis` is the fingerprint of the stage before it. */
interface Derived {
  basis: string;
}

export interface PruneDetails extends Derived {
  settings: PruneSettings;
  /** Words seen less often than this were dropped as rare without a look at them. */
  examinedFrom: number;
  occurrences: number;
  words: number;
  trigraphs: number;
  wordLists: Credit[];
  /** The lists of names and of offensive words that were consulted. */
  filters?: Credit[];
  /** The entries of `--deny` and `--hide` that stand for no word and no prompt. */
  unmatchedEntries?: string[];
  drops: Drop[];
}

export interface LevelDetails extends Derived {
  settings: LevelSettings;
  plays?: PlaysSummary | undefined;
  prompts: number;
  drops: Drop[];
}

interface Details {
  /** The record that the build ran with. */
  language: { record: string };
  count: CountDetails;
  judge: { examinedFrom: number };
  prune: PruneDetails;
  /** With no sources, the glossary of an earlier build has been cleared away. */
  meanings: { sources: GlossarySource[] };
  level: LevelDetails;
  export: Derived;
}

export type StepName = keyof Details;

export interface Step<Name extends StepName> {
  fingerprint: string;
  details: Details[Name];
}

export type Steps = { [Name in StepName]?: Step<Name> };

/** The stages whose saved results come from earlier counts or settings than the ones before them. */
export function outdatedStages(steps: Steps): ('prune' | 'level' | 'export')[] {
  const stages = ['prune', 'level', 'export'] as const;
  const bases = [steps.count, steps.prune, steps.level];
  const first = stages.findIndex((stage, i) => steps[stage] && steps[stage].details.basis !== bases[i]?.fingerprint);
  return first < 0 ? [] : stages.slice(first).filter((stage) => steps[stage]);
}
