import { findWords } from '../../games/puzzles/find.ts';
import { lengthOf } from '../../language/word.ts';
import { type BuildChoice, openPruned } from '../builds.ts';
import { corpusWords } from '../puzzle-words.ts';
import { streamResults, streamText } from '../stream-results.ts';

interface WordsOptions extends BuildChoice {
  all?: boolean;
  json?: boolean;
  minLength: number;
}

export async function words(options: WordsOptions): Promise<void> {
  const corpus = openPruned(options);
  function* listed(): Generator<string> {
    for (const { word } of findWords(corpusWords(corpus), [], { all: options.all })) {
      if (lengthOf(word) >= options.minLength) yield word;
    }
  }
  await (options.json ? streamText(asJson(corpus.language.code, listed())) : streamResults(listed(), false, String));
}

/** The shape of `wordsSchema`, with one word on each line. */
function* asJson(lang: string, list: Iterable<string>): Generator<string> {
  yield `{"format":1,"lang":${JSON.stringify(lang)},"words":[`;
  let comma = '';
  for (const word of list) {
    yield `${comma}\n${JSON.stringify(word)}`;
    comma = ',';
  }
  yield '\n]}\n';
}
