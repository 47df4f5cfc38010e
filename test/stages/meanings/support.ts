import { join } from 'node:path';
import { buildCorpus, readPack } from '../../../dist/index.js';
import { checkGuess } from '../../../pipeline/games/index.ts';
import { query, tempDir } from '../../support/files.ts';

/** A line of a dump. A sense may be just its gloss, and a form just its spelling, with a tag of no account. */
export function entry(word, pos, senses, forms = [], more = {}) {
  return {
    word,
    pos,
    senses: senses.map((sense) => (typeof sense === 'string' ? { glosses: [sense] } : sense)),
    forms: forms.map((form) => (typeof form === 'string' ? { form, tags: ['plural'] } : form)),
    lang_code: 'es',
    ...more,
  };
}

export const tagged = (gloss, ...tags) => ({ glosses: [gloss], tags });

export const formOf = (word, ...tags) => ({
  glosses: [`inflection of ${word}:`, 'third-person singular'],
  tags: ['form-of', ...tags],
  form_of: [{ word }],
});

export const jsonLines = (entries) => entries.map((line) => `${JSON.stringify(line)}\n`).join('');

/** A corpus of these words. One with no count is seen 100 times. */
export const corpusOf = (words) =>
  words
    .trim()
    .split(/\s+/)
    .map((word) => `${word.split('=')[0]},${word.split('=')[1] ?? 100}\n`)
    .join('');

/** Builds `corpus.csv` of the folder, with no dictionary and one level. Paths in the options are within the folder. */
export async function buildIn(dir, { glossary = [], ...options } = {}) {
  const within = (name) => (/^(wiktionary|http)/.test(name) ? name : join(dir, name));
  const paths = ['vocabulary', 'allow', 'deny', 'hide', 'dictionary'].filter((name) => options[name]);
  const messages = [];
  const result = await buildCorpus({
    lang: 'es',
    input: join(dir, 'corpus.csv'),
    format: 'list',
    dictionary: 'none',
    levels: 1,
    jobs: 1,
    replace: true,
    out: join(dir, 'out'),
    raw: join(dir, 'raw'),
    glossary: [glossary].flat().map(within),
    ...options,
    ...Object.fromEntries(paths.map((name) => [name, within(options[name])])),
    onEvent: ({ message }) => message && messages.push(message),
  });
  const pack = await readPack(result.dir);
  const rows = query(result.dir, 'SELECT word, lemma, pos, gloss FROM meanings');
  return {
    ...result,
    pack,
    said: messages.join('\n'),
    meanings: Object.fromEntries(rows.map(([word, ...meaning]) => [word, meaning])),
    examples: [...new Set(pack.levels.flat().flatMap(({ examples }) => examples))].sort(),
    accepts: (word) => checkGuess(pack, word.slice(0, 3), word).ok,
  };
}

/** A build in a new folder, with the file `glossary.jsonl`. Offensive words are kept, since listing them is slow. */
export function buildWith(entries, words, options = {}) {
  const dump = Array.isArray(entries) ? jsonLines(entries) : entries;
  const dir = tempDir({ 'corpus.csv': corpusOf(words), 'glossary.jsonl': dump });
  return buildIn(dir, { glossary: 'glossary.jsonl', keepOffensive: true, ...options });
}

/** The cause and the next step of a build's failure. */
export async function refusalOf(building) {
  const error = await building.then(
    () => new Error('The build succeeded.'),
    (thrown) => thrown,
  );
  if (error.name !== 'CorpusError') throw error;
  return `${error.message} ${error.hint}`;
}
