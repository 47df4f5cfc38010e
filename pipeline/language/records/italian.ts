import { withoutMarks } from '../accents.ts';
import type { Language } from '../languages.ts';
import { anyOf, BORROWED, type OffensiveLabels } from '../offensive-labels/labels.ts';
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

/** Model-labelled. */
const OFFENSIVE: OffensiveLabels = {
  cuss: ['cuss/it'],
  roots: anyOf`${BORROWED} ^(in|s)?cazz(?!uol|ott) merd[aeio] ^(rin|rompi|s)?coglion ^stronz(?!io) ^puttan ^sputtan
    fancul ^incul(?!c|t) ^(s|stra)?fott ^porno ^pedofil ^eiacul ^vagin ^eroti[cs] ^sodom ^minchi ^froc[ei]
    ^pisci(?!n|c|f|v|form) ^sessual ^stupr ^cul(ett|on|att|acci) ^tett(on[ae]|in[ae])$ ^troi(ett|on|ai[oa]|at)
    ^mignott ^sperma(?!cet) ^rottincul ^strafig ^arrap ^sborr ^pompin ^spogliarell ^ninfoman ^afrodisi ^testicol
    ^clitorid ^pervert ^incest ^fornic ^nazis ^capezzol ^lussuri ^zoccol[ae]$ ^concubin ^svergin
    ^violent(ar[eltm]|at[aeio]|ò) ^ca[gc]at`,
  also: `amplesso ano bagascia bastardo culo erezione escremento figata fighi gonorrea herpes magnaccia mongoloide
    orgia pene perversione preservativo profilattico ricchione scroto sega sesso sexy sgualdrina sifilide sperma
    succhiotto terrone tetta troia vibratore vulva zingaro`,
  innocent: `bagnarsi balle battere battone biga bighe cachi cadavere cazzotti cazzotto cessa cessi chiavi cozza
    cuccano cuccato cucco falli fallo fava finocchio impiccati infame ingoio madonna maiale maiali mannaggia menano
    menare menata menate menati menato mocciosa mocciose mocciosi moccioso mona monta montare palle patacca pesce
    pisello pompa pula quaglia regina sbattere sbattersi schiappa schiappe scopa scope scopi scopo secchiona secchione
    secchioni spagnola suina suine tega tirare tromba trombe uccella vacca vanga vangare`,
  endings: { are: 'ato ata ando atore' },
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
  encodings: WESTERN,
  offensive: OFFENSIVE,
  derivation: DERIVATION,
  compounds: prefixing('contro eco geo iper mega neo pre sotto sovra stra sub tele vice'),
  extraGuesses: { list: 'it', nouns: ENGLISH_PLURALS, verbs: verbsIn('are/parlare') },
  dictionaries: ['dictionary-it'],
  starter: '@zxcvbn-ts/language-it',
  google: { code: 'ita', shards: 2 },
};
