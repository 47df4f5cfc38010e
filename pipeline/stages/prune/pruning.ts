/** What the steps of pruning share. */
import { basename } from 'node:path';
import type { Dictionary, DictionaryGraphs } from '../../model/dictionary.ts';
import type { Glossary } from '../../model/glossary.ts';
import type { PruneSettings } from '../../model/pack.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import { mapSwitches } from '../../model/rules.ts';
import { namesOf } from '../../options/option-types.ts';
import type { Settings } from '../../options/settings.ts';
import type { Draft } from '../../store/database/draft.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import type { UserLists } from './user-lists.ts';

export interface PruneInputs {
  counts: Step<'count'>;
  dictionary: Dictionary;
  glossary: Glossary;
  lists: UserLists;
}

export interface Pruning extends Build, PruneInputs {
  draft: Draft;
  /** The settings, with the thresholds that suit this corpus. */
  chosen: PruneSettings;
  /** Under `--lowercase-only`, those in lower case. */
  occurrences: number;
  /** Words seen less often than this are dropped as rare without a look at them. */
  examinedFrom: number;
  graphs: DictionaryGraphs & { glossary: string };
  /** The entries of `--deny` and `--hide` that are in none of those graphs. */
  unlisted: string[];
}

/** Default thresholds in occurrences per billion, so that they suit a corpus of any size. */
const DEFAULT_WORD_RATE = 10;
const DEFAULT_TRIGRAPH_RATE = 100;

export function countAtRate(perBillion: number, occurrences: number): number {
  return Math.max(1, Math.round((perBillion * occurrences) / 1e9));
}

const formatRange = (numbers: number[]): string => [...new Set([numbers[0], numbers.at(-1)])].join('-');

export function pruneSettings(settings: Settings, occurrences: number): PruneSettings {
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
