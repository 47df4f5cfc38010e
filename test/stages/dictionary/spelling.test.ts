import { expect, test } from 'vitest';
import { ANY_WORD, WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { offensiveTest } from '../../../pipeline/language/offensive.ts';
import { Inflector } from '../../../pipeline/stages/dictionary/hunspell/affixes.ts';
import { listDictionaries } from '../../../pipeline/stages/dictionary/listing/dictionary-graphs.ts';
import { offensiveForms } from '../../../pipeline/stages/dictionary/offensive.ts';
import { Speller } from '../../../pipeline/stages/dictionary/speller.ts';

test('affixes strip, combine, continue and respect their flags', () => {
  const inflector = new Inflector({
    aff: `FLAG long\nNEEDAFFIX na\nONLYINCOMPOUND oc\nPFX un Y 1\nPFX un 0 un .\nSFX pl Y 2\nSFX pl y ies [^aeiou]y\nSFX pl 0 s [^y]
      SFX er N 1\nSFX er 0 er/pl .\nSFX cl Y 1\nSFX cl 0 's .`,
    dic: '4\ntidy/unplcl\nwalk/er po:verb\nscissor/napl\nfixed/oc\n',
  });
  expect([...inflector.entries()].flatMap((entry) => inflector.formsOf(entry)).join(' ')).toBe(
    'tidy tidies untidy untidies walk walker walkers scissors',
  );
});

test.each(['es', 'fr', 'de'])('Hunspell accepts 999 in 1,000 of the forms that are listed for %s', async (lang) => {
  const language = {
    ...findLanguage(lang),
    derivation: undefined,
    extraDictionaries: undefined,
    accentlessList: undefined,
  };
  const speller = await Speller.load(language, { kind: 'installed' });
  const { words } = await listDictionaries(language, { kind: 'installed' }, {});
  const sample = new WordGraph(words).matching(ANY_WORD).filter((word, i) => i % 50 === 0 && /^\p{Ll}+$/u.test(word));
  expect(sample.length).toBeGreaterThan(5000);
  expect(sample.filter((word) => speller.check(word) === 'not-in-dictionary').length).toBeLessThan(
    sample.length / 1000,
  );
});

test.each([
  [
    'en',
    'bitches fucked whores shitting tits dumb-ass',
    'scunthorpe classic assassin cocktail butter spices therapist shiitake grape',
  ],
  ['es', 'putas jodiendo follamos cabrones', 'computadora disputa martillo anillos cálculo pollo'],
  ['fr', 'salopes enculés chiant baisait', 'salopette député calcul cul-de-sac branlant'],
  ['it', 'cazzi stronze scopavi', 'cazzuola stronzio scopo piscina pesce'],
  ['pt', 'fodido putas caralhos', 'computador cerveja comer pica-pau'],
  ['de', 'arschlöcher gefickt beschissen', 'barsch marsch sandwichs sextant schlampig'],
  ['ru', 'шлюхами трахаться блядь', 'страховка рубля трахея требовать употреблять херувим'],
])('%s: inflections offend, and containing a word does not', async (lang, offensive, innocent) => {
  const language = findLanguage(lang);
  const isOffensive = offensiveTest(language, new Set(await offensiveForms(language)));
  expect(`${offensive} ${innocent}`.split(' ').filter(isOffensive).join(' ')).toBe(offensive);
});
