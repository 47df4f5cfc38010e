/** Reads the rules in a Hunspell dictionary's .aff file. */
import { inputError } from '../../../errors.ts';
import { quote } from '../../../format.ts';
import { tidy, type Writing } from '../../../language/word.ts';
import { remember } from '../../../remember.ts';

export interface HunspellFiles {
  /** Of the .aff file, for messages. */
  path: string;
  aff: string;
  dic: string;
}

/** Where in a compound a word may stand, and whether it keeps its affix there. */
type Places = Record<'begins' | 'ends' | 'mayBeInside', boolean>;

/** What the flags after an affix's slash say. */
interface Continuation extends Places {
  /** The further affixes and restrictions that come with it. */
  flags: readonly string[];
  /** Only compounds have it. */
  isBound: boolean;
  needsAffix: boolean;
  /** It is one half of a pair that goes around the word. */
  isCircumfix: boolean;
}

export interface Affix extends Continuation {
  isPrefix: boolean;
  /** The flag by which a word takes it. */
  flag: string;
  /** Whether it may share a word with an affix at the other end. */
  combines: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The fewest letters of a word that takes it. Only under FULLSTRIP may it strip them all. */
  shortestWord: number;
  /** How many letters it strips or tests. */
  reach: number;
  /** The end of a suffix's condition. */
  lastLetters: RegExp;
}

type Condition = Pick<Affix, 'condition' | 'lastLetters' | 'reach'>;

export const LETTERS_THAT_CHOOSE_SUFFIXES = 3;

const escaped = (text: string): string => text.replace(/[\\$*+?(){}|^.[\]]/g, '\\$&');
const isAffix = (line: string[]): boolean => line[0] === 'PFX' || line[0] === 'SFX';
const orEmpty = (field: string): string => (field === '0' ? '' : field);

function conditionPattern(condition: string, isPrefix: boolean): RegExp {
  // Only `[…]`, `[^…]` and `.` are special in a condition.
  const source = condition.replace(/[-\\$*+?(){}|]/g, '\\$&');
  return new RegExp(isPrefix ? `^${source}` : `${source}$`);
}

function readCondition(text: string, isPrefix: boolean): Condition | undefined {
  const letters: string[] = text.match(/\[[^\]]*\]|./gu) ?? [];
  if (letters.includes('[')) return undefined;
  return {
    condition: conditionPattern(text, isPrefix),
    lastLetters: conditionPattern(letters.slice(-LETTERS_THAT_CHOOSE_SUFFIXES).join(''), isPrefix),
    reach: letters.length,
  };
}

/** From the spelling that a dictionary stores to the one that people type: Dutch keeps `ij` as the one letter `ĳ`. */
function readConversion(lines: string[][], standIns: [string, string][]): (stored: string) => string {
  const table = new Map(standIns);
  for (const [keyword, from = '', to] of lines) {
    if (keyword === 'IGNORE') for (const character of from) table.set(character, '');
    if (to === undefined) continue;
    // French prints its apostrophes curled, which we would only straighten again.
    if (keyword === 'OCONV' && tidy(to) !== from) table.set(from, to);
    if (keyword === 'ICONV' && /^\p{L}{2,}$/u.test(from) && /^[^ -~]$/.test(to) && !table.has(to)) table.set(to, from);
  }
  if (table.size === 0) return (stored) => stored;
  const longestFirst = [...table.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(escaped).join('|'), 'g');
  return (stored) => stored.replace(pattern, (found) => table.get(found)!);
}

export class AffixFile {
  readonly affixes: Affix[] = [];
  readonly typed: (stored: string) => string;
  /** The ways in which one affix can bring another. */
  readonly affixPairs: number;
  /** The flags of each part in turn. Rules with optional parts are left out: they are mostly for digits. */
  readonly compoundRules: string[][];
  private readonly sizes = new Map<string, number>();
  private readonly settings = new Map<string, string>();
  private readonly flagAliases: string[] = [];
  private readonly splits = new Map<string, readonly string[]>();
  /** A flag's first line says whether its affixes combine. */
  private readonly combining = new Map<string, boolean>();
  private readonly conditions = new Map<string, Condition | undefined>();
  private readonly continuations = new Map<string | undefined, Continuation>();

  constructor({ path, aff, dic }: HunspellFiles, { standIns = {} }: Partial<Writing> = {}) {
    // A no-break space can be a flag.
    const lines = aff.split('\n').map((line) => line.match(/[^ \t\r]+/g) ?? []);
    const declarations = lines.filter((line) => !isAffix(line));
    for (const [keyword = '', value = ''] of declarations) {
      if (keyword === 'AF') this.flagAliases.push(value);
      else this.settings.set(keyword, value);
    }
    // The Persian dictionary has non-joiners, which no word of ours keeps.
    const present = Object.entries(standIns).filter(
      ([character]) => aff.includes(character) || dic.includes(character),
    );
    this.typed = readConversion(declarations, present);
    for (const line of lines.filter(isAffix)) this.addAffix(line, path);

    const broughtBy = ({ flags }: Affix): number => flags.reduce((sum, flag) => sum + this.sizeOf(flag), 0);
    this.affixPairs = this.affixes.reduce((sum, affix) => sum + broughtBy(affix), 0);
    this.compoundRules = declarations
      .filter(([keyword, rule = '']) => keyword === 'COMPOUNDRULE' && !/[*?]/.test(rule))
      // The first line only says how many follow.
      .slice(1)
      .map(([, rule = '']) => rule.match(/(?<=\()[^()]+(?=\))/g) ?? [...rule]);
  }

  /** How many affixes have this flag. */
  sizeOf(flag: string): number {
    return this.sizes.get(flag) ?? 0;
  }

  get hasCompoundFlags(): boolean {
    return this.settings.has('COMPOUNDFLAG') || this.settings.has('COMPOUNDBEGIN');
  }

  /** What becomes of a compound in which three equal letters would meet. */
  get tripleLetters(): 'allowed' | 'forbidden' | 'simplified' {
    if (!this.settings.has('CHECKCOMPOUNDTRIPLE')) return 'allowed';
    return this.settings.has('SIMPLIFIEDTRIPLE') ? 'simplified' : 'forbidden';
  }

  /** Whether Hunspell accepts words that no listing of entries with their affixes would give. */
  get hasUnlistedWords(): boolean {
    const changesInput = ['COMPLEXPREFIXES', 'IGNORE'].some((keyword) => this.settings.has(keyword));
    return this.hasCompoundFlags || this.compoundRules.length > 0 || changesInput;
  }

  /** Whether `flags` hold the one that the file gives this meaning, such as `NEEDAFFIX`. */
  has(flags: readonly string[], keyword: string): boolean {
    const flag = this.settings.get(keyword);
    return flag !== undefined && flags.includes(flag);
  }

  placesOf(flags: readonly string[]): Places {
    const has = (...keywords: string[]): boolean => keywords.some((keyword) => this.has(flags, keyword));
    return {
      begins: has('COMPOUNDFLAG', 'COMPOUNDBEGIN'),
      ends: has('COMPOUNDFLAG', 'COMPOUNDEND', 'COMPOUNDLAST'),
      mayBeInside: has('COMPOUNDPERMITFLAG'),
    };
  }

  /** Thousands of entries have the same flags, and share one array. */
  splitFlags(text = ''): readonly string[] {
    return remember(this.splits, text, () => this.split(text));
  }

  private split(text: string): string[] {
    // The first AF line only says how many follow, so alias N is at index N.
    const flags = this.flagAliases.length > 0 && text ? (this.flagAliases[Number(text)] ?? '') : text;
    const style = this.settings.get('FLAG');
    if (style === 'long') return flags.match(/../g) ?? [];
    return style === 'num' ? flags.split(',').filter(Boolean) : [...flags];
  }

  private addAffix(line: string[], path: string): void {
    const [keyword, flag = '', strip = '', addition = '', condition = '.'] = line;
    const isPrefix = keyword === 'PFX';
    const combines = this.combining.get(keyword + flag);
    if (combines === undefined) {
      this.combining.set(keyword + flag, strip === 'Y');
      return;
    }
    const [add = '', continuation] = addition.split('/');
    const further = remember(this.continuations, continuation, () => this.readContinuation(continuation));
    // Elisions (`l'`) and hyphenated pronouns would multiply the list by a hundred. The record has rules for those.
    if (/['’-]/.test(add) || this.has(further.flags, 'FORBIDDENWORD')) return;
    // The German dictionary has `WandererIn`, which is no word in lower case.
    if (!isPrefix && /\p{Lu}/u.test(add)) return;

    const tested = remember(this.conditions, keyword + condition, () => readCondition(condition, isPrefix));
    if (!tested) {
      throw inputError(
        `${path} has a [ with no ] in the condition of the rule ${quote(line.join(' '))}.`,
        'Close the bracket, as in [aeiou] or [^aeiou].',
      );
    }
    this.sizes.set(flag, this.sizeOf(flag) + 1);
    this.affixes.push({
      isPrefix,
      flag,
      combines,
      strip: orEmpty(strip),
      add: orEmpty(add),
      ...tested,
      ...further,
      shortestWord: orEmpty(strip).length + Number(!this.settings.has('FULLSTRIP')),
      reach: Math.max(tested.reach, orEmpty(strip).length),
    });
  }

  private readContinuation(text: string | undefined): Continuation {
    const flags = this.splitFlags(text);
    return {
      flags,
      ...this.placesOf(flags),
      isBound: this.has(flags, 'ONLYINCOMPOUND'),
      needsAffix: this.has(flags, 'NEEDAFFIX'),
      isCircumfix: this.has(flags, 'CIRCUMFIX'),
    };
  }
}
