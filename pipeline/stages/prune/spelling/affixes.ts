/**
 * Lists the words that a Hunspell dictionary describes. Hunspell itself only says yes or no to a
 * word, and the answer list needs those that no corpus shows. Compounds are listed as their parts.
 */

export interface HunspellFiles {
  aff: string;
  dic: string;
}

export interface Entry {
  headword: string;
  flags: readonly string[];
}

interface Affix {
  isPrefix: boolean;
  /** Whether it may share a word with an affix at the other end. */
  combines: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The end of a suffix's condition. */
  lastLetters: RegExp;
  /** The further affixes and restrictions that come with it. */
  flags: readonly string[];
  /** How many letters it strips or tests. */
  reach: number;
  isBound: boolean;
  needsAffix: boolean;
}

interface Suffixes {
  all: Affix[];
  reach: number;
}

/** The suffixes of one flag. */
interface SuffixGroup extends Suffixes {
  byEnding: Map<string, Suffixes>;
}

const NO_SUFFIXES: Suffixes = { all: [], reach: 0 };
const LETTERS_THAT_CHOOSE_SUFFIXES = 3;

function conditionPattern(condition: string, isPrefix: boolean): RegExp {
  // Only `[…]`, `[^…]` and `.` are special in a condition.
  const source = condition.replace(/[-\\$*+?(){}|]/g, '\\$&');
  return new RegExp(isPrefix ? `^${source}` : `${source}$`);
}

export class Inflector {
  private readonly prefixes = new Map<string, Affix[]>();
  private readonly suffixes = new Map<string, SuffixGroup>();
  private readonly settings = new Map<string, string>();
  private readonly flagAliases: string[] = [];
  private readonly onlyInCompoundFlag: string;
  private readonly needsAffixFlag: string;

  constructor(private readonly files: HunspellFiles) {
    const lines = files.aff.split('\n').map((line) => line.trim().split(/\s+/));
    for (const [keyword = '', value = ''] of lines) {
      if (keyword === 'AF') this.flagAliases.push(value);
      else this.settings.set(keyword, value);
    }
    this.onlyInCompoundFlag = this.settings.get('ONLYINCOMPOUND') ?? '';
    this.needsAffixFlag = this.settings.get('NEEDAFFIX') ?? '';
    this.readAffixes(lines.filter(([keyword]) => keyword === 'PFX' || keyword === 'SFX'));
  }

  *entries(): Generator<Entry> {
    for (const line of this.files.dic.split('\n').slice(1)) {
      const [, headword, flags] = /^([^\s/]+)(?:\/(\S*))?(?:\s*$|\t|\s+\w\w:)/.exec(line) ?? [];
      if (headword) yield { headword, flags: this.splitFlags(flags) };
    }
  }

  get hasCompoundFlags(): boolean {
    return this.settings.has('COMPOUNDFLAG') || this.settings.has('COMPOUNDBEGIN');
  }

  /** Whether the entry says that its word is wrong, although other entries would produce it. */
  isForbidden({ flags }: Entry): boolean {
    return flags.includes(this.settings.get('FORBIDDENWORD') ?? '');
  }

  /** The headword, where it can stand alone, and what a prefix and up to two suffixes make of it. */
  formsOf(entry: Entry): string[] {
    return this.basesOf(entry).flatMap((base) => this.suffixedForms(base));
  }

  /** The entry, and an entry for each prefix that it takes. Only suffixes are left to apply to them. */
  basesOf(entry: Entry): Entry[] {
    if (this.isForbidden(entry)) return [];
    const bases = [entry];
    for (const flag of entry.flags) {
      for (const prefix of this.prefixes.get(flag) ?? []) {
        const headword = attach(prefix, entry.headword);
        if (!headword) continue;
        const carriesOver = (other: string): boolean => {
          const suffix = this.suffixes.get(other)?.all[0];
          return suffix ? suffix.combines && prefix.combines : other !== this.needsAffixFlag;
        };
        bases.push({ headword, flags: [...entry.flags.filter(carriesOver), ...prefix.flags] });
      }
    }
    return bases;
  }

  suffixedForms(base: Entry): string[] {
    const forms: string[] = [];
    if (!this.isBound(base.flags)) this.inflect(base, false, (form) => forms.push(form));
    return forms;
  }

  /** The forms of a base that the dictionary's own flags let begin a compound, and those that they let end one. */
  compoundPartsOf(base: Entry): { firsts: string[]; lasts: string[] } {
    const parts = { firsts: [] as string[], lasts: [] as string[] };
    const has = (flags: readonly string[], ...keywords: string[]): boolean =>
      keywords.some((keyword) => flags.includes(this.settings.get(keyword) ?? ''));
    const begins = (flags: readonly string[]): boolean => has(flags, 'COMPOUNDFLAG', 'COMPOUNDBEGIN');
    const ends = (flags: readonly string[]): boolean => has(flags, 'COMPOUNDFLAG', 'COMPOUNDEND', 'COMPOUNDLAST');
    this.inflect(base, true, (form, suffix) => {
      const flags = suffix?.flags ?? [];
      // A suffix stands inside a compound only where it is permitted to.
      const mayBeInside = !suffix || has(flags, 'COMPOUNDPERMITFLAG');
      if (begins(flags) || (begins(base.flags) && mayBeInside)) parts.firsts.push(form);
      if (ends(flags) || ends(base.flags)) parts.lasts.push(form);
    });
    return parts;
  }

  /** How many of a base's last letters its suffixes look at or change. Bases that share those inflect alike. */
  reachOf({ headword, flags }: Entry): number {
    return flags.reduce(
      (reach, flag) => Math.max(reach, this.suffixesFor(flag, headword).reach),
      LETTERS_THAT_CHOOSE_SUFFIXES,
    );
  }

  private isBound(flags: readonly string[]): boolean {
    return flags.includes(this.onlyInCompoundFlag);
  }

  /** Visits each form with its outermost suffix. Bound forms are those that only compounds have. */
  private inflect({ headword, flags }: Entry, withBound: boolean, visit: (form: string, suffix?: Affix) => void): void {
    const apply = (suffix: Affix, word: string): string | undefined => {
      const form = withBound || !suffix.isBound ? attach(suffix, word) : undefined;
      if (form && !suffix.needsAffix) visit(form, suffix);
      return form;
    };
    if (!flags.includes(this.needsAffixFlag)) visit(headword);
    for (const flag of flags) {
      for (const suffix of this.suffixesFor(flag, headword).all) {
        const word = apply(suffix, headword);
        if (word)
          for (const next of suffix.flags) for (const second of this.suffixesFor(next, word).all) apply(second, word);
      }
    }
  }

  /** A flag can have hundreds of suffixes, and few of them fit a word's last letters. */
  private suffixesFor(flag: string, word: string): Suffixes {
    const group = this.suffixes.get(flag);
    if (!group) return NO_SUFFIXES;
    const ending = word.slice(-LETTERS_THAT_CHOOSE_SUFFIXES);
    let fitting = group.byEnding.get(ending);
    if (!fitting) {
      const all = group.all.filter(
        ({ strip, lastLetters }) =>
          ending.endsWith(strip.slice(-LETTERS_THAT_CHOOSE_SUFFIXES)) && lastLetters.test(ending),
      );
      // A second suffix may look past the first one.
      const further = ({ flags }: Affix): number =>
        Math.max(0, ...flags.map((next) => this.suffixes.get(next)?.reach ?? 0));
      const reaches = all.map((suffix) =>
        Math.max(suffix.reach, suffix.strip.length + further(suffix) - suffix.add.length),
      );
      fitting = { all, reach: Math.max(0, ...reaches) };
      group.byEnding.set(ending, fitting);
    }
    return fitting;
  }

  private readAffixes(lines: string[][]): void {
    const combining = new Map<string, boolean>();
    const conditions = new Map<string, RegExp>();
    for (const [keyword, flag = '', strip = '', addition = '', condition = '.'] of lines) {
      const combines = combining.get(keyword + flag);
      if (combines === undefined) {
        combining.set(keyword + flag, strip === 'Y');
        continue;
      }
      const [add = '', continuation] = addition.split('/');
      const flags = this.splitFlags(continuation);
      // Elisions (`l'`) and hyphenated pronouns would multiply the list by a hundred. The record has rules for those.
      if (/['’-]/.test(add) || this.isForbidden({ headword: add, flags })) continue;

      const isPrefix = keyword === 'PFX';
      const patternOf = (source: string): RegExp => {
        if (!conditions.has(keyword + source)) conditions.set(keyword + source, conditionPattern(source, isPrefix));
        return conditions.get(keyword + source)!;
      };
      const letters = condition.match(/\[[^\]]*\]|./gu) ?? [];
      const affix: Affix = {
        isPrefix,
        combines,
        strip: orEmpty(strip),
        add: orEmpty(add),
        condition: patternOf(condition),
        lastLetters: patternOf(letters.slice(-LETTERS_THAT_CHOOSE_SUFFIXES).join('')),
        flags,
        reach: Math.max(letters.length, orEmpty(strip).length),
        isBound: this.isBound(flags),
        needsAffix: flags.includes(this.needsAffixFlag),
      };
      if (isPrefix) {
        this.prefixes.set(flag, [...(this.prefixes.get(flag) ?? []), affix]);
        continue;
      }
      const group: SuffixGroup = this.suffixes.get(flag) ?? { all: [], reach: 0, byEnding: new Map() };
      this.suffixes.set(flag, group);
      group.all.push(affix);
      group.reach = Math.max(group.reach, affix.reach);
    }
  }

  private splitFlags(text = ''): string[] {
    // The first AF line only says how many follow, so alias N is at index N.
    const flags = this.flagAliases.length > 0 && text ? (this.flagAliases[Number(text)] ?? '') : text;
    const style = this.settings.get('FLAG');
    if (style === 'long') return flags.match(/../g) ?? [];
    return style === 'num' ? flags.split(',').filter(Boolean) : [...flags];
  }
}

function orEmpty(field: string): string {
  return field === '0' ? '' : field;
}

function attach({ isPrefix, strip, add, condition }: Affix, word: string): string | undefined {
  if (!(isPrefix ? word.startsWith(strip) : word.endsWith(strip)) || !condition.test(word)) return undefined;
  return isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add;
}
