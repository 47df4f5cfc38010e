import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { offensiveLabels } from '../offensive-labels.ts';
import { A_TO_Z, WESTERN } from '../scripts.ts';
import type { Derivation, DerivationRule } from '../word-formation.ts';
import { ENGLISH_PLURALS, verbsIn } from './loans.ts';
import { BOTH, each, FEMININE, MASCULINE, prefixing, suffix } from './romance.ts';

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

const DERIVATION: Derivation = {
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

export const portuguese: Language = {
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
  offensive: offensiveLabels('pt'),
  derivation: DERIVATION,
  compounds: prefixing('contra des eco geo hiper infra mega neo sobre sub supra tele vice'),
  extraGuesses: {
    list: 'pt',
    nouns: [...ENGLISH_PLURALS, ['(?<=r)$', 'es'], ['m$', 'ns']],
    verbs: verbsIn('ar/ficar'),
  },
  dictionaries: ['dictionary-pt-pt', 'dictionary-pt'],
  formerSpellings: 'PREAO90',
  starter: '@zxcvbn-ts/language-pt-br',
};

export const brazilianPortuguese: Language = {
  ...portuguese,
  code: 'pt-BR',
  name: 'Brazilian Portuguese',
  dictionaries: ['dictionary-pt'],
  subtitles: 'pt_br',
};

export const europeanPortuguese: Language = {
  ...portuguese,
  code: 'pt-PT',
  name: 'European Portuguese',
  dictionaries: ['dictionary-pt-pt'],
};
