import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import { ENGLISH_PLURALS, verbsIn } from './loans.ts';
import { prefixing } from './romance.ts';

export const french: Language = {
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
  offensive: offensiveLabels('fr'),
  compounds: prefixing('contre cyber éco géo hyper infra méga néo pré socio sur télé'),
  extraGuesses: { list: 'fr', nouns: ENGLISH_PLURALS, verbs: verbsIn('er/chanter') },
  dictionaries: ['dictionary-fr'],
  starter: '@zxcvbn-ts/language-fr',
  givenNames: 'lastnames.json',
  google: { code: 'fre', shards: 6, bytes: 5e9 },
};
