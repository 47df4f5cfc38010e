import { expect, test } from 'vitest';
import { GraphBuilder, graphOf } from '../../../pipeline/graph/graph-builder.ts';
import { WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { LANGUAGES } from '../../../pipeline/language/languages.ts';
import { readList } from '../../../pipeline/language/lists.ts';
import { alphabetPattern, findLanguage } from '../../../pipeline/language/lookup.ts';
import { listExtraGuesses } from '../../../pipeline/stages/dictionary/listing/extra-guesses.ts';
import { inflectGuesses } from '../../../pipeline/stages/dictionary/listing/inflected-guesses.ts';
import { inflectorsOf } from '../../../pipeline/stages/dictionary/speller.ts';

const withOwnList = LANGUAGES.filter(({ code, extraGuesses }) => extraGuesses?.list === code);

test.each(withOwnList)('the lists of $code have known headings, and words in its alphabet', (language) => {
  const groups = ['shared', language.code].flatMap((folder) => [...readList(folder, 'guesses').sections].slice(1));
  expect(groups.filter(([heading]) => !/^(nouns|verbs|uninflected|like \S+)$/.test(heading))).toEqual([]);
  const alphabet = alphabetPattern(language);
  expect(groups.flatMap(([, words]) => words).filter((word) => !alphabet.test(word))).toEqual([]);
});

test.each([
  ['en', 'monday mondays december spanish christmas germans lifecycle substring unmuted', 'mondayes video'],
  ['es', 'parking emails hobbies videollamadas chateábamos tuiteándolo lejísimos', 'parkinges video'],
  ['fr', 'weekends likons influenceuses kiffent', 'likeons video'],
  ['it', 'chattiamo taggami apericene abbiocchi', 'chattamo video'],
  ['pt', 'deletei tuitaram gambiarras hackeou', 'deletava-x video'],
  ['de', 'gechattet downloadest googelt gelikt geliked influencerinnen streamingtutorial', 'gechatt video'],
])('%s inflects its extra guesses, and none that only lacks an accent', (lang, right, wrong) => {
  const language = findLanguage(lang);
  const inflectors = inflectorsOf(language, { kind: 'installed' });
  const guesses = listExtraGuesses(language, language.extraGuesses);
  const models = [...new Set(guesses.flatMap(({ model }) => model ?? []))];
  expect(models.filter((model) => !inflectors.some((inflector) => inflector.flagsOf(model)))).toEqual([]);

  const builder = new GraphBuilder();
  const accented = { ...language, accentFolding: { é: 'e' } };
  const paradigms = inflectGuesses(builder, accented, inflectors, graphOf(['vidéo']), [...guesses, { word: 'video' }]);
  const graph = new WordGraph(builder.toText(builder.join(paradigms)));
  expect(`${right} ${wrong}`.split(' ').filter((word) => graph.has(word, 2))).toEqual(right.split(' '));
});

test('days, months and languages come from the locale data, and never from another language', () => {
  const wordsOf = (code) => listExtraGuesses({ code }, {}).map(({ word }) => word);
  expect(wordsOf('el')).toEqual(expect.arrayContaining(['δευτέρα', 'ισπανικά']));
  const days = 'monday tuesday wednesday thursday friday saturday sunday january february march december';
  expect(wordsOf('en')).toEqual(expect.arrayContaining(days.split(' ')));
  expect(wordsOf('qaa')).not.toContain('monday');
});
