import { foldAccents, withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import type { AccentClues, Derivation, DerivationRule, Rewrite, Stress } from '../word-formation.ts';
import { ENGLISH_PLURALS, verbsIn } from './loans.ts';
import { BOTH, each, FEMININE, MASCULINE, prefixing, suffix } from './romance.ts';

const ONE_PRONOUN = 'me te se nos os le les lo los la las'.split(' ');
const TWO_PRONOUNS = [...each('me te se nos os', 'lo los la las le les'), ...each('se te', 'me nos'), 'sete'];

/** `-mos` loses its `s` before the others: `digámoselo`, `vámonos`. */
const AFTER_MOS = /^(?!se|nos|os)/;

function withPronouns(of: DerivationRule['of'], from: string, extraSyllables = 0, allowed = /./): DerivationRule[] {
  return [ONE_PRONOUN, TWO_PRONOUNS].map((pronouns) => ({
    of,
    from,
    to: '$&',
    endings: pronouns.filter((pronoun) => allowed.test(pronoun)),
    extraSyllables,
    accent: 'kept',
  }));
}

/** The dictionaries lack the short imperatives of most compound verbs, so they are made from the infinitive. */
function shortImperative(from: string, plain: string, stressed: string): DerivationRule[] {
  return [
    { of: 'verb', from, to: plain, endings: ONE_PRONOUN },
    { of: 'verb', from, to: stressed, endings: TWO_PRONOUNS },
  ];
}

const DERIVATION: Derivation = {
  verbs: '[aáeé]ndo',
  adjectives: '(as|[lz]es|ces|tes)$',
  respellings: [
    ['c(?=\\|[eií])', 'qu'],
    ['(?<=[aeoinrl])gu(?=\\|[eií])', 'gü'],
    ['g(?=\\|[eií])', 'gu'],
    ['z(?=\\|[eií])', 'c'],
    ['i(?=\\|[ií])', ''],
  ],
  rules: [
    // gatito, poquito, arbolito, cochecito, ratoncito, florecita, viejecito
    suffix('nominal', 'o$', '', each('it ill', MASCULINE)),
    suffix('nominal', 'a$', '', each('it ill', FEMININE)),
    suffix('nominal', '(?<=[ljz])$|(?<=t|ch)e$', '', each('it', BOTH)),
    suffix('nominal', '(?<=[eénráí])$', '', each('cit cill', BOTH)),
    suffix(
      'nominal',
      '(?<=^[^aeiou]*[iu]?[aeiou][lnrdzy])$|(?<=^[^aeiou]*[iu]e[^aeiou]+)[oa]$',
      '',
      each('ecit ecill', BOTH),
    ),
    suffix('verb', '(?<=[ai]d)o$', '', each('it ísim', BOTH)),
    // The dictionaries give no plural to a noun in a stressed a: sofás.
    { of: 'uninflected', from: '(?<!ll|c)á$', to: '$&', endings: ['s'] },
    // golazo, grandote, casona
    suffix('nominal', '(?<![aeiou])[oae]$|(?<=[lnr])$', '', [
      ...each('az', BOTH),
      ...each('ot', 'e es a as'),
      'ones',
      'ona',
      'onas',
    ]),
    // altísimo, facilísimo, amabilísimo, tranquilamente
    suffix('adjective', '(?<!bl)[oe]$|(?<=[lz])$', '', each('ísim', BOTH)),
    suffix('nominal', '(?<=[aií])ble$', 'bil', each('ísim', BOTH)),
    // jovencísimo, mayorcísimo
    suffix('nominal', '(?<=[eó]n|or)$', '', each('císim', BOTH)),
    { of: 'adjective', from: '[aelz]$', to: '$&', endings: ['mente'] },
    { of: 'nominal', from: '(ar|or)$', to: '$&', endings: ['mente'] },
    { of: 'verb', from: '[ai]da$', to: '$&', endings: ['mente'] },
    // cantarlo, cantándomelo, cuéntame, díganle, hazlo, cantadme, cantémoslo, vámonos
    ...withPronouns('verb', '[aeií]r$'),
    ...withPronouns('verb', 'ndo$', 1),
    ...withPronouns('verb', '[ae]n?$|^[^aeiou]*[aeiouéá][nlz]?$|[óé]n$|[aeií]d$'),
    ...withPronouns('verb', '(?<![ií]|[aáé]r|[áé]s|áb)[ae]mos$', 1, AFTER_MOS),
    ...withPronouns('verb', 'eamos$', 2, AFTER_MOS),
    // mantenlo, propónmelo, prevente, salte, deshazlo
    ...shortImperative('(?<=t)ener$|(?<=v)enir$', 'en', 'én'),
    ...shortImperative('(?<=p)oner$', 'on', 'ón'),
    ...shortImperative('(?<=s)alir$', 'al', 'ál'),
    ...shortImperative('(?<=[hf])acer$', 'az', 'áz'),
    { of: 'verb', from: '(?<=[aáeé]mo)s$', to: '', endings: ['nos'], extraSyllables: 1, accent: 'kept' },
    {
      of: 'verb',
      from: '(?<=[aáeé]mo)s$',
      to: '',
      endings: each('nos se', 'lo los la las'),
      extraSyllables: 1,
      accent: 'kept',
    },
    // The most irregular verbs have an entry for each form.
    ...withPronouns('uninflected', '^(d(a|ad|ando|ar|é|en|i)|ir|yendo)$'),
    ...withPronouns('uninflected', '^demos$', 0, AFTER_MOS),
    { of: 'uninflected', from: '(?<=^d[eé]mo)s$', to: '', endings: each('nos se', 'lo los la las'), accent: 'kept' },
    { of: 'uninflected', from: '(?<=[aáeé]mo)s$', to: '', endings: ['nos'], accent: 'kept' },
    { of: 'verb', from: '(?<=[ae])d$', to: '', endings: ['os'] },
    { of: 'verb', from: 'id$', to: 'í', endings: ['os'] },
  ],
};

/** Each of these suffixes takes the stress, so a word that ends in one has no other accent. */
const SURE_ENDINGS: Language['sureEndings'] = [
  ...'ción ciones sión siones dad dades osis itis iasis dor dores dora doras ional ionales'.split(' '),
  ...each('ism mient', MASCULINE),
  ...each('ist anci enci logí grafí metrí patí fobi terapi', FEMININE),
  ...each('abl ibl ens', 'e es'),
  ...each('os iv ólog ógraf lógic gráfic métric ístic átic étic ónic génic', BOTH),
].map((ending) => [foldAccents(ending, withoutMarks('áéíóú')), ending]);

/** Model-labelled, from the dictionaries' short headwords. */
const ABBREVIATIONS = `abc admón adv afmo apdo aprox art atte atto avd avda ayto bibl blv caj cent cfr cgo cit coord cta
  cte ctvo cént cód dcho depto der diag dicc dir dpto dto dupdo edit entlo etc fca fig fol fra geogr
  geom gob gral gta hab hno ibíd imp impr impto incl ing inst izq izqdo jhs ldo lic loc ltdo mtro máx
  mín nro núm pat pbro pdta pdte plza pol ppal pral prof prov pról pta pts pza pág rdo reg rel rep rev
  rte rvd rvdo sdad sig soc sr srta sto tel teléf tfno tpo trad tít univ vol vto xto`;

const STRESS: Stress = {
  nextToLast: '[aeiouns]$',
  writtenFrom: 3,
  marks: { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'ú' },
  // oírlo
  hiatus: '[aeo]h?[íú]|[íú][aeo]',
};

const ACCENT_CLUES: AccentClues = {
  // lingüista, egoísmo
  unsure: 'gu[ei]|[aeou]i(?:s[mt]|bl|t|v)',
  plurals: [
    ['[aeiouáéíóúü]$', '$&s'],
    // An added syllable takes the accent off the last one: tifón, tifones.
    ...Object.entries(STRESS.marks).map(([plain, marked]): Rewrite => [`${marked}(.)$`, `${plain}$1es`]),
    ['$', 'es'],
  ],
};

export const spanish: Language = {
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
  offensive: offensiveLabels('es'),
  derivation: DERIVATION,
  stress: STRESS,
  accentlessList: 'an-array-of-spanish-words',
  sureEndings: SURE_ENDINGS,
  accentClues: ACCENT_CLUES,
  compounds: prefixing('contra des eco ex geo hiper infra mega neo pre sobre sub supra tele vice'),
  abbreviations: ABBREVIATIONS,
  extraGuesses: {
    list: 'es',
    // blogs, but also routeres
    nouns: [...ENGLISH_PLURALS, ['(?<=[lrnd])$', 'es']],
    verbs: verbsIn('ear/bromear'),
  },
  dictionaries: ['dictionary-es'],
  extraDictionaries: ['dictionary-es-mx', 'dictionary-es-ar', 'dictionary-es-co'],
  starter: '@zxcvbn-ts/language-es-es',
  google: { code: 'spa', shards: 3, bytes: 3.223e9 },
  wikicorpus: { file: 'raw.es.tgz', bytes: 252_926_918 },
};
