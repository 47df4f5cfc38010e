import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkGuess } from '../../../pipeline/games/index.ts';
import { GraphBuilder } from '../../../pipeline/graph/graph-builder.ts';
import { foldingTo } from '../../../pipeline/graph/patterns.ts';
import { ANY_WORD, WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { readPack } from '../../../pipeline/index.ts';
import { findLanguage } from '../../../pipeline/language/lookup.ts';
import { Inflector } from '../../../pipeline/stages/dictionary/hunspell/affixes.ts';
import { exceedsBudget, listWithinBudget } from '../../../pipeline/stages/dictionary/hunspell/budget.ts';
import { listDictionaries } from '../../../pipeline/stages/dictionary/listing/dictionary-graphs.ts';
import { Speller } from '../../../pipeline/stages/dictionary/speller.ts';
import { succeed, trigraphs } from '../../support/cli.ts';
import { query, tempDir } from '../../support/files.ts';

async function list(lang, aff, entries) {
  const dir = tempDir({ 'own.aff': `SET UTF-8\n${aff}`, 'own.dic': `9\n${entries.replaceAll(' ', '\n')}\n` });
  const dictionary = { kind: 'hunspell', path: join(dir, 'own.dic') };
  return new WordGraph((await listDictionaries(findLanguage(lang), dictionary, {})).words);
}

const DUTCH_PLURAL = 'SFX P Y 2\nSFX P 0 en ĳ\nSFX P 0 s [^ĳ]\n';
const STRIPPING = 'SFX I Y 1\nSFX I errar ierro errar\n';

test.each([
  ['OCONV', 'id', `OCONV 1\nOCONV ĳ ij\n${DUTCH_PLURAL}`, 'bakkerĳ/P vĳver/P', 'bakkerij bakkerijen vijver vijvers'],
  ['ICONV alone', 'id', `ICONV 1\nICONV ij ĳ\n${DUTCH_PLURAL}`, 'bakkerĳ/P', 'bakkerij bakkerijen'],
  ['a rule that would strip a whole word', 'id', STRIPPING, 'cerrar/I errar/I', 'cerrar cierro errar'],
  ['FULLSTRIP', 'id', `FULLSTRIP\n${STRIPPING}`, 'cerrar/I errar/I', 'cerrar cierro errar ierro'],
  ['a capital inside a word', 'de', 'SFX F Y 1\nSFX F 0 In .\n', 'Ruderer/F', 'ruderer'],
  ['the rule against numerals', 'it', 'SFX R Y 2\nSFX R 0 viii x\nSFX R 0 i .\n', 'x/R v/R', 'v vi x'],
  ['IGNORE', 'id', 'IGNORE ()\n', 'ab(c)d', 'abcd'],
  ['stand-ins', 'fa', 'SFX P Y 1\nSFX P 0 \u200cها .\n', 'کتاب/P', 'کتاب کتابها'],
  ['flags that share a first byte', 'hu', 'SFX é Y 1\nSFX é 0 ek .\nSFX á Y 1\nSFX á 0 ak .\n', 'kép/é', 'kép képek'],
  [
    'a prefix that needs a suffix',
    'cs',
    'PFX E Y 1\nPFX E 0 nej .\nSFX y Y 1\nSFX y ý ější/E ý\n',
    'nový/y',
    'nejnovější nový novější',
  ],
  [
    'CIRCUMFIX',
    'hu',
    'CIRCUMFIX X\nPFX A Y 1\nPFX A 0 leg/X .\nSFX C Y 1\nSFX C 0 obb/AX .\n',
    'nagy/C',
    'legnagyobb nagy',
  ],
  [
    'a circumfix, whose prefix needs its suffix',
    'id',
    'CIRCUMFIX X\nPFX K Y 1\nPFX K 0 ke/X .\nSFX A Y 1\nSFX A 0 an/X .\nSFX N Y 1\nSFX N 0 nya .\n',
    'adil/KAN',
    'adil adilnya keadilan',
  ],
  [
    'COMPOUNDRULE',
    'nl',
    'ONLYINCOMPOUND x\nCOMPOUNDRULE 1\nCOMPOUNDRULE ab\n',
    'drieën/ax twintig/b',
    'drieëntwintig twintig',
  ],
])('the listed words follow %s', async (_, lang, aff, entries, words) => {
  expect((await list(lang, aff, entries)).matching(ANY_WORD).join(' ')).toBe(words);
});

test('Swedish words are joined where the flags allow it', async () => {
  const aff = `COMPOUNDBEGIN X\nCOMPOUNDEND Y\nONLYINCOMPOUND Z\nCOMPOUNDPERMITFLAG W
    SFX v Y 1\nSFX v e s/WXZ e\nSFX D Y 1\nSFX D 0 en .\n`;
  const graph = await list('sv', aff, 'arbete/v dag/DXY bok/DY snabb');
  const guesses = 'arbetsdag arbetsdagboken dagbok arbets arbetedag bokdag snabbdag'.split(' ');
  expect(guesses.filter((guess) => graph.has(guess, 4))).toEqual(['arbetsdag', 'arbetsdagboken', 'dagbok']);
});

test.each([
  ['', 'glassskål glassbil'],
  ['CHECKCOMPOUNDTRIPLE\n', 'glassbil'],
  ['CHECKCOMPOUNDTRIPLE\nSIMPLIFIEDTRIPLE\n', 'glasskål glassbil'],
])('three equal letters meet as %j says', async (rules, right) => {
  const graph = await list('sv', `COMPOUNDFLAG X\n${rules}`, 'glass/X skål/X bil/X');
  const guesses = ['glassskål', 'glasskål', 'glassbil', 'glasbil'];
  expect(guesses.filter((guess) => graph.has(guess, 4)).join(' ')).toBe(right);
  expect(guesses.flatMap((guess) => graph.matching(foldingTo(guess, {}), { maxParts: 4 })).join(' ')).toBe(right);
  expect(graph.matching(ANY_WORD)).toEqual(['bil', 'glass', 'skål']);
});

async function build(files, corpus) {
  const dir = tempDir({ ...files, 'list.txt': corpus.map((word, i) => `${word} ${900 - i}\n`).join('') });
  const line = 'build --lang hu --input list.txt --dictionary own.dic --keep-offensive --levels 1';
  const { stderr } = await succeed(dir, line);
  const results = join(dir, 'out/hu');
  const pack = await readPack(results);
  return {
    stderr,
    kept: query(results, 'SELECT word FROM unigrams ORDER BY rank').flat(),
    accepts: (word) => checkGuess(pack, word.slice(0, 3), word, { strict: true }).ok,
  };
}

test('under SET UTF-8 a flag is a byte, which need not be UTF-8', async () => {
  // The two flags of `ablak` are also the bytes of `é`.
  const mixed = (text) =>
    Buffer.concat(text.split(/<(..)>/).map((part, i) => Buffer.from(part, i % 2 ? 'hex' : 'utf8')));
  const { kept, accepts } = await build(
    {
      'own.aff': mixed(`SET UTF-8\nNEEDAFFIX <a0>\nSFX <c3> Y 1\nSFX <c3> 0 ból .\nSFX <a9> Y 1\nSFX <a9> 0 ok/<c3> .
        \nSFX <ff> Y 1\nSFX <ff> 0 ből .\n`),
      'own.dic': mixed('2\nablak/<c3><a9>\ntükör/<ff><a0>\n'),
    },
    ['ablakból', 'tükörből', 'tükörból', 'tükör'],
  );
  expect(kept).toEqual(['ablakból', 'tükörből']);
  expect(['ablakokból', 'ablakből'].filter(accepts)).toEqual(['ablakokból']);
});

const group = (flag, endings, rest) =>
  `SFX ${flag} Y ${endings.length}\n${endings.map((ending) => `SFX ${flag} 0 ${ending}${rest}\n`).join('')}`;
const SYLLABLES = [...'bdklmnst'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

test('a budget is kept, and favours the stems and endings that the corpus uses', () => {
  const inflector = new Inflector({
    aff: `PFX M Y 1\nPFX M 0 meg .\n${group('A', SYLLABLES, '/B .')}${group('B', SYLLABLES, ' .')}`,
    dic: `40\n${SYLLABLES.map((syllable) => `ház${syllable}rzó/AM\n`).join('')}`,
  });
  const builder = new GraphBuilder();
  const corpus = ['házmorzóbatu', 'házmorzóbi', 'megy'];
  const paradigms = listWithinBudget(builder, inflector, [...inflector.entries()], { corpus, budget: 21_000 });
  const graph = new WordGraph(builder.toText(builder.join([...paradigms])));

  // All 65,640 forms would be too many. The corpus's ending goes on every stem, and others only on its stem.
  expect(graph.matching(ANY_WORD).filter((word) => !word.startsWith('meg')).length).toBeLessThan(21_000);
  const guesses = ['háztirzóbatu', 'házmorzódeki', 'megházmorzódeki', 'háztirzódeki'];
  expect(guesses.filter((guess) => graph.has(guess))).toEqual(guesses.slice(0, 3));
});

test('the build says that a dictionary has too many forms, and still takes the words of the corpus', async () => {
  const many = Array.from({ length: 800 }, (_, i) => SYLLABLES[i % 40] + SYLLABLES[Math.floor(i / 40)]);
  const aff = `SET UTF-8\n${group('A', many, '/B x')}${group('B', many, ' .')}`;
  const { stderr, accepts } = await build({ 'own.aff': aff, 'own.dic': '2\nablak/B\nTamás/B\n' }, ['ablakbaba']);
  expect(stderr).toMatch(/too many forms to list\. About 12,000,000/);
  expect(['ablakbaba', 'ablak', 'tamás'].filter(accepts)).toEqual(['ablakbaba', 'ablak']);
});

test('a word that is a compound only by chance may be a name', async () => {
  const dir = tempDir({
    'own.aff': 'COMPOUNDMIN 2\nCOMPOUNDFLAG z\n',
    'own.dic': '5\nbur/z\nton/z\nfugle/z\nby/z\nbutik\n',
  });
  const speller = await Speller.load(findLanguage('da'), { kind: 'hunspell', path: join(dir, 'own.dic') });
  expect(speller.check('butik', true, false)).toBe('word');
  expect(speller.check('fuglebur', true, true)).toBe('word');
  expect(speller.check('tonbur', true, true)).toBe('maybe-a-name');
  expect(speller.check('bytonbyton', false, true)).toBe('maybe-a-name');
});

test('prefixes alone can exceed the budget', () => {
  const prefixes = Array.from({ length: 400 }, (_, i) => `PFX P 0 ${SYLLABLES[i % 40]}${SYLLABLES[i % 39]} .\n`);
  const withEntries = (count) =>
    new Inflector({ aff: `PFX P Y 400\n${prefixes.join('')}`, dic: `9\n${'ablak/P\n'.repeat(count)}` });
  expect([1000, 10_000].map(withEntries).map(exceedsBudget)).toEqual([false, true]);
});

test.each(['[aeiou', 'r[^e', '[a]['])(
  'the condition %s is refused by name, before the corpus is read',
  async (condition) => {
    const dir = tempDir({ 'own.aff': `SFX S Y 1\nSFX S 0 s ${condition}\n`, 'own.dic': '1\ncasa/S\n' });
    const { status, stderr } = await trigraphs(dir, 'build --lang es --input absent.txt --dictionary own.dic');
    expect(status).toBe(1);
    expect(stderr).toContain('own.aff has a [ with no ]');
    expect(stderr).toContain(`SFX S 0 s ${condition}`);
  },
);
