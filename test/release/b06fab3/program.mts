/** A program written against release b06fab3. It prints what printed.txt holds. Adapt them only by the changelog's upgrade steps. */
import {
  type BuildHooks,
  type BuildOptions,
  type BuildResult,
  buildCorpus,
  type CorpusDatabase,
  type ErrorCode,
  type Grading,
  type LevelFile,
  openCorpus,
  readPack,
  type Stage,
} from 'trigraph-corpus';
import {
  CorpusError,
  checkGuess,
  drawPrompts,
  Game,
  type GameOptions,
  type GraphFile,
  type GuessOptions,
  loadPack,
  type Manifest,
  type OpenPack,
  openPack,
  type Pack,
  type PackReader,
  type PackRules,
  Party,
  type Pattern,
  type Prompt,
  type ProposalRefusal,
  type Refusal,
  type Seed,
  type Verdict,
  type WordSet,
  type WordsFile,
} from 'trigraph-corpus/game';

const show = (label: string, ...values: unknown[]) => console.log(label, JSON.stringify(values));
const letters = (prompts: readonly Prompt[]) => prompts.map(({ trigraph }) => trigraph).join(' ');
const judged = (verdict: Verdict) => [verdict.word, verdict.ok || verdict.reason];
const codeOf = (error: unknown): ErrorCode | false => error instanceof CorpusError && error.code;

const { readFileSync } = await import('node:fs' as string);
const fetched: string[] = [];
const read: PackReader = (file) => fetched.push(file) && JSON.parse(readFileSync(`out/es/${file}`, 'utf8'));

const open: OpenPack = await openPack(read);
const rules: PackRules = open.rules;
const first = await open.level(1);
const { trigraph, examples } = first[0]!;
show('open', open.lang, rules.minLength, open.manifest.levels.length, letters(first), fetched);
show('check', judged(await open.check(trigraph, examples[0]!)), fetched);
show('no such level', await open.level(99).catch(codeOf));

const answers: WordSet = await open.answers();
const sixLetters: Pattern<number> = { start: 0, step: (n) => (n < 6 ? n + 1 : undefined), accepts: (n) => n === 6 };
show('matching', answers.matching(sixLetters, { limit: 3 }), answers.matching(sixLetters, { maxParts: 1 }).length);

const [graph, words, level] = ['graph.json', 'words.json', 'levels/01.json'].map(read) as [
  GraphFile,
  WordsFile,
  LevelFile,
];
show('files', graph.checksum, words.words.length, level.stamp === open.manifest.stamps?.['levels/01.json']);

const pack: Pack = await loadPack(read);
const accented = words.words.find((word) => /^[a-z]{3,}ó[a-z]*$/.test(word))!;
const [start, plain] = [accented.slice(0, 3), accented.replace('ó', 'o')];
const strict: GuessOptions = { strict: true };
const ADVICE: Record<Refusal, number> = {
  'too-short': 1,
  'missing-trigraph': 2,
  'unknown-word': 3,
  'wrong-accents': 4,
};
for (const guess of [plain, start, `${start}zzz`, 'zzzzzz']) {
  const verdict = checkGuess(pack, start, guess, strict);
  show('guess', judged(checkGuess(pack, start, guess)), verdict.ok || ADVICE[verdict.reason]);
}

for (const seed of ['2027-01-01', 7] satisfies Seed[]) {
  show('round', letters(drawPrompts(pack, { seed, count: 4, level: 3 })));
  show('stable round', letters(drawPrompts(pack, { seed })));
}

const gameOptions: GameOptions = { seed: 'solo', level: 3, strict: true };
const game = new Game(await readPack('out/es'), gameOptions);
const turns = [1, 1, 1, 0, 1, 1].map((knows) => (knows ? game.guess(game.prompt!.examples[0]!) : game.pass()));
show('game', letters(turns.map(({ prompt }) => prompt)), game.level, game.streak, game.score, game.isOver);

const party = new Party(pack, ['ana', 'luis'], strict);
const refusal: ProposalRefusal | undefined = party.propose('123');
party.propose(start);
show('party', refusal, judged(party.answer('luis', plain)), party.giveUp(), party.proposer, [...party.scores]);

const corpus: CorpusDatabase = openCorpus({ lang: 'es', out: 'out' });
show(
  'corpus',
  corpus.language.code,
  corpus.word(accented)?.rank,
  corpus.trigraph(start)?.level,
  corpus.examples(start),
);
show('lists', corpus.showableWords(3), [...corpus.answers(5)].length, letters(corpus.prompts(2)));
corpus.close();

const events = new Set<Stage>();
const hooks: BuildHooks = { onEvent: (event) => event.type === 'done' && events.add(event.stage) };
const grading: Grading = 'answers';
const common: BuildOptions = { lang: 'es', dictionary: 'none', levels: 2, minZipf: 0, keepOffensive: true, jobs: 1 };
const own: BuildOptions = { input: ['list.txt'], credit: 'A class', license: 'CC0', ...common };
const built: BuildResult = await buildCorpus({ ...own, ...hooks, out: 'own', grading, promptLength: '2-3' });
const manifest: Manifest = built.manifest!;
show('build', [...events], manifest.rules.promptLengths, manifest.sources[0]?.license, manifest.totals.accepted);

const blended = await buildCorpus({ ...common, out: 'mixed', blend: ['own/es=1', 'out/es=2'], until: 'count' });
const pinned = await buildCorpus({ ...own, out: 'pinned', pin: 'own/es', promptLength: '2-3', vocabulary: 3 });
show('more builds', blended.until, blended.manifest, pinned.manifest?.totals.wordsKept);
show('refused', await buildCorpus({ ...own, levels: 0 }).catch(codeOf), await readPack('nowhere').catch(codeOf));
