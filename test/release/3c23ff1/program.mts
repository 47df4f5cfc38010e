/** A program written against release 3c23ff1. It prints what printed.txt holds. Adapt them only by the changelog's upgrade steps. */
import {
  type BuildEvent,
  type BuildOptions,
  buildCorpus,
  CorpusError,
  LANGUAGES,
  type Language,
  type LevelRow,
  type Manifest,
  openCorpus,
  readPack,
  type Trigraph,
  type Unigram,
} from 'trigraph-corpus';
import {
  checkGuess,
  drawPrompts,
  Game,
  type LevelPrompt,
  loadPack,
  type Pack,
  Party,
  type Turn,
  type Verdict,
} from 'trigraph-corpus/game';

const show = (label: string, ...values: unknown[]) => console.log(label, JSON.stringify(values));
const round = (prompts: LevelPrompt[]) => prompts.map(({ level, trigraph }) => `${level} ${trigraph}`);
const judged = (verdict: Verdict) => [verdict.word, verdict.ok || verdict.reason];

const pack: Pack = await readPack('out/es');
const { readFileSync } = await import('node:fs' as string);
const words: string[] = JSON.parse(readFileSync('out/es/words.json', 'utf8')).words;
show('pack', pack.lang, pack.rules.minLength, pack.levels.length, words.length, words.slice(0, 3));
for (const seed of ['2027-01-01', 7, 'ñ']) {
  show(`round ${seed}`, round(drawPrompts(pack, { seed })), round(drawPrompts(pack, { seed, count: 3, level: 2 })));
}

const accented = words.find((word) => /^[a-z]{3,}ó[a-z]*$/.test(word))!;
const [letters, plain] = [accented.slice(0, 3), accented.replace('ó', 'o')];
for (const guess of [accented, ` ${plain.toUpperCase()} `, letters, `${letters}zzz`, 'zzzzzz']) {
  show('guess', judged(checkGuess(pack, letters, guess)), judged(checkGuess(pack, letters, guess, { strict: true })));
}

const game = new Game(pack, { seed: 'solo', level: 2 });
const turns: Turn[] = [1, 1, 1, 1, 0, 0, 1].map((knows) =>
  knows ? game.guess(game.prompt!.examples[0]!) : game.pass(),
);
show('game', round(turns.map(({ prompt }) => prompt)), game.level, game.streak, game.score);

const party = new Party(pack, ['ana', 'luis']);
show('party', party.propose('123'), party.propose(letters), judged(party.answer('luis', plain)), [...party.scores]);

// A game's own pack, of files that are only parsed JSON.
const head = { format: 1, lang: 'es' };
const files: Record<string, unknown> = {
  'manifest.json': { ...head, rules: pack.rules, levels: [{ level: 1, file: 'levels/01.json' }] },
  'levels/01.json': { ...head, level: 1, trigraphs: pack.levels[0] },
  'words.json': { ...head, words },
};
show('loaded', round(drawPrompts(await loadPack((file) => files[file]), { seed: 1, count: 3 })));

const corpus = openCorpus({ lang: 'es' });
const { word, count, rank, hidden }: Unigram = corpus.word(accented.toUpperCase())!;
const { trigraph, answers, level, unfit }: Trigraph = corpus.trigraph(letters)!;
const levels: LevelRow[] = corpus.levels();
show('word', word, count, rank, hidden, corpus.wordAtRank(1)?.word, corpus.showableWords(2));
show('trigraph', trigraph, answers, level, unfit, corpus.examples(letters), corpus.wordsContaining([letters]).length);
show('sizes', [...corpus.words(5)].length, [...corpus.answers(5)].length, corpus.trigraphs().length);
show('levels', levels[0], corpus.prompts(1)[0]);
corpus.close();

const spanish: Language | undefined = LANGUAGES.find(({ code }) => code === 'es');
show('language', spanish?.name);

const options: BuildOptions = {
  lang: 'es',
  input: 'list.txt',
  out: 'again',
  dictionary: 'none',
  levels: 2,
  minZipf: 0,
};
const finished: string[] = [];
const onEvent = (event: BuildEvent) => event.type === 'done' && finished.push(event.stage);
const result = await buildCorpus({ ...options, grading: 'frequency', keepOffensive: true, jobs: 1, onEvent });
const { totals, format }: Manifest = result.manifest!;
show('build', finished, result.until, format, totals.occurrences, totals.wordsKept, totals.trigraphsKept);
await buildCorpus({ ...options, input: 'missing.txt' }).catch((error) =>
  show('error', error instanceof CorpusError, error.code),
);
