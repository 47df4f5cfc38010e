/**
 * Lists the words that a Hunspell dictionary describes. Hunspell itself only says yes or no to a
 * word, and the answer list needs those that no corpus shows. Compounds are not listed.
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
  /** The further affixes and restrictions that come with it. */
  flags: readonly string[];
}

function conditionPattern(condition: string, isPrefix: boolean): RegExp {
  // Only `[…]`, `[^…]` and `.` are special in a condition.
  const source = condition.replace(/[-\\$*+?(){}|]/g, '\\$&');
  return new RegExp(isPrefix ? `^${source}` : `${source}$`);
}

export class Inflector {
  private readonly affixes = new Map<string, Affix[]>();
  private readonly settings = new Map<string, string>();
  private readonly flagAliases: string[] = [];
  private readonly bannedFlags: string[];
  private readonly needsAffixFlag: string;

  constructor(private readonly files: HunspellFiles) {
    const lines = files.aff.split('\n').map((line) => line.trim().split(/\s+/));
    for (const [keyword = '', value = ''] of lines) {
      if (keyword === 'AF') this.flagAliases.push(value);
      else this.settings.set(keyword, value);
    }
    this.bannedFlags = ['FORBIDDENWORD', 'ONLYINCOMPOUND'].flatMap((keyword) => this.settings.get(keyword) ?? []);
    this.needsAffixFlag = this.settings.get('NEEDAFFIX') ?? '';
    this.readAffixes(lines.filter(([keyword]) => keyword === 'PFX' || keyword === 'SFX'));
  }

  *entries(): Generator<Entry> {
    for (const line of this.files.dic.split('\n').slice(1)) {
      const [, headword, flags] = /^([^\s/]+)(?:\/(\S*))?(?:\s*$|\t|\s+\w\w:)/.exec(line) ?? [];
      if (headword) yield { headword, flags: this.splitFlags(flags) };
    }
  }

  /** Whether the entry says that its word is wrong, although other entries would produce it. */
  isForbidden({ flags }: Entry): boolean {
    return flags.includes(this.settings.get('FORBIDDENWORD') ?? '');
  }

  /** The headword, where it can stand alone, and what up to two suffixes and a prefix make of it. */
  formsOf(entry: Entry): string[] {
    if (this.bannedFlags.some((flag) => entry.flags.includes(flag))) return [];
    const forms: string[] = [];
    const emit = (word: string, flags: readonly string[]): void => {
      if (!flags.includes(this.needsAffixFlag)) forms.push(word);
    };
    const prefixes = this.affixesOf(entry.flags, true);

    emit(entry.headword, entry.flags);
    for (const prefix of prefixes) {
      const word = attach(prefix, entry.headword);
      if (word) emit(word, prefix.flags);
    }
    for (const suffix of this.affixesOf(entry.flags, false)) {
      const word = attach(suffix, entry.headword);
      if (!word) continue;
      emit(word, suffix.flags);
      const further = [
        ...this.affixesOf(suffix.flags, false),
        ...(suffix.combines ? prefixes.filter((prefix) => prefix.combines) : []),
      ];
      for (const affix of further) {
        const longer = attach(affix, word);
        if (longer) emit(longer, affix.flags);
      }
    }
    return forms;
  }

  private affixesOf(flags: readonly string[], isPrefix: boolean): Affix[] {
    const found: Affix[] = [];
    for (const flag of flags) {
      for (const affix of this.affixes.get(flag) ?? []) if (affix.isPrefix === isPrefix) found.push(affix);
    }
    return found;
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
      // Clitics (`l'`, `-se`) would multiply the list by a hundred, and add no word.
      if (/['’-]/.test(add) || this.bannedFlags.some((banned) => flags.includes(banned))) continue;

      const isPrefix = keyword === 'PFX';
      const pattern = conditions.get(keyword + condition) ?? conditionPattern(condition, isPrefix);
      conditions.set(keyword + condition, pattern);
      const group = this.affixes.get(flag) ?? [];
      this.affixes.set(flag, group);
      group.push({ isPrefix, combines, strip: orEmpty(strip), add: orEmpty(add), condition: pattern, flags });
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
