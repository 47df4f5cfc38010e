import { type AccentFolding, withoutMarks } from './accents.ts';
import { OFFENSIVE_LABELS, type OffensiveLabels } from './offensive-labels.ts';
import { GERMAN_COMPOUNDS, GERMAN_DERIVATION } from './records/german.ts';
import { MORE_LANGUAGES } from './records/more-languages.ts';
import {
  ITALIAN_DERIVATION,
  PORTUGUESE_DERIVATION,
  prefixing,
  SPANISH_DERIVATION,
  SPANISH_ENDINGS,
} from './records/romance.ts';
import { RUSSIAN_COMPOUNDS } from './records/russian.ts';
import { WESTERN } from './scripts.ts';
import type { Writing } from './word.ts';
import type { Compounds, Derivation } from './word-formation.ts';

/** All that the pipeline knows of a language. A trait that is left out switches its rule off. */
export interface Language extends Writing {
  /** A BCP 47 tag. It names the output folder and selects the case rules. */
  code: string;
  name: string;
  /** The lower-case letters of its words. */
  alphabet?: string;
  accentFolding?: AccentFolding;
  /** Letters with a second spelling that is just as right: `{ œ: 'oe' }`. */
  variants?: AccentFolding;
  /** Counts go to the second spelling, unless this says that the dictionary's first one is better: `cœur`. */
  prefersMarkedSpelling?: boolean;
  /** Matches accents that only a sentence gives a word, whose count goes to the word without them: `τηλέφωνό μου`. */
  passingAccents?: string;
  /** The code pages in which its older files were saved, likeliest first. */
  encodings?: readonly string[];
  /** German capitalises every noun, so a capital there does not mark a name. */
  capitalizesNouns?: boolean;
  /** Where nouns have capitals too: the only affix flags that a name has in its dictionary. */
  nameFlags?: string;
  offensive?: OffensiveLabels;
  /** Matches the clitics around a word, whose count goes to what is left: `l'homme` → `homme`. */
  clitics?: RegExp;
  /** What is left of contractions in a list that cuts them at the apostrophe: `haven` of `haven't`. */
  contractions?: readonly string[];
  /** How words are made from others, beyond what the dictionaries list. */
  derivation?: Derivation;
  compounds?: Compounds;
  /** Matches verbs with pronouns attached, too many for `words.json` unless the corpus has them. */
  encliticForms?: RegExp;
  /** Words that read as Roman numerals. */
  numeralLookalikes?: readonly string[];
  /** Endings of regular plurals, each with the singular's ending: `['ies', 'y']`. */
  plurals?: readonly (readonly [plural: string, singular: string])[];
  /** npm packages with a Hunspell dictionary. A word is real if any of them accepts it. */
  dictionaries?: readonly string[];
  /** Regional dictionaries, which only add the headwords that those lack. */
  extraDictionaries?: readonly string[];
  /** The field in which the dictionaries give a headword's spelling before a reform. It stays a right guess. */
  formerSpellings?: string;
  /** An npm package whose `words.txt` holds more answers than the dictionaries know. */
  answerList?: string;
  /** An npm package whose `index.json` holds more words, without their accents. */
  accentlessList?: string;
  /** Endings that tell where such a word has its accent, each with its right spelling: `['cion', 'ción']`. */
  sureEndings?: readonly (readonly [plain: string, accented: string])[];
  /** An npm package of ranked words and of names, from zxcvbn-ts. */
  starter?: string;
  /** That package's file of given names, where it is not `firstnames.json`. */
  givenNames?: string;
  google?: { code: string; shards: number; bytes?: number; lacksOtherShard?: boolean };
  /** Its folder among the subtitle lists, where that is not the language's own code. */
  subtitles?: string;
  wikicorpus?: { file: string; bytes?: number };
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';
/** Vowel points and chanting marks, which everyday writing leaves out. */
const HEBREW_POINTS = Array.from({ length: 0x37 }, (_, i) => String.fromCharCode(0x591 + i)).filter((mark) =>
  /\p{M}/u.test(mark),
);
const english: Language = {
  code: 'en',
  name: 'English',
  alphabet: A_TO_Z,
  accentFolding: {},
  variants: { ...withoutMarks('àáâäçèéêëíîïñóôöûü'), æ: 'ae', œ: 'oe' },
  contractions: 'ai are could did do does had has have is must need should was were wo would'
    .split(' ')
    .map((verb) => `${verb}n`),
  clitics: /'(s|d|ll|re|ve|m)$/,
  numeralLookalikes: ['mix'],
  plurals: [
    ['s', ''],
    ['ses', 's'],
    ['xes', 'x'],
    ['zes', 'z'],
    ['ches', 'ch'],
    ['shes', 'sh'],
    ['oes', 'o'],
    ['ies', 'y'],
    ['ves', 'f'],
    ['ves', 'fe'],
  ],
  encodings: WESTERN,
  offensive: OFFENSIVE_LABELS.en,
  dictionaries: ['dictionary-en', 'dictionary-en-gb'],
  answerList: 'word-list',
  starter: '@zxcvbn-ts/language-en',
  google: { code: 'eng', shards: 24, bytes: 14e9 },
};

const portuguese: Language = {
  code: 'pt',
  name: 'Portuguese',
  alphabet: `${A_TO_Z}áàâãçéêíóôõúü`,
  accentFolding: withoutMarks('áàâãçéêíóôõúü'),
  clitics: /^d'/,
  numeralLookalikes: ['li', 'vi', 'mi'],
  plurals: [
    ['s', ''],
    ['res', 'r'],
    ['zes', 'z'],
    ['ns', 'm'],
    ['ões', 'ão'],
    ['ães', 'ão'],
    ['ais', 'al'],
    ['eis', 'el'],
  ],
  encodings: WESTERN,
  offensive: OFFENSIVE_LABELS.pt,
  derivation: PORTUGUESE_DERIVATION,
  compounds: prefixing('contra des eco geo hiper infra mega neo sobre sub supra tele vice'),
  dictionaries: ['dictionary-pt-pt', 'dictionary-pt'],
  formerSpellings: 'PREAO90',
  starter: '@zxcvbn-ts/language-pt-br',
};

export const LANGUAGES: readonly Language[] = [
  english,
  {
    ...english,
    code: 'en-US',
    name: 'American English',
    dictionaries: ['dictionary-en'],
    google: { code: 'eng-us', shards: 14 },
  },
  {
    ...english,
    code: 'en-GB',
    name: 'British English',
    dictionaries: ['dictionary-en-gb'],
    google: { code: 'eng-gb', shards: 4 },
  },
  {
    code: 'es',
    name: 'Spanish',
    alphabet: `${A_TO_Z}áéíñóúü`,
    // `ñ` is a letter of its own: `año` is not `ano`.
    accentFolding: withoutMarks('áéíóúü'),
    numeralLookalikes: ['di', 'mi', 'vi'],
    plurals: [
      ['s', ''],
      ['es', ''],
      ['ces', 'z'],
      ['ones', 'ón'],
    ],
    encodings: WESTERN,
    offensive: OFFENSIVE_LABELS.es,
    derivation: SPANISH_DERIVATION,
    accentlessList: 'an-array-of-spanish-words',
    sureEndings: SPANISH_ENDINGS,
    compounds: prefixing('contra des eco ex geo hiper infra mega neo pre sobre sub supra tele vice'),
    dictionaries: ['dictionary-es'],
    extraDictionaries: ['dictionary-es-mx', 'dictionary-es-ar', 'dictionary-es-co'],
    starter: '@zxcvbn-ts/language-es-es',
    google: { code: 'spa', shards: 3, bytes: 3.223e9 },
    wikicorpus: { file: 'raw.es.tgz', bytes: 252_926_918 },
  },
  {
    code: 'fr',
    name: 'French',
    alphabet: `${A_TO_Z}àâæçéèêëîïôœùûüÿ`,
    accentFolding: { ...withoutMarks('àâçéèêëîïôùûüÿ'), æ: 'ae', œ: 'oe' },
    variants: { æ: 'ae', œ: 'oe' },
    prefersMarkedSpelling: true,
    // `aujourd'hui`, `quelqu'un` and `presqu'île` begin with none of these, and stay whole.
    clitics: /^(([cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu)')+/,
    numeralLookalikes: ['ci', 'dix', 'mi'],
    plurals: [
      ['s', ''],
      ['ux', 'u'],
      ['aux', 'al'],
    ],
    encodings: WESTERN,
    offensive: OFFENSIVE_LABELS.fr,
    compounds: prefixing('contre cyber éco géo hyper infra méga néo pré socio sur télé'),
    dictionaries: ['dictionary-fr'],
    starter: '@zxcvbn-ts/language-fr',
    givenNames: 'lastnames.json',
    google: { code: 'fre', shards: 6, bytes: 5e9 },
  },
  {
    code: 'it',
    name: 'Italian',
    alphabet: `${A_TO_Z}àèéìíîòóùú`,
    accentFolding: withoutMarks('àèéìíîòóùú'),
    // Any word can lose its vowel before another: `dell'arte`, `quest'anno`, `mezz'ora`.
    clitics: /^(\p{L}+')+/u,
    encliticForms:
      /([aiu]t[aeio]|ndo|[aei]r|iamo|s[aeio])((me|te|se|ce|ve|glie)(l[aeio]|ne)|[mtcv]i|(?<!s[aeio])si|gli|l[aeio]|ne)$/,
    numeralLookalikes: ['ci', 'di', 'li', 'mi', 'vi'],
    encodings: WESTERN,
    offensive: OFFENSIVE_LABELS.it,
    derivation: ITALIAN_DERIVATION,
    compounds: prefixing('contro eco geo iper mega neo pre sotto sovra stra sub tele vice'),
    dictionaries: ['dictionary-it'],
    starter: '@zxcvbn-ts/language-it',
    google: { code: 'ita', shards: 2 },
  },
  portuguese,
  { ...portuguese, code: 'pt-BR', name: 'Brazilian Portuguese', dictionaries: ['dictionary-pt'], subtitles: 'pt_br' },
  { ...portuguese, code: 'pt-PT', name: 'European Portuguese', dictionaries: ['dictionary-pt-pt'] },
  {
    code: 'de',
    name: 'German',
    alphabet: `${A_TO_Z}äöüßé`,
    // Dropping the dots makes another word (`schön`, `schon`), so German spells them out.
    accentFolding: { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', é: 'e' },
    capitalizesNouns: true,
    nameFlags: 'SRm',
    derivation: GERMAN_DERIVATION,
    compounds: GERMAN_COMPOUNDS,
    numeralLookalikes: ['mix'],
    encodings: WESTERN,
    offensive: OFFENSIVE_LABELS.de,
    dictionaries: ['dictionary-de'],
    starter: '@zxcvbn-ts/language-de',
    google: { code: 'ger', shards: 8 },
  },
  {
    code: 'ru',
    name: 'Russian',
    alphabet: 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя',
    // `й` is a letter of its own, while print mostly writes `ё` as `е`.
    accentFolding: { ё: 'е' },
    variants: { ё: 'е' },
    // Dictionaries and primers mark the stress: `доро́га`.
    standIns: { '\u0301': '', '\u0300': '', ѐ: 'е', ѝ: 'и' },
    encodings: ['windows-1251', 'koi8-r'],
    offensive: OFFENSIVE_LABELS.ru,
    compounds: RUSSIAN_COMPOUNDS,
    dictionaries: ['dictionary-ru'],
    google: { code: 'rus', shards: 2, bytes: 2.3e9 },
  },
  {
    code: 'he',
    name: 'Hebrew',
    alphabet: 'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
    accentFolding: {},
    standIns: { ...Object.fromEntries(HEBREW_POINTS.map((point) => [point, ''])), '׳': "'" },
    encodings: ['windows-1255'],
    google: { code: 'heb', shards: 1, lacksOtherShard: true },
  },
  ...MORE_LANGUAGES,
];
