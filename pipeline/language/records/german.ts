import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import type { Compounds, Derivation, DerivationRule, ExtraGuesses, Rewrite } from '../word-formation.ts';
import { ENGLISH_PLURALS } from './loans.ts';

/** They join verbs and adjectives freely: `hinausschauen`, `hochbegabt`. */
const PARTICLES = `ab an auf aus bei dabei daher dahin daran darauf davon dazu drauf durch ein empor entgegen entlang
  fest fort frei gegen heim her herab heran herauf heraus herbei herein herum herunter hervor hin hinab hinauf hinaus
  hindurch hinein hinter hinterher hinunter hinzu hoch los mit nach nieder ran raus rein rum runter super tief über um
  un unter voll vor voran voraus vorbei weg weiter wieder zu zurück zusammen nord ost süd west`;

const COMPOUNDS: Compounds = {
  maxParts: 4,
  shortestPart: 4,
  // Oliven-öl
  shortestOwnPart: 2,
  endsInAnyWord: true,
  prefixes: PARTICLES.split(/\s+/),
  // Schmink-tisch, hell-grün
  rootEndings: { first: ['test', 'em'], last: ['em'] },
  // Apfel-baum, Arbeits-platz, Schul-tasche, Sonnen-blume
  links: [
    ['$', ''],
    ['(?<![ens])$|(?<=ion)$', 's'],
    ['e$', ''],
    ['e$', 'en'],
  ],
};

/** The last vowel takes an umlaut, and a final `e` goes: `Hase`, `Häschen`. */
function diminutive(vowel: string, umlaut: string): DerivationRule {
  const from = `(?<![aeiouäöü])${vowel}([^aeiouäöü]+)e?$`;
  return { of: 'noun', from, to: `${umlaut}$1`, endings: ['chen', 'chens', 'lein', 'leins'] };
}

const DERIVATION: Derivation = {
  verbs: 'test$',
  adjectives: 'em$',
  rules: Object.entries({ a: 'ä', o: 'ö', u: 'ü', au: 'äu', i: 'i', ie: 'ie', ei: 'ei' }).map(([vowel, umlaut]) =>
    diminutive(vowel, umlaut),
  ),
};

const EXTRA_GUESSES: ExtraGuesses = {
  list: 'de',
  // Hobbys, Influencern, Influencerin
  nouns: [...ENGLISH_PLURALS, ...['n', 'in', 'innen'].map((ending): Rewrite => ['(?<=..er)$', ending])],
  verbs: [
    // chatten, googeln
    ['ing$', 'en/sagen'],
    ['(?<=[^aeioul])ling$', 'eln/sagen'],
    // gechattet, gestreamt, and the English spelling that is as common: geliked
    ['^(.+[dt])ing$', 'ge$1et/gespielt'],
    ['^(.+[^dt])ing$', 'ge$1t/gespielt'],
    ['^(.+)ing$', 'ge$1ed'],
  ],
};

export const german: Language = {
  code: 'de',
  name: 'German',
  alphabet: `${A_TO_Z}äöüßé`,
  // Dropping the dots makes another word (`schön`, `schon`), so German spells them out.
  accentFolding: { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss', é: 'e' },
  capitalizesNouns: true,
  nameFlags: 'SRm',
  derivation: DERIVATION,
  compounds: COMPOUNDS,
  numeralLookalikes: ['mix'],
  encodings: WESTERN,
  offensive: offensiveLabels('de'),
  extraGuesses: EXTRA_GUESSES,
  dictionaries: ['dictionary-de'],
  starter: '@zxcvbn-ts/language-de',
  google: { code: 'ger', shards: 8 },
};
