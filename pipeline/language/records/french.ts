import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { anyOf, BORROWED, type OffensiveLabels } from '../offensive-labels/labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import { ENGLISH_PLURALS, verbsIn } from './loans.ts';
import { prefixing } from './romance.ts';

/** Model-labelled. */
const OFFENSIVE: OffensiveLabels = {
  cuss: [],
  roots: anyOf`${BORROWED} ^(em|dé)?merd ^encul ^couill ^conn(ard|asse|erie) ^salop(e|es|ards?|eries?|iauds?)$
    ^put(e|es|ain|ains|asse\p{L}*)$ ^porno ^pédophil ^pédérast ^éjacul ^branl(e|er|eu\p{L}+|ettes?)$ ^vagin ^éroti
    ^sodomi ^n[eè]gr(e|o|esse)s?$ ^négr(o|esse|illon) ^enfoir ^chiant ^sexu[ae]l ^pouf+ias ^bougnoul ^partouz
    ^nymphoman ^génita(l|ux) ^testicul ^clitori ^proxén ^incest ^forniq ^fornic ^dépucel ^copul(?!e$|es$|ati[fv])
    ^nazi(?!r) ^pervers ^lubriq ^strip-?teas ^piss(?!enlit|alad) ^godemich
    ^((bais|niqu|suc|viol)(e|ez|ons)|fou(s|t|tez|tons))-([mt]oi|[nv]ous|l[ae]|les|lui|leur|tu|il|on)(-|$)`,
  also: `anal anus baisable baise baiseur bamboula bicot boche bonnasse bordel bouffiasse branle branlée burne bâtard
    capote catin chibre chier chieur chinetoque chiotte chiée chochotte con concubine conne coït crétin cul
    cunnilingus ducon déconnade déconnant engrosser entrejambe entuber excrément fellation fesse fion fiotte foufoune
    foutaise foutoir foutre foutrement foutu garce gode gonzesse gouine herpès imbécile lopette lèche-cul maquerelle
    mongolien morpion niakoué nibard nichon nique niquer néné nénés orgie peloter pine pouffe préservatif pubis puceau
    pucelle pédé pénis pétasse queutard quéquette radasse rital romanichel roubignole roupette schleu scrotum sexe
    sexy sperme sucer suceur suceuse suçon syphilis tafiole tantouze tapin tapiner tapineuse tarlouze teub travelo
    traînée trouduc turlutte téton verge vibromasseur viol viole violer violeur vulve youpin zob zoophile érection`,
  innocent: `bandé bandée bandées bandés bourré bourrée folle fous gerbe gueule meuf pédale ramoner tanche violent
    violents violon violons`,
  endings: { er: 'é' },
};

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
  offensive: OFFENSIVE,
  compounds: prefixing('contre cyber éco géo hyper infra méga néo pré socio sur télé'),
  extraGuesses: { list: 'fr', nouns: ENGLISH_PLURALS, verbs: verbsIn('er/chanter') },
  dictionaries: ['dictionary-fr'],
  starter: '@zxcvbn-ts/language-fr',
  givenNames: 'lastnames.json',
  google: { code: 'fre', shards: 6, bytes: 5e9 },
};
