import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import { ENGLISH_PLURALS } from './loans.ts';

export const english: Language = {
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
  offensive: offensiveLabels('en'),
  extraGuesses: {
    list: 'en',
    nouns: ENGLISH_PLURALS,
    verbs: [['ing$', 'ed']],
  },
  dictionaries: ['dictionary-en', 'dictionary-en-gb'],
  answerList: 'word-list',
  starter: '@zxcvbn-ts/language-en',
  google: { code: 'eng', shards: 24, bytes: 14e9 },
};

export const americanEnglish: Language = {
  ...english,
  code: 'en-US',
  name: 'American English',
  dictionaries: ['dictionary-en'],
  google: { code: 'eng-us', shards: 14 },
};

export const britishEnglish: Language = {
  ...english,
  code: 'en-GB',
  name: 'British English',
  dictionaries: ['dictionary-en-gb'],
  google: { code: 'eng-gb', shards: 4 },
};
