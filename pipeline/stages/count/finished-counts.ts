/** corpus.sqlite holds one count at a time. One that cost a download, or came through a pipe, outlives its turn there. */
import { isDeepStrictEqual } from 'node:util';
import { displayPath } from '../../io/paths.ts';
import type { CountDetails, Step } from '../../store/database/steps.ts';
import type { FinishedCounts } from '../../store/earlier-counts.ts';
import type { Build } from '../context.ts';
import { withStoredNames } from './describe.ts';

type Origin = Pick<CountDetails, 'request' | 'files'>;

const originOf = ({ request, files }: Origin): string[] => [request, ...files.map(({ sha256 }) => sha256)];

/** Those in corpus.sqlite, and then those that were set aside. */
export function finishedCounts({ settings, workspace }: Build): FinishedCounts[] {
  if (settings.recount) return [];
  const step = workspace.steps.count;
  return [...(step ? [{ step }] : []), ...workspace.earlierCounts.list()];
}

/** Call it before `word_counts` is refilled. A new count of the very same files simply takes the place of the old. */
export function setCountsAside({ workspace, reporter }: Build, next?: Origin): void {
  const { steps, earlierCounts, databasePath } = workspace;
  if (!steps.count) return;
  const { details } = steps.count;
  if (details.fromLocalFiles || details.blended || details.source.name === 'starter') return;
  if (next && isDeepStrictEqual(originOf(next), originOf(details))) return;
  earlierCounts.keep(withSafeNames(steps.count), databasePath);
  reporter.note(`The earlier counts are kept in ${displayPath(earlierCounts.dir)}, in case you go back to them.`);
}

/** Makes these the build's counts. `source` is their credit, which may have been corrected since. */
export async function reuseCounts(
  build: Build,
  { step, path }: FinishedCounts,
  source = step.details.source,
): Promise<Step<'count'>> {
  const { workspace } = build;
  if (path) {
    setCountsAside(build);
    (await workspace.draft()).count.refillFrom(path);
  }
  const renewed = withSafeNames({ ...step, details: { ...step.details, source } });
  return path || !isDeepStrictEqual(renewed, step) ? workspace.saveStep('count', renewed) : step;
}

/** Earlier releases stored whole paths and addresses. */
function withSafeNames(step: Step<'count'>): Step<'count'> {
  const { samples } = step.details;
  return samples ? { ...step, details: { ...step.details, samples: withStoredNames(samples) } } : step;
}
