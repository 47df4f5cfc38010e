import type { Compounds, Derivation, DerivationRule } from '../word-formation.ts';

/** They join verbs and adjectives freely: `hinausschauen`, `hochbegabt`. */
const PARTICLES = `ab an auf aus bei dabei daher dahin daran darauf davon dazu drauf durch ein empor entgegen entlang
  fest fort frei gegen heim her herab heran herauf heraus herbei herein herum herunter hervor hin hinab hinauf hinaus
  hindurch hinein hinter hinterher hinunter hinzu hoch los mit nach nieder ran raus rein rum runter super tief über um
  un unter voll vor voran voraus vorbei weg weiter wieder zu zurück zusammen nord ost süd west`;

export const GERMAN_COMPOUNDS: Compounds = {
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

export const GERMAN_DERIVATION: Derivation = {
  verbs: 'test$',
  adjectives: 'em$',
  rules: Object.entries({ a: 'ä', o: 'ö', u: 'ü', au: 'äu', i: 'i', ie: 'ie', ei: 'ei' }).map(([vowel, umlaut]) =>
    diminutive(vowel, umlaut),
  ),
};
