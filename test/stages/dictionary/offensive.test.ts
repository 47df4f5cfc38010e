import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../pipeline/language/languages.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { offensiveTest } from '../../../pipeline/language/offensive.ts';
import { languageFromJson, languageToJson } from '../../../pipeline/language/stored.ts';
import { isWord, normalize, splitWords } from '../../../pipeline/language/word.ts';
import { hasOffensiveList } from '../../../pipeline/model/offensive-entries.ts';
import { offensiveForms } from '../../../pipeline/stages/dictionary/offensive.ts';
import { tempDir } from '../../support/files.ts';

const withoutDictionaries = (lang) => ({ ...findLanguage(lang), dictionaries: undefined });

const ESPERANTO = { ...withoutDictionaries('eo'), offensive: { cuss: [], roots: /^$/u, also: 'merdo', innocent: '' } };

async function offensiveAmong(words: string, language, dictionary?) {
  const isOffensive = offensiveTest(language, new Set(await offensiveForms(language, dictionary)));
  return splitWords(words).filter(isOffensive).join(' ');
}

test.each([
  ['en', 'raped groping abos wogs molesters', 'rapped grape pudding priced butters assess same-sex lesbian'],
  [
    'es',
    'tetas pollas violadas bastardas jódete nalguitas estupidísimo violarla superputa',
    'pedazos anillos viola jota follaje homosexual perrita pollito violentamente superficie ana negrita',
  ],
  [
    'fr',
    'violée nichons bites niquées nique niques branles baise-moi foutez-le',
    'violon violent bandes nicher pissenlit pique-nique baise-en-ville garde-fous',
  ],
  [
    'it',
    'stuprata scopando chiavato idiotissimo stracazzo',
    'chiavi scopi travestito violento bastardino cucchiaino chiavetta stratega',
  ],
  ['pt', 'sexos orgias vagabundas bundões bostinha violá-la', 'analistas transe viaduto peito bichinho bolinha'],
  [
    'de',
    'ärsche gevögelt telefonsex vollgepisst straßennutte riesenpenis',
    'vögel sexismus schwanzflosse auspuff pferdeschwanz methoden typenschild',
  ],
])('%s: plurals, participles and derived words offend, whichever entry has them', async (lang, offensive, innocent) => {
  expect(await offensiveAmong(`${offensive} ${innocent}`, findLanguage(lang))).toBe(offensive);
});

test('a listed word offends in each of its spellings', () => {
  const isOffensive = offensiveTest(findLanguage('fr'), new Set(['nœud', 'soeur']));
  expect(['noeud', 'nœud', 'sœur', 'cœur'].map(isOffensive)).toEqual([true, true, true, false]);
});

test.each([
  ['ca', 'putes collonades cabrons pedòfils clamídies', 'computadora collar violí'],
  ['cs', 'zkurvený prdelí hovno pornem', 'smrdí sranda srážka odpornou'],
  ['da', 'røvhuller kællingen lortet gonorréen usexede', 'røver skede seks'],
  ['el', 'γαμημένος μαλάκας πουτάνες', 'γάμος μαλακός βυζαντινός'],
  ['fi', 'vittuun paskainen', 'panna reikä tavara'],
  ['hi', 'मादरचोद कमीने रंडी', 'निगरानी कमी गांधी'],
  ['hu', 'kibaszottul seggfejnek kurvára', 'szarvas szobaszerviz marha basszusok'],
  ['nb', 'knullet drittsekken', 'skitt seks'],
  ['nl', 'klootzakken verkrachting hoeren', 'negeren hoera toverkracht asbak beurt'],
  ['pl', 'skurwysynu spierdalaj zajebiście', 'podsłuchuje odporność pogwałcenie jajko'],
  ['ro', 'curvele pizdă târfo', 'curte muiere violet'],
  ['sv', 'knullade jävligt hororna', 'sporra rövare hård sås sex'],
  ['tr', 'siktirin orospunun götünü', 'götürmek sikke penisilin seksen'],
  ['uk', 'нахуй покидьки шльондра', 'найбільше пізно лайнер гімн'],
])('%s: roots need no dictionary, and spare everyday words', async (lang, offensive, innocent) => {
  expect(await offensiveAmong(`${offensive} ${innocent}`, withoutDictionaries(lang))).toBe(offensive);
});

test("inflections come from the user's dictionary, but for those that are words of their own", async () => {
  const dir = tempDir({
    'eo.aff': 'SET UTF-8\nSFX N Y 2\nSFX N 0 jn .\nSFX N o ero o\nSFX P Y 1\nSFX P 0 j .\n',
    'eo.dic': '3\nmerdo/N\nmerdero/P\nhundo/N\n',
  });
  const dictionary = { kind: 'hunspell', path: join(dir, 'eo.dic'), digest: '' };
  const words = 'merdo merdojn merdero merderoj hundojn';
  expect(await offensiveAmong(words, ESPERANTO, dictionary)).toBe('merdo merdojn');
  expect(await offensiveAmong(words, ESPERANTO)).toBe('merdo');
});

test('a list counts under any of its codes, and only in the letters of the language', () => {
  const hasPublicList = (lang) => hasOffensiveList({ ...findLanguage(lang), offensive: undefined });
  expect('nb nn tl fil fr-CA ar hi uk bg'.split(' ').filter(hasPublicList).join(' ')).toBe('nb nn tl fil fr-CA ar');
  expect('hi uk bg'.split(' ').map(findLanguage).map(hasOffensiveList)).toEqual([true, true, false]);
});

const labelled = LANGUAGES.filter(({ offensive }) => offensive).map(({ code }) => code);

test.each(labelled)('the labels of %s are stored words, and survive being stored', (lang) => {
  const language = findLanguage(lang);
  const { also, innocent, roots } = language.offensive;
  const words = [...splitWords(also), ...splitWords(innocent)];
  expect(words.filter((word) => !isWord(word) || word !== normalize(word, language))).toEqual([]);
  expect(words.filter((word, index) => words.indexOf(word) < index)).toEqual([]);
  expect(normalize(roots.source.replaceAll('\\p{L}', ''), language)).toBe(roots.source.replaceAll('\\p{L}', ''));
  expect(languageFromJson(languageToJson(language)).offensive).toEqual(language.offensive);
});
