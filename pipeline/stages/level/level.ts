import { basename } from 'node:path';
import { CorpusError } from '../../errors.ts';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { offensiveTest } from '../../language/offensive.ts';
import type { LevelSettings } from '../../model/pack.ts';
import { DropTally, type RuleName } from '../../model/rules.ts';
import type { Settings } from '../../settings.ts';
import type { LevelDetails, Step } from '../../store/steps.ts';
import type { Build } from '../context.ts';
import { gatherCandidates, ruleAgainst } from './candidates.ts';
import { fewestPrompts, grade } from './grade.ts';
import { describePinning, type Pins, readPins } from './pin.ts';
import { promptFinder, readVocabulary, type Vocabulary, vetWords, warnOfUnused } from './vocabulary.ts';

/** Raise it when a change to this stage changes levels or examples, so that saved ones are made again. */
const LEVELLING_VERSION = 2;

/** What the user brings to levelling. It is read before any download, so that a wrong path fails at once. */
export interface LevelOrders {
  vocabulary: Vocabulary | undefined;
  pins: Pins | undefined;
}

export async function readLevelOrders({ settings, reporter }: Build): Promise<LevelOrders> {
  return { vocabulary: await readVocabulary(settings), pins: await readPins(settings, reporter) };
}

/** Nothing here tells which pack was pinned, so a pack that is pinned to itself comes out the same. */
function levelSettings({ levels, grading, minZipf, vocabulary, pin }: Settings): LevelSettings {
  const named = typeof vocabulary === 'string' ? basename(vocabulary) : vocabulary;
  return { levels, grading, minZipf, vocabulary: named ?? null, pin: pin !== undefined };
}

/** Decides which trigraphs make fair prompts, finds their examples, and sorts them into levels. */
export async function level(build: Build, pruned: Step<'prune'>, orders: LevelOrders): Promise<Step<'level'>> {
  const { workspace, reporter } = build;
  const { vocabulary, pins } = orders;
  const done = reporter.begin('level');
  const settings = levelSettings(build.settings);
  const key = fingerprint(LEVELLING_VERSION, pruned.fingerprint, settings, vocabulary, pins && [...pins]);

  let step = workspace.steps.level;
  if (step?.fingerprint !== key) {
    const details = { basis: pruned.fingerprint, settings, ...(await assignLevels(build, pruned, orders)) };
    step = await workspace.saveStep('level', { fingerprint: key, details });
  }
  warnOfUnused(step.details.unusedWords, reporter);
  const { corpus } = await workspace.draft();
  if (pins) reporter.note(describePinning(pins, corpus.trigraphs()));
  const empty = corpus.levels().flatMap((row) => (row.trigraphs === 0 ? row.level : []));
  if (empty.length > 0) {
    const [cause, remedy] = pins
      ? ['--pin', 'Leaving it out grades afresh']
      : ['--grading log', '--grading frequency fills them all'];
    reporter.warn(`${cause} left these levels empty: ${empty.join(', ')}. ${remedy}.`);
  }
  done(`${plural(step.details.prompts, 'prompt')} in ${plural(settings.levels, 'level')}`);
  return step;
}

async function assignLevels(
  build: Build,
  pruned: Step<'prune'>,
  { vocabulary, pins }: LevelOrders,
): Promise<Omit<LevelDetails, 'basis' | 'settings'>> {
  const { settings, reporter } = build;
  const { levels, grading, language } = settings;
  const draft = await build.workspace.draft();
  const isOffensive = offensiveTest(language, new Set(draft.corpus.offensiveWords()));
  const taught = typeof vocabulary === 'object' ? vetWords(vocabulary, draft.corpus, isOffensive) : undefined;
  const drops = new DropTally((trigraph) => !isOffensive(trigraph));
  const fates: [string, number | null, RuleName | null][] = [];

  const prompts = (await gatherCandidates(build, taught?.usable ?? vocabulary)).filter((candidate) => {
    const rule = ruleAgainst(candidate, isOffensive);
    if (!rule) return true;
    drops.add(rule, candidate.trigraph, candidate.count);
    fates.push([candidate.trigraph, null, rule]);
    return false;
  });
  const asked = new Set(prompts.map(({ trigraph }) => trigraph));
  const promptsOf = promptFinder(settings);
  const unusedWords = taught && {
    ...taught.unused,
    promptless: taught.usable.filter((word) => !promptsOf(word).some((trigraph) => asked.has(trigraph))),
  };
  if (prompts.length < fewestPrompts(grading, levels)) {
    warnOfUnused(unusedWords, reporter);
    throw tooFewPrompts(settings, prompts.length, pruned.details.words);
  }

  // Pinned prompts are graded too, so that a new one lands among those that are as hard as it is.
  const graded = grade(prompts, grading, levels, pruned.details.settings.minTrigraphCount);
  for (const [index, { trigraph }] of prompts.entries()) {
    fates.push([trigraph, pins?.get(trigraph) ?? graded[index]!, null]);
  }
  const examples = prompts.flatMap(({ trigraph, picker }) =>
    picker.examples.map((word, index): [string, number, string] => [trigraph, index + 1, word]),
  );
  draft.level.replace(levels, fates, examples);
  return { prompts: prompts.length, drops: drops.drops, unusedWords };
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
