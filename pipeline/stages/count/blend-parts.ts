/** The builds that `--blend` names, opened and checked. */
import { existsSync } from 'node:fs';
import { inputError, usageError } from '../../errors.ts';
import { flagOf, quote } from '../../format.ts';
import { realPath } from '../../io/files.ts';
import { displayPath } from '../../io/paths.ts';
import type { Settings } from '../../options/settings.ts';
import { requireLanguage, unfinishedError } from '../../store/built-pack.ts';
import { type BlendSource, openBlendSource } from '../../store/database/blend-tables.ts';
import { outdatedStages, type Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';

interface Weighted {
  dir: string;
  weight: number;
}

export interface Part {
  weight: number;
  source: BlendSource;
  counted: Step<'count'>;
}

function parseWeighted(text: string): Weighted {
  const [, dir, typed] = /^(.+)=(.*)$/s.exec(text) ?? [];
  // A folder may have `=` in its name.
  if (dir === undefined || typed === undefined || existsSync(text)) return { dir: text, weight: 1 };
  const weight = Number(typed);
  if (weight > 0 && Number.isFinite(weight)) return { dir, weight };
  throw usageError(
    `The weight of ${displayPath(dir)} in --blend cannot be ${quote(typed)}.`,
    'Give it a number above zero, such as 2 or 0.5, or leave the folder out.',
  );
}

/** A blend counts nothing, so options for counting would be passed over in silence. */
export function blendedFolders({ blend = [], source, inputs, read }: Settings): Weighted[] {
  const counting = Object.entries({ ...read, lang: undefined, source, input: inputs[0] });
  const [idle] = counting.find(([, value]) => value !== undefined) ?? [];
  if (idle) {
    throw usageError(
      `${flagOf(idle)} does nothing beside --blend, which takes finished counts.`,
      'Give it to a build of its own, with another --out, and blend that.',
    );
  }
  return [blend].flat().map(parseWeighted);
}

/** Runs `use` on the open builds, in an order that depends on neither their paths nor the order they were named in. */
export async function withParts<Result>(
  { settings, workspace }: Build,
  folders: readonly Weighted[],
  use: (parts: Part[]) => Promise<Result>,
): Promise<Result> {
  refuseRepeats(folders, workspace.dir);
  const sources: BlendSource[] = [];
  try {
    const parts = folders.map(({ dir, weight }): Part => {
      const source = openBlendSource(dir);
      sources.push(source);
      const { steps, totals } = source;
      if (!steps.count || !steps.export || outdatedStages(steps).includes('prune')) throw unfinishedError(dir);
      requireLanguage(dir, steps.count.details.read.lang, settings.lang, '--blend');
      if (totals.occurrences === 0) {
        throw inputError(`${displayPath(dir)} has no word counts.`, 'Build it again with --recount.');
      }
      return { weight, source, counted: steps.count };
    });
    return await use(
      parts.sort((a, b) => b.weight - a.weight || (a.counted.fingerprint < b.counted.fingerprint ? -1 : 1)),
    );
  } finally {
    for (const source of sources) source.close();
  }
}

function refuseRepeats(folders: readonly Weighted[], target: string): void {
  const paths = folders.map(({ dir }) => realPath(dir));
  if (paths.includes(realPath(target))) {
    const problem = `The blend would replace the counts in ${displayPath(target)}, which it is made from.`;
    throw usageError(problem, 'Give it another --out.');
  }
  const twice = paths.find((path, i) => paths.indexOf(path) < i);
  if (!twice) return;
  throw usageError(`--blend names ${displayPath(twice)} twice.`, 'Name it once, with the weight that it should have.');
}
