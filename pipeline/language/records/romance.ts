/** Diminutives, superlatives and attached pronouns, which the dictionaries list for only a few words. */
import { foldAccents, withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import type { Compounds, Derivation, DerivationRule } from '../word-formation.ts';

/** Each of `firsts` followed by each of `seconds`. Both are separated by spaces. */
function each(firsts: string, seconds: string): string[] {
  return firsts.split(' ').flatMap((first) => seconds.split(' ').map((second) => first + second));
}

function suffix(of: DerivationRule['of'], from: string, to: string, endings: string[]): DerivationRule {
  return { of, from, to, endings, accent: 'dropped' };
}

const ONE_PRONOUN = 'me te se nos os le les lo los la las'.split(' ');
const TWO_PRONOUNS = [...each('me te se nos os', 'lo los la las le les'), ...each('se te', 'me nos'), 'sete'];
const MASCULINE = 'o os';
const FEMININE = 'a as';
const BOTH = `${MASCULINE} ${FEMININE}`;

function withPronouns(from: string, extraSyllables: number): DerivationRule[] {
  return [ONE_PRONOUN, TWO_PRONOUNS].map((endings) => ({
    of: 'verb',
    from,
    to: '$&',
    endings,
    extraSyllables,
    accent: 'kept',
  }));
}

export const SPANISH_DERIVATION: Derivation = {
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
    { of: 'adjective', from: '[aelz]$', to: '$&', endings: ['mente'] },
    { of: 'nominal', from: '(ar|or)$', to: '$&', endings: ['mente'] },
    { of: 'verb', from: '[ai]da$', to: '$&', endings: ['mente'] },
    // cantarlo, cantándomelo, cuéntame, díganle, hazlo, cantadme, cantémoslo, vámonos
    ...withPronouns('[aeií]r$', 0),
    ...withPronouns('ndo$', 1),
    ...withPronouns('(?<![ai]d|[aeoí]|st)[ae]n?$|(?<=[aeoíú])[ae]n?$|^[^aeiou]*[aeiouéá][nlz]?$|[óé]n$|[aeií]d$', 0),
    ...withPronouns('(?<![ií]|[aáé]r|[áé]s|áb)[ae]mos$', 1),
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
    { of: 'uninflected', from: '(?<=[aáeé]mo)s$', to: '', endings: ['nos'], accent: 'kept' },
    { of: 'verb', from: '(?<=[ae])d$', to: '', endings: ['os'] },
    { of: 'verb', from: 'id$', to: 'í', endings: ['os'] },
  ],
};

/** Each of these suffixes takes the stress, so a word that ends in one has no other accent. */
export const SPANISH_ENDINGS: Language['sureEndings'] = [
  ...'ción ciones sión siones dad dades osis itis iasis dor dores dora doras ional ionales'.split(' '),
  ...each('ism mient', MASCULINE),
  ...each('ist anci enci logí grafí metrí patí fobi terapi', FEMININE),
  ...each('abl ibl ens', 'e es'),
  ...each('os iv ólog ógraf lógic gráfic métric ístic átic étic ónic génic', BOTH),
].map((ending) => [foldAccents(ending, withoutMarks('áéíóú')), ending]);

const PRONOMI = [...'mi ti si ci vi lo la li le gli ne'.split(' '), ...each('me te se ce ve glie', 'lo la li le ne')];

export const ITALIAN_DERIVATION: Derivation = {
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

const PRONOMES = each('-', 'me te se nos vos lhe lhes');
const OBJETOS = (consonant: string): string[] => each(`-${consonant}`, BOTH);
const FUTURO = '-ei -ás -á -emos -eis -ão -ia -ias -íamos -iam';

/** `amá-lo` and `amá-lo-ei` lose the infinitive's r. */
function beforeObject(from: string, to: string): DerivationRule {
  return {
    of: 'verb',
    from,
    to,
    endings: [...OBJETOS('l'), ...each(OBJETOS('l').join(' '), FUTURO)],
    extraSyllables: 0,
  };
}

export const PORTUGUESE_DERIVATION: Derivation = {
  verbs: '[aeio]ndo$',
  adjectives: '(as|is|zes|tes)$',
  respellings: [
    ['c(?=\\|[ií])', 'qu'],
    ['g(?=\\|[ií])', 'gu'],
    ['ç(?=\\|[ií])', 'c'],
  ],
  rules: [
    // gatinho, pouquinho, cafezinho, pãozinho, jardinzinho
    suffix('nominal', '(?<![ãiu])o$|(?<![cgãõ])e$|(?<=z)$', '', each('inh', MASCULINE)),
    suffix('nominal', '(?<![iu])a$|(?<![cgãõ])e$|(?<=z)$', '', each('inh', FEMININE)),
    suffix('nominal', '(?<=[eéêáóôãlriu]|[ãiu]o|[iu]a)$', '', each('zinh', BOTH)),
    suffix('nominal', 'm$', 'n', each('zinh', BOTH)),
    suffix('nominal', '(?<=[õã]e|[aeéó]i)s$', '', each('zinh', 'os as')),
    // lindíssimo, amabilíssimo, felicíssimo
    suffix('adjective', '(?<!ã)[oe]$|(?<=[ai]l)$', '', each('íssim', BOTH)),
    suffix('adjective', 'vel$', 'bil', each('íssim', BOTH)),
    suffix('verb', '(?<=[ai]d)o$', '', each('inh íssim', BOTH)),
    // dá-me, amando-o, amam-no, amá-lo, amamo-nos, dir-te-ei
    { of: 'verb', from: '[aeioáéêuszrm]$', to: '$&', endings: PRONOMES },
    { of: 'verb', from: '(?<!ã)[aeioáéêu]$', to: '$&', endings: each('-', BOTH) },
    { of: 'verb', from: '(m|ão|õe)$', to: '$&', endings: OBJETOS('n') },
    { of: 'verb', from: '(?<=mo)s$', to: '', endings: ['-nos', ...OBJETOS('l')] },
    { of: 'verb', from: 'r$', to: '$&', endings: each(PRONOMES.join(' '), FUTURO), extraSyllables: 0 },
    { of: 'uninflected', from: '(?<=[ae]mo)s$', to: '', endings: ['-nos', ...OBJETOS('l')] },
    beforeObject('a[rz]$', 'á'),
    beforeObject('e[rz]$', 'ê'),
    beforeObject('(?<![aeou])i[rz]$|(?<=[gq]u)ir$', 'i'),
    beforeObject('(?<=[ao]|[^gq]u)ir$', 'í'),
    beforeObject('[oô]r$', 'ô'),
  ],
};

/** Living prefixes, which join any word: `antisistema`. Shorter ones, such as `re`, would let typos through. */
export function prefixing(own: string): Compounds {
  const learned = 'anti auto bio extra inter intra macro micro mini mono multi nano post pseudo radio semi super ultra';
  return { maxParts: 2, shortestPart: 4, endsInAnyWord: true, prefixes: `${learned} ${own}`.split(' ') };
}
