/**
 * Lists the words that a Hunspell dictionary describes. Hunspell itself only says yes or no to a
 * word, and the answer list needs those that no corpus shows. Compounds are listed as their parts.
 */

import { remember } from '../../../remember.ts';
import { type Affix, AffixFile, type HunspellFiles, LETTERS_THAT_CHOOSE_SUFFIXES } from './affix-file.ts';

export type { HunspellFiles };

export interface Entry {
  headword: string;
  /** The headword as the dictionary spells it, which its rules apply to. */
  stored: string;
  flags: readonly string[];
  /** Its prefix's flag, where that is allowed only by a suffix: Czech `nej-` needs `-ější`. */
  owes?: string | undefined;
  /** Its prefix is half of a pair that goes around the word, and makes no word without the other half. */
  isCircumfixed?: boolean;
}

export function isCapitalized({ headword }: Entry): boolean {
  return headword !== headword.toLowerCase();
}

/** The affixes that are worth applying. Two suffixes in a row count as one ending. */
export interface AffixChoice {
  beginning(text: string): boolean;
  ending(text: string): boolean;
}

/** The suffixes of one flag. */
interface Suffixes {
  all: Affix[];
  reach: number;
  byEnding: Map<string, Affix[]>;
}

/** Past this many ways for one affix to bring another, not even a few words can be inflected in full. */
const MOST_AFFIX_PAIRS = 500_000;
const FEW_SUFFIXES = 4;
/** A headword and its flags, which a description may follow. */
const ENTRY = /^([^\s/]+)(?:\/([^ \t\r]*))?(?:\s*$|\t|\s+\w\w:)/;

const upTo = (beginning: number, ending: number): AffixChoice => ({
  beginning: (text) => text.length <= beginning,
  ending: (text) => text.length <= ending,
});

export class Inflector {
  private readonly prefixes = new Map<string, Affix[]>();
  private readonly suffixes = new Map<string, Suffixes>();
  private readonly followers = new Map<Affix, Map<string, Affix[]>>();
  private readonly broughtPrefixes = new Map<string, Affix[]>();
  private readonly reaches = new Map<readonly Affix[], number>();
  private shortened?: Record<'names' | 'words', Inflector>;

  constructor(
    readonly files: HunspellFiles,
    readonly rules = new AffixFile(files),
    private readonly choice?: AffixChoice,
  ) {
    for (const affix of rules.affixes) {
      const { flag, isPrefix, add, reach } = affix;
      if (choice && !choice[isPrefix ? 'beginning' : 'ending'](add)) continue;
      if (isPrefix) {
        remember(this.prefixes, flag, () => []).push(affix);
        continue;
      }
      const group = remember(this.suffixes, flag, (): Suffixes => ({ all: [], reach: 0, byEnding: new Map() }));
      group.all.push(affix);
      group.reach = Math.max(group.reach, reach);
    }
  }

  /** Whether a word can have more forms than anyone could use, as the 47,670 of Hungarian `Budapest`. */
  get isBoundless(): boolean {
    return !this.choice && this.rules.affixPairs > MOST_AFFIX_PAIRS;
  }

  /** The same dictionary with fewer affixes. */
  limitedTo(choice: AffixChoice): Inflector {
    return new Inflector(this.files, this.rules, choice);
  }

  /** The entries that have this field of Hunspell's descriptions, each with the field's value as its headword. */
  respelt(field: string): Inflector {
    const lines = this.files.dic.matchAll(new RegExp(`(/\\S*)?\t.*?\\b${field}[=:]([\\p{L}-]+)`, 'gu'));
    const dic = Array.from(lines, ([, flags = '', headword]) => `\n${headword}${flags}`).join('');
    return new Inflector({ ...this.files, dic }, this.rules);
  }

  /** The flags of a headword's entry, or of its richest where it has several: `cantar` the verb, and not the noun. */
  flagsOf(headword: string): readonly string[] | undefined {
    const entries = this.files.dic.split(`\n${headword}/`).slice(1);
    const flags = entries.map((rest) => this.rules.splitFlags(/^\S*/.exec(rest)![0]));
    return flags.sort((a, b) => b.length - a.length)[0];
  }

  /** A `step` above 1 gives a sample. */
  *entries(step = 1): Generator<Entry> {
    const { rules } = this;
    const lines = this.files.dic.split('\n');
    for (let at = 1; at < lines.length; at += step) {
      const found = ENTRY.exec(lines[at]!);
      if (found) yield { headword: rules.typed(found[1]!), stored: found[1]!, flags: rules.splitFlags(found[2]) };
    }
  }

  entriesWhere(isWanted: (entry: Entry) => boolean): Entry[] {
    const wanted: Entry[] = [];
    for (const entry of this.entries()) if (isWanted(entry)) wanted.push(entry);
    return wanted;
  }

  /** Whether the entry says that its word is wrong, although other entries would produce it. */
  isForbidden({ flags }: Entry): boolean {
    return this.rules.has(flags, 'FORBIDDENWORD');
  }

  /** Whether the headword is a word, and not only a stem or a part of compounds. */
  standsAlone({ flags, owes }: Entry): boolean {
    return !owes && !this.rules.has(flags, 'NEEDAFFIX') && !this.rules.has(flags, 'ONLYINCOMPOUND');
  }

  /**
   * The headword, where it can stand alone, and what a prefix and up to two suffixes make of it. A boundless
   * dictionary gives only the forms with short affixes, and fewer still for its thousands of names.
   */
  formsOf(entry: Entry): string[] {
    if (!this.isBoundless) return this.basesOf(entry).flatMap((base) => this.suffixedForms(base));
    this.shortened ??= { names: this.limitedTo(upTo(0, 2)), words: this.limitedTo(upTo(3, 6)) };
    return this.shortened[isCapitalized(entry) ? 'names' : 'words'].formsOf(entry);
  }

  /** The entry, and an entry for each prefix that it takes. Only suffixes are left to apply to them. */
  basesOf(entry: Entry): Entry[] {
    if (this.isForbidden(entry)) return [];
    const bases = [entry];
    const add = (prefix: Affix, owes?: string): void => {
      const stored = attach(prefix, entry.stored);
      if (!stored) return;
      const carriesOver = (flag: string): boolean => {
        const suffix = this.suffixes.get(flag)?.all[0];
        return suffix ? suffix.combines && prefix.combines : !this.rules.has([flag], 'NEEDAFFIX');
      };
      const flags = [...entry.flags.filter(carriesOver), ...prefix.flags];
      bases.push({ headword: this.rules.typed(stored), stored, flags, owes, isCircumfixed: prefix.isCircumfix });
    };
    let owed: Set<Affix> | undefined;
    for (const flag of entry.flags) {
      for (const prefix of this.prefixes.get(flag) ?? []) add(prefix);
      for (const prefix of this.prefixesBroughtBy(flag)) owed = (owed ?? new Set()).add(prefix);
    }
    for (const prefix of owed ?? []) if (!entry.flags.includes(prefix.flag)) add(prefix, prefix.flag);
    return bases;
  }

  suffixedForms(base: Entry): string[] {
    const forms: string[] = [];
    if (!this.rules.has(base.flags, 'ONLYINCOMPOUND')) this.inflect(base, false, (form) => forms.push(form));
    return forms;
  }

  /** The forms of a base that the dictionary's own flags let begin a compound, and those that they let end one. */
  compoundPartsOf(base: Entry): { firsts: string[]; lasts: string[] } {
    const parts = { firsts: [] as string[], lasts: [] as string[] };
    const own = this.rules.placesOf(base.flags);
    this.inflect(base, true, (form, suffix) => {
      // A suffix stands inside a compound only where it is permitted to.
      if (suffix?.begins || (own.begins && (!suffix || suffix.mayBeInside))) parts.firsts.push(form);
      if (suffix?.ends || own.ends) parts.lasts.push(form);
    });
    return parts;
  }

  /** How many of a base's last letters its suffixes look at or change. Bases that share those inflect alike. */
  reachOf({ stored, flags }: Entry): number {
    let reach = LETTERS_THAT_CHOOSE_SUFFIXES;
    for (const flag of flags) {
      const suffixes = this.suffixesFor(flag, stored);
      if (suffixes.length > 0)
        reach = Math.max(
          reach,
          remember(this.reaches, suffixes, () => this.reachOfAll(suffixes)),
        );
    }
    return Math.max(reach, this.rules.typed(stored.slice(-reach)).length);
  }

  private reachOfAll(suffixes: readonly Affix[]): number {
    return suffixes.reduce((most, { reach, strip, add, flags }) => {
      const further = Math.max(0, ...flags.map((next) => this.suffixes.get(next)?.reach ?? 0));
      return Math.max(most, reach, strip.length + further - add.length);
    }, 0);
  }

  /** Visits each form with its outermost suffix. Bound forms are those that only compounds have. */
  private inflect(base: Entry, withBound: boolean, visit: (form: string, suffix?: Affix) => void): void {
    const { headword, stored, flags, owes, isCircumfixed = false } = base;
    const { typed } = this.rules;
    const apply = (suffix: Affix, word: string, inner?: Affix): string | undefined => {
      const form = withBound || !suffix.isBound ? attach(suffix, word) : undefined;
      const closesCircumfix = suffix.isCircumfix || inner?.isCircumfix === true;
      if (form && !suffix.needsAffix && closesCircumfix === isCircumfixed) visit(typed(form), suffix);
      return form;
    };

    if (!owes && !isCircumfixed && !this.rules.has(flags, 'NEEDAFFIX')) visit(headword);
    for (const flag of flags) {
      for (const suffix of this.suffixesFor(flag, stored)) {
        if (owes && !suffix.flags.includes(owes)) continue;
        const word = apply(suffix, stored);
        if (word && suffix.flags.length > 0)
          for (const next of this.followersOf(suffix, word)) apply(next, word, suffix);
      }
    }
  }

  /** A flag can have hundreds of suffixes, and few of them fit a word's last letters. */
  private suffixesFor(flag: string, word: string): readonly Affix[] {
    const suffixes = this.suffixes.get(flag);
    // Turkish has thousands of flags with one suffix each, which are not worth sorting.
    if (!suffixes || suffixes.all.length <= FEW_SUFFIXES) return suffixes?.all ?? [];
    const ending = word.slice(-LETTERS_THAT_CHOOSE_SUFFIXES);
    return remember(suffixes.byEnding, ending, () =>
      suffixes.all.filter(
        ({ strip, lastLetters }) =>
          ending.endsWith(strip.slice(-LETTERS_THAT_CHOOSE_SUFFIXES)) && lastLetters.test(ending),
      ),
    );
  }

  /** The suffixes that may follow `first`, which has made `word`. */
  private followersOf(first: Affix, word: string): readonly Affix[] {
    const isChosen = ({ strip, add }: Affix): boolean =>
      this.choice?.ending(first.add.slice(0, Math.max(0, first.add.length - strip.length)) + add) ?? true;
    const byEnding = remember(this.followers, first, () => new Map<string, Affix[]>());
    return remember(byEnding, word.slice(-LETTERS_THAT_CHOOSE_SUFFIXES), () =>
      first.flags.flatMap((flag) => this.suffixesFor(flag, word)).filter(isChosen),
    );
  }

  private prefixesBroughtBy(flag: string): readonly Affix[] {
    return remember(this.broughtPrefixes, flag, () => {
      const brought = new Set(this.suffixes.get(flag)?.all.flatMap(({ flags }) => flags));
      return [...brought].flatMap((other) => this.prefixes.get(other) ?? []);
    });
  }
}

function attach({ isPrefix, strip, add, condition, shortestWord }: Affix, word: string): string | undefined {
  const hasStrip = word.length >= shortestWord && (isPrefix ? word.startsWith(strip) : word.endsWith(strip));
  if (!hasStrip || !condition.test(word)) return undefined;
  return isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add;
}
