/** How well `--plays` finds the true difficulty of simulated players' prompts, and how fast. */
import { join } from 'node:path';
import { formatCount } from '../pipeline/format.ts';
import { seededRandom } from '../pipeline/games/random.ts';
import { query } from '../test/support/files.ts';
import {
  asCsv,
  easyAtStart,
  ladderTurns,
  quizTurns,
  rankCorrelation,
  type TruePrompt,
  type Turn,
  withTrueDifficulty,
} from '../test/support/players.ts';
import { type Bench, type Measurement, printRow } from './harness.ts';
import { batched, distinctWord } from './synthetic.ts';

const PLAYS_A_PROMPT = 40;
const STARTER = ['--lang', 'en', '--source', 'starter'];

export async function benchPlays(bench: Bench): Promise<void> {
  await bench.build(...STARTER);
  const dir = join(bench.out, 'en');
  const rows = (sql: string): [string, number][] => query(dir, sql) as [string, number][];
  const graded = rows('SELECT trigraph, level FROM trigraphs WHERE level ORDER BY rank');
  const prompts = graded.map(([trigraph, level]) => ({ trigraph, level }));
  const ladder = withTrueDifficulty(prompts, seededRandom('difficulty'));
  const regrade = (file: string): Promise<Measurement> => bench.rebuild(...STARTER, '--plays', file);
  const save = (name: string, turns: Iterable<Turn>): Promise<string> =>
    bench.input(`plays-${name}-${prompts.length}.csv`, () => batched(asCsv(turns)));

  async function compare(work: string, file: string, judged: readonly TruePrompt[]): Promise<void> {
    await regrade(file);
    const levels = new Map(rows('SELECT trigraph, level FROM trigraphs'));
    const truth = judged.map(({ difficulty }) => difficulty);
    const [after, before] = [judged.map(({ trigraph }) => levels.get(trigraph)!), judged.map(({ level }) => level)];
    const [ours, other] = [after, before].map((order) => rankCorrelation(order, truth).toFixed(3));
    console.log(
      `| ${work}: rank correlation of the new level with the truth, against the old | ${ours} | ${other} | | |`,
    );
  }

  const turns = PLAYS_A_PROMPT * prompts.length;
  const climbs = (turnsEach: number): Generator<Turn> => ladderTurns(ladder, turns, seededRandom('ladder'), turnsEach);
  for (const turnsEach of [150, 40, 10]) {
    const work = `Ladder, ${PLAYS_A_PROMPT} plays a prompt, ${turnsEach} turns a player`;
    await compare(work, await save(`ladder-${turnsEach}`, climbs(turnsEach)), ladder);
  }
  const anonymous = Array.from(climbs(150), ([prompt, solved]): Turn => [prompt, solved, '']);
  await compare('Ladder, 150 turns a player, with no names', await save('anonymous', anonymous), ladder);

  const random = seededRandom('stems');
  const stems = easyAtStart(prompts, rows('SELECT word, count FROM unigrams WHERE length(word) >= 5'), random);
  const [played, unplayed] = [stems.filter((_, i) => i % 2 === 0), stems.filter((_, i) => i % 2 === 1)];
  const quiz = await save('stems', quizTurns(played, PLAYS_A_PROMPT * played.length, random));
  await compare('The start of a word makes a prompt easy, for unplayed prompts', quiz, unplayed);

  const many = 5e6 * bench.scale;
  const log = await save('many', ladderTurns(ladder, many, seededRandom('many')));
  function* words(): Generator<string> {
    yield 'word,count\n';
    for (let i = 0; i < many; i++) yield `${distinctWord(i)},${1 + (i % 999)}\n`;
  }
  const list = await bench.input('as-many-words.csv', () => batched(words()));
  const { plays, counting } = await bench.race({
    plays: () => bench.build(...STARTER).then(() => regrade(log)),
    counting: () => bench.count(list),
  });
  printRow(`A rebuild with ${formatCount(many)} plays, against counting a list of as many words`, plays, counting);
}
