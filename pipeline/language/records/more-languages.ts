/**
 * The languages with few rules. Their dictionaries would make every install far larger, so the user installs the one
 * that is needed.
 */
import { withoutMarks } from '../accents.ts';
import { ALPHABETS } from '../alphabets.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { WESTERN } from '../scripts.ts';

interface Traits extends Omit<Language, 'code' | 'name' | 'alphabet'> {
  /** Letters that CLDR leaves out of the alphabet, and that everyday words have: Polish `taxi`. */
  loanLetters?: string;
  /** Letters with a mark that players hold to be the same as the plain ones. All others stay as they are. */
  accented?: string;
}

function record(code: string, name: string, { loanLetters = '', accented = '', ...traits }: Traits): Language {
  const letters = new Set(`${ALPHABETS[code]?.[0]}${loanLetters}${accented}`);
  return {
    code,
    name,
    alphabet: [...letters].filter((letter) => traits.standIns?.[letter] === undefined).join(''),
    offensive: offensiveLabels(code === 'nn' ? 'nb' : code),
    extraGuesses: {},
    dictionaries: [`dictionary-${code}`],
    ...traits,
    accentFolding: { ...withoutMarks(accented), ...traits.accentFolding },
  };
}

const ignoring = (characters: string): Record<string, string> =>
  Object.fromEntries([...characters].map((character) => [character, '']));

/** The non-joiner and the joiner only shape the letters beside them, and many writers leave them out. */
const SHAPING = ignoring('\u200c\u200d');
/** Dictionaries and encyclopedias mark the stress. */
const STRESS = ignoring('\u0301');
/** Short vowels, which only poems and primers write, and the stroke that stretches a word. */
const ARABIC_MARKS = ignoring('\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670\u0640');

/** Vowel points and chanting marks, which everyday writing leaves out. */
const HEBREW_POINTS = Array.from({ length: 0x37 }, (_, i) => String.fromCharCode(0x591 + i)).filter((mark) =>
  /\p{M}/u.test(mark),
);

const CENTRAL = ['windows-1250', 'iso-8859-2'];
const BALTIC = ['windows-1257'];
const CYRILLIC = ['windows-1251'];

/** Their dictionaries flag the words that may be joined. */
const COMPOUNDS = { maxParts: 4, shortestPart: 4 };

const NORWEGIAN: Traits = {
  // These dictionaries ask for four letters in every part.
  compounds: { ...COMPOUNDS, shortestPart: 5 },
  accented: 'àéèêóòôü',
  numeralLookalikes: ['di', 'li', 'liv', 'mi', 'vi'],
  encodings: WESTERN,
};

export const MORE_LANGUAGES: readonly Language[] = [
  {
    code: 'he',
    name: 'Hebrew',
    alphabet: 'אבגדהוזחטיךכלםמןנסעףפץצקרשת',
    accentFolding: {},
    standIns: { ...Object.fromEntries(HEBREW_POINTS.map((point) => [point, ''])), '׳': "'" },
    encodings: ['windows-1255'],
    google: { code: 'heb', shards: 1, lacksOtherShard: true },
  },
  record('ar', 'Arabic', {
    standIns: { ...SHAPING, ...ARABIC_MARKS },
    accented: 'أإآ',
    encodings: ['windows-1256'],
    dictionaries: undefined,
  }),
  record('bg', 'Bulgarian', { standIns: STRESS, accented: 'ѝ', encodings: CYRILLIC }),
  record('ca', 'Catalan', {
    standIns: { ŀ: 'l·', Ŀ: 'L·', '‧': '·', '∙': '·' },
    loanLetters: '·',
    // `ç` has a key and a tile of its own: `caça` is not `caca`.
    accented: 'àéèíïóòúü',
    clitics: /^[dlmnst]'|'(hi|ho|ls?|m|ns?|s|t)$/,
    numeralLookalikes: ['li', 'mi', 'vi'],
    plurals: [
      ['s', ''],
      ['es', 'a'],
      ['ques', 'ca'],
      ['gues', 'ga'],
      ['ces', 'ça'],
      ['ons', 'ó'],
    ],
    encodings: WESTERN,
  }),
  // Czechs, Slovaks, Poles and their neighbours all drop their marks on a foreign keyboard, and are understood.
  record('cs', 'Czech', { accented: 'áčďéěíňóřšťúůýž', numeralLookalikes: ['div', 'mi', 'mix'], encodings: CENTRAL }),
  record('da', 'Danish', {
    compounds: COMPOUNDS,
    accented: 'éü',
    numeralLookalikes: ['liv', 'mix', 'vi'],
    encodings: WESTERN,
  }),
  record('el', 'Greek', {
    // Older keyboards gave the micro sign for `μ`.
    standIns: { µ: 'μ' },
    accented: 'άέήίϊΐόύϋΰώ',
    // In capitals, as on a tile, the two sigmas are one.
    accentFolding: { ς: 'σ' },
    // A word takes a second accent before a pronoun.
    passingAccents: '(?<=[άέήίΐόύΰώ]\\p{L}*)[άέήίόύώ]',
    clitics: /^\p{L}{1,3}'(?=\p{L})/u,
    encodings: ['windows-1253', 'iso-8859-7'],
  }),
  record('eo', 'Esperanto', {
    accentFolding: { ĉ: 'cx', ĝ: 'gx', ĥ: 'hx', ĵ: 'jx', ŝ: 'sx', ŭ: 'ux' },
    loanLetters: 'x',
    numeralLookalikes: ['ci', 'li', 'mi', 'vi'],
  }),
  record('et', 'Estonian', {
    compounds: COMPOUNDS,
    accented: 'šž',
    numeralLookalikes: ['vii'],
    encodings: BALTIC,
  }),
  record('eu', 'Basque', { accented: 'ü', encodings: WESTERN }),
  record('fa', 'Persian', {
    // An Arabic keyboard has its own `ي` and `ك`.
    standIns: { ...SHAPING, ...ARABIC_MARKS, ي: 'ی', ى: 'ی', ك: 'ک' },
    accented: 'آأ',
    encodings: ['windows-1256'],
  }),
  record('fi', 'Finnish', { accented: 'šžé', encodings: WESTERN, dictionaries: undefined }),
  record('gl', 'Galician', { accented: 'áéíïóúü', numeralLookalikes: ['di', 'li', 'vi'], encodings: WESTERN }),
  record('hi', 'Hindi', { standIns: SHAPING, dictionaries: undefined }),
  record('hr', 'Croatian', {
    accented: 'čćšž',
    accentFolding: { đ: 'dj' },
    numeralLookalikes: ['div', 'li', 'mi', 'vi'],
    encodings: CENTRAL,
  }),
  record('hu', 'Hungarian', {
    loanLetters: 'qwx',
    compounds: { ...COMPOUNDS, maxParts: 3 },
    // A long vowel folds to its short one, and `ö` and `ü` are vowels of their own.
    accented: 'áéíóú',
    accentFolding: { ő: 'ö', ű: 'ü' },
    numeralLookalikes: ['mi'],
    encodings: CENTRAL,
  }),
  // Armenian puts its marks for a question or a cry inside the word.
  record('hy', 'Armenian', { standIns: ignoring('՛՜՞'), loanLetters: 'և' }),
  record('is', 'Icelandic', { encodings: WESTERN }),
  record('lt', 'Lithuanian', { accented: 'ąčęėįšųūž', encodings: BALTIC }),
  record('lv', 'Latvian', { accented: 'āčēģīķļņšūž', encodings: BALTIC }),
  record('mk', 'Macedonian', { accented: 'ѐѝ', encodings: CYRILLIC }),
  record('nb', 'Norwegian Bokmål', NORWEGIAN),
  record('nl', 'Dutch', {
    compounds: COMPOUNDS,
    standIns: { ĳ: 'ij', Ĳ: 'IJ', ...STRESS },
    accented: 'áàâäçéèêëíîïñóôöúûü',
    // These only stress a word, while `één` is a word of its own.
    passingAccents: 'áá|óó|úú|éé(?!n)',
    numeralLookalikes: ['mix'],
    plurals: [
      ['s', ''],
      ['en', ''],
      ['heden', 'heid'],
    ],
    encodings: WESTERN,
  }),
  record('nn', 'Norwegian Nynorsk', NORWEGIAN),
  record('pl', 'Polish', {
    loanLetters: 'qvx',
    accented: 'ąćęńóśźż',
    accentFolding: { ł: 'l' },
    numeralLookalikes: ['ci', 'mi'],
    encodings: CENTRAL,
  }),
  record('ro', 'Romanian', {
    // The code pages had only the cedilla, and much text still has it for the comma below.
    standIns: { ş: 'ș', Ş: 'Ș', ţ: 'ț', Ţ: 'Ț' },
    accented: 'ăâîșț',
    numeralLookalikes: ['ci', 'li', 'mi', 'mii', 'vi', 'vii'],
    encodings: CENTRAL,
  }),
  record('sk', 'Slovak', { accented: 'áäčďéíĺľňóôŕšťúýž', numeralLookalikes: ['div', 'mi'], encodings: CENTRAL }),
  record('sl', 'Slovenian', { accented: 'čšž', numeralLookalikes: ['mi', 'vi'], encodings: CENTRAL }),
  record('sr', 'Serbian', { standIns: STRESS, encodings: CYRILLIC }),
  // `å`, `ä` and `ö` are letters of their own: `kål` is not `kal`.
  record('sv', 'Swedish', {
    compounds: COMPOUNDS,
    accented: 'àéèü',
    numeralLookalikes: ['liv', 'mix', 'vi'],
    encodings: WESTERN,
  }),
  record('tr', 'Turkish', {
    // Only the circumflex is an accent: `sınır` is not `sinir`.
    accented: 'âîû',
    // An apostrophe parts a name from its endings: `Ankara'da`.
    clitics: /'\p{L}+$/u,
    numeralLookalikes: ['mi'],
    encodings: ['windows-1254'],
  }),
  record('uk', 'Ukrainian', {
    standIns: { ʼ: "'", ...STRESS },
    // Many keyboards lack `ґ`, while `й` and `ї` are letters of their own.
    accentFolding: { ґ: 'г' },
    encodings: CYRILLIC,
  }),
];
