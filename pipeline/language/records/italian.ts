import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import type { Derivation } from '../word-formation.ts';
import { ENGLISH_PLURALS, verbsIn } from './loans.ts';
import { each, prefixing, suffix } from './romance.ts';

const PRONOMI = [...'mi ti si ci vi lo la li le gli ne'.split(' '), ...each('me te se ce ve glie', 'lo la li le ne')];

const DERIVATION: Derivation = {
  verbs: '[ae]ndo$',
  adjectives: '[ie]$',
  respellings: [
    ['(?<=[cg])(?=\\|[ei])', 'h'],
    ['(?<=[cg])i(?=\\|[ei])|i(?=\\|i)', ''],
  ],
  rules: [
    // gattino, casetta, alberello, librone, tempaccio, bastoncino
    suffix('nominal', '(?<![cg])[oe]$|(?<=[cg])o$', '', each('in ett ell', 'o i')),
    suffix('nominal', '(?<![cg])[ae]$|(?<=[cg])a$', '', each('in ett ell', 'a e')),
    suffix('nominal', '[oa]$', '', ['one', 'oni', 'accio', 'acci', 'accia', 'acce']),
    suffix('nominal', '(?<=on)[ea]$', '', each('cin', 'o i a e')),
    // The dictionary files many nouns under a verb that has their form: libro, librino.
    { of: 'verb', from: '(?<![cgi])o$', to: '', endings: each('in ett', 'o i a e'), extraSyllables: -1 },
    // The plural has the right consonant: ricchissimo, but simpaticissimo.
    { of: 'adjective', from: 'i$', to: '', endings: each('issim', 'o i a e') },
    // portarglielo, portandolo, portami, portatelo, portiamoci
    { of: 'verb', from: '(?<=[aei]r)e$|(?<=[ou]r)re$', to: '', endings: PRONOMI, extraSyllables: 0 },
    { of: 'verb', from: '(ndo|[aei]te|iamo)$', to: '$&', endings: PRONOMI, extraSyllables: 0 },
    { of: 'verb', from: '[ai]$', to: '$&', endings: PRONOMI, extraSyllables: -1 },
  ],
};

export const italian: Language = {
  code: 'it',
  name: 'Italian',
  alphabet: `${A_TO_Z}àèéìíîòóùú`,
  accentFolding: withoutMarks('àèéìíîòóùú'),
  // Any word can lose its vowel before another: `dell'arte`, `quest'anno`, `mezz'ora`.
  clitics: /^(\p{L}+')+/u,
  encliticForms:
    /([aiu]t[aeio]|ndo|[aei]r|iamo|s[aeio])((me|te|se|ce|ve|glie)(l[aeio]|ne)|[mtcv]i|(?<!s[aeio])si|gli|l[aeio]|ne)$/,
  numeralLookalikes: ['ci', 'di', 'li', 'mi', 'vi'],
  // The dictionary inflects these into Roman numerals.
  abbreviations: 'c d i l m v x',
  encodings: WESTERN,
  offensive: offensiveLabels('it'),
  derivation: DERIVATION,
  compounds: prefixing('contro eco geo iper mega neo pre sotto sovra stra sub tele vice'),
  extraGuesses: { list: 'it', nouns: ENGLISH_PLURALS, verbs: verbsIn('are/parlare') },
  dictionaries: ['dictionary-it'],
  starter: '@zxcvbn-ts/language-it',
  google: { code: 'ita', shards: 2 },
};
