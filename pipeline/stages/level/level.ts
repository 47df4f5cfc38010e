import { basename } from 'node:path';
import { CorpusError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import type { Lesson } from '../../model/glossary.ts';
import type { LevelSettings } from '../../model/pack.ts';
import type { Settings } from '../../options/settings.ts';
import type { Example, Fate } from '../../store/database/level-tables.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';
import { readEveryday, type WitnessFinder } from './everyday.ts';
import { fewestPrompts, grade } from './grade.ts';
import { describePinning, type Pins, pinnedLevel, readPins } from './pin.ts';
import { checkPlayFiles, playFiles } from './plays/read-plays.ts';
import { choosePrompts } from './prompts.ts';
import { readVocabulary, type Vocabulary } from './vocabulary.ts';

/** What the user brings to levelling. It is read before any download, so that a wrong path fails at once. */
export interface LevelInputs {
  vocabulary: Vocabulary | undefined;
  pins: Pins | undefined;
  everyday: WitnessFinder | undefined;
}

export async function readLevelInputs({ settings, reporter }: Build): Promise<LevelInputs> {
  await checkPlayFiles(settings);
  return {
    vocabulary: await readVocabulary(settings, reporter),
    pins: await readPins(settings, reporter),
    everyday: await readEveryday(settings, reporter.warn),
  };
}

/** The words of a `--vocabulary` file. Only after pruning is it known how the game spells them. */
export async function lessonOf({ workspace }: Build, { vocabulary }: LevelInputs): Promise<Lesson | undefined> {
  return typeof vocabulary === 'object' ? vocabulary.lessonFor((await workspace.draft()).corpus) : undefined;
}

/** Nothing here tells which pack was pinned, so a pack that is pinned to itself comes out the same. */
function levelSettings(settings: Settings): LevelSettings {
  const { levels, grading, minZipf, everyday, vocabulary, pin, maxMove } = settings;
  // A file of plays may be named after its player.
  const plays = playFiles(settings).length > 0 && { plays: true };
  const named = typeof vocabulary === 'string' ? basename(vocabulary) : vocabulary;
  return {
    levels,
    grading,
    minZipf,
    ...(everyday !== 'none' && { everyday: basename(everyday) }),
    vocabulary: named ?? null,
    pin: pin !== undefined,
    ...(maxMove > 0 && { maxMove }),
    ...plays,
  };
}

/**
 * Decides which trigraphs make fair prompts, finds their examples, and sorts them into levels. It is quick, so it
 * runs in every build, and its fingerprint is of its results: saved levels cannot outlive the code that made them.
 */
export async function level(build: Build, pruned: Step<'prune'>, inputs: LevelInputs): Promise<Step<'level'>> {
  const { workspace, reporter } = build;
  const { vocabulary, pins, everyday } = inputs;
  const done = reporter.begin('level');
  const settings = levelSettings(build.settings);
  const { levels, grading } = settings;
  const { prompts, unfit, drops } = await choosePrompts(build, vocabulary, everyday);
  if (prompts.length < fewestPrompts(grading, levels)) {
    throw tooFewPrompts(build.settings, prompts.length, pruned.details.words);
  }

  // Pinned prompts are graded too, so that a new one lands among those that are as hard as it is.
  const graded = grade(prompts, grading, levels, pruned.details.settings.minTrigraphCount);
  // Its library of matrices is slow to load.
  const regrading = settings.plays ? await import('./plays/regrade.ts') : undefined;
  const played = await regrading?.regrade(build, prompts, graded, pins);
  const unpinned = played?.levels ?? graded;
  const placed = prompts.map(
    ({ trigraph }, index): Fate => [
      trigraph,
      pinnedLevel(unpinned[index]!, pins?.get(trigraph), build.settings.maxMove),
      null,
    ],
  );
  const examples = prompts.flatMap(({ trigraph, examples }) =>
    examples.map((word, index): Example => [trigraph, index + 1, word]),
  );
  const draft = await workspace.draft();
  draft.level.replace(levels, [...unfit, ...placed], examples, played?.rows ?? []);
  const step = await workspace.saveStep('level', {
    fingerprint: fingerprint(pruned.fingerprint, settings, unfit, placed, examples, played),
    details: { basis: pruned.fingerprint, settings, prompts: prompts.length, drops, plays: played?.summary },
  });

  if (pins) reporter.note(describePinning(pins, placed));
  const empty = draft.corpus.levels().flatMap((row) => (row.trigraphs === 0 ? row.level : []));
  if (empty.length > 0) {
    const [cause, remedy] = pins
      ? ['--pin', '--replace without it grades afresh']
      : ['--grading log', '--grading frequency fills them all'];
    reporter.warn(`${cause} left these levels empty: ${empty.join(', ')}. ${remedy}.`);
  }
  done(`${plural(prompts.length, 'prompt')} in ${plural(levels, 'level')}`);
  return step;
}

function tooFewPrompts({ levels, vocabulary }: Settings, prompts: number, keptWords: number): CorpusError {
  const [origin, hint] =
    vocabulary === undefined
      ? [
          plural(keptWords, 'kept word'),
          'Use a larger corpus or fewer --levels, lower --min-word-count, --min-trigraph-count or --min-zipf, or try --dictionary none.',
        ]
      : ['the vocabulary', 'Use a larger --vocabulary, fewer --levels or a lower --min-length.'];
  return new CorpusError(
    'too-few-trigraphs',
    `Too few trigraphs for ${plural(levels, 'level')}: ${prompts} fit to be prompts, from ${origin}.`,
    hint,
  );
}
