import { CorpusError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { offensiveTest } from '../../language/offensive.ts';
import type { LevelSettings } from '../../model/pack.ts';
import { DropTally, type RuleName } from '../../model/rules.ts';
import type { RankedTrigraph } from '../../store/level-tables.ts';
import type { Step } from '../../store/steps.ts';
import { forEachAnswer } from '../answers.ts';
import type { Build } from '../context.ts';
import { ExamplePicker } from './examples.ts';
import { familiarity, type Gradable, grade } from './grade.ts';

interface Candidate extends Gradable, RankedTrigraph {
  picker: ExamplePicker;
  /** Why its best familiar answer could not be shown. */
  hiddenAnswer?: 'offensive' | 'also-a-name';
}

/** Decides which trigraphs make fair prompts, finds their examples, and sorts them into levels. */
export async function level(build: Build, pruned: Step<'prune'>): Promise<Step<'level'>> {
  const { workspace, reporter } = build;
  const { levels, grading, minZipf } = build.settings;
  const done = reporter.begin('level');
  const settings: LevelSettings = { levels, grading, minZipf };
  const key = fingerprint(pruned.fingerprint, settings);

  let step = workspace.steps.level;
  if (step?.fingerprint !== key) {
    const details = { basis: pruned.fingerprint, settings, ...(await assignLevels(build, pruned)) };
    step = await workspace.saveStep('level', { fingerprint: key, details });
  }
  const rows = (await workspace.draft()).corpus.levels();
  const empty = rows.filter(({ trigraphs }) => trigraphs === 0).map((row) => row.level);
  if (empty.length > 0)
    reporter.warn(`--grading log left these levels empty: ${empty.join(', ')}. --grading frequency fills them all.`);
  done(`${plural(step.details.prompts, 'prompt')} in ${plural(levels, 'level')}`);
  return step;
}

async function assignLevels(
  build: Build,
  pruned: Step<'prune'>,
): Promise<Pick<Step<'level'>['details'], 'prompts' | 'drops'>> {
  const { levels, grading, language } = build.settings;
  const draft = await build.workspace.draft();
  const isOffensive = offensiveTest(language, new Set(draft.corpus.offensiveWords()));
  const drops = new DropTally((trigraph) => !isOffensive(trigraph));
  const fates: [string, number | null, RuleName | null][] = [];

  const prompts = (await gatherAnswers(build)).filter((candidate) => {
    const rule = ruleAgainst(candidate, isOffensive);
    if (!rule) return true;
    drops.add(rule, candidate.trigraph, candidate.count);
    fates.push([candidate.trigraph, null, rule]);
    return false;
  });
  // Log bands may be empty by design, so they need only one prompt.
  if (prompts.length < (grading === 'log' ? 1 : levels)) {
    throw new CorpusError(
      'too-few-trigraphs',
      `Too few trigraphs for ${plural(levels, 'level')}: ${prompts.length} fit to be prompts, from ${plural(pruned.details.words, 'kept word')}.`,
      'Use a larger corpus or fewer --levels, lower --min-word-count, --min-trigraph-count or --min-zipf, or try --dictionary none.',
    );
  }

  const graded = grade(prompts, grading, levels, pruned.details.settings.minTrigraphCount);
  for (const [index, { trigraph }] of prompts.entries()) fates.push([trigraph, graded[index]!, null]);
  const examples = prompts.flatMap(({ trigraph, picker }) =>
    picker.examples.map((word, index): [string, number, string] => [trigraph, index + 1, word]),
  );
  draft.level.replace(levels, fates, examples);
  return { prompts: prompts.length, drops: drops.drops };
}

/** The surviving trigraphs, commonest first, each with what its answers are worth. */
async function gatherAnswers(build: Build): Promise<Candidate[]> {
  const { minZipf } = build.settings;
  const draft = await build.workspace.draft();
  const rows = draft.level.trigraphs();
  const candidates = new Map(
    rows.map((row): [string, Candidate] => [row.trigraph, { ...row, familiarAnswers: 0, picker: new ExamplePicker() }]),
  );

  await forEachAnswer(build, 'level', ({ word, zipf, hidden }, trigraphs) => {
    const isFamiliar = minZipf === 0 || zipf >= minZipf;
    const weight = familiarity(zipf);
    for (const trigraph of new Set(trigraphs)) {
      const candidate = candidates.get(trigraph);
      if (!candidate) continue;
      if (!hidden) candidate.familiarAnswers += weight;
      if (!isFamiliar) continue;
      if (hidden) candidate.hiddenAnswer ??= hidden;
      else candidate.picker.offer(word);
    }
  });
  for (const { picker } of candidates.values()) {
    // With no floor, every trigraph is to be a prompt, and takes what example there is.
    if (minZipf === 0 && picker.examples.length === 0 && picker.firstJoined) picker.examples.push(picker.firstJoined);
  }
  return [...candidates.values()];
}

function ruleAgainst(candidate: Candidate, isOffensive: (word: string) => boolean): RuleName | undefined {
  const { trigraph, isAllowed, picker, hiddenAnswer } = candidate;
  if (isAllowed === 0) return 'denied-trigraph';
  if (!isAllowed && isOffensive(trigraph)) return 'offensive-trigraph';
  if (picker.examples.length > 0) return undefined;
  if (!hiddenAnswer) return picker.firstJoined ? 'hyphenated-answers' : 'unfamiliar';
  return hiddenAnswer === 'offensive' ? 'offensive-answers' : 'name-answers';
}
