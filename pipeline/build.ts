import { join } from 'node:path';
import { downloadAndCount } from './download-and-count.ts';
import { explain } from './errors.ts';
import { type BuildEvent, Reporter } from './events.ts';
import { realPath } from './io/files.ts';
import type { Manifest } from './model/pack.ts';
import type { BuildOptions, Stage } from './options/options.ts';
import { resolveSettings } from './options/settings.ts';
import type { Build } from './stages/context.ts';
import { blend } from './stages/count/blend.ts';
import { recordOrigin } from './stages/count/origin.ts';
import { openDictionary } from './stages/dictionary/dictionary.ts';
import { fetchFile } from './stages/download/fetch-file.ts';
import { exportPack } from './stages/export/export.ts';
import { digestLists } from './stages/export/list-digests.ts';
import { readNotices } from './stages/export/notice.ts';
import { lessonOf, level, readLevelInputs } from './stages/level/level.ts';
import { defineWords } from './stages/meanings/meanings.ts';
import { type Closable, openGlossary } from './stages/meanings/sources/open.ts';
import { reportFormsShown } from './stages/prune/list-effects.ts';
import { prune } from './stages/prune/prune.ts';
import { readUserLists } from './stages/prune/user-lists.ts';
import { outdatedStages } from './store/database/steps.ts';
import { refuseLeftOutOptions } from './store/left-out-options.ts';
import { checkExport } from './store/publish/pack-publisher.ts';
import { Workspace } from './store/workspace.ts';

export interface BuildHooks {
  onEvent?: (event: BuildEvent) => void;
  /** Aborting stops the build, keeps what it has finished, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface BuildResult {
  lang: string;
  /** The last stage that ran. */
  until: Stage;
  /** `OUT/LANG`. */
  dir: string;
  databasePath: string;
  /** Present when the build ran to its end. */
  manifest?: Manifest;
}

/** Builds one language. An expected failure rejects with a CorpusError, and leaves the last results as they were. */
export async function buildCorpus(options: BuildOptions & BuildHooks): Promise<BuildResult> {
  const { onEvent, signal = new AbortController().signal, ...given } = options;
  let workspace: Workspace | undefined;
  const opened: Closable[] = [];
  try {
    signal.throwIfAborted();
    const reporter = new Reporter(onEvent);
    const settings = resolveSettings(given, reporter.warn);
    const { lang, until, out } = settings;
    workspace = new Workspace(realPath(join(out, lang)), lang, signal, reporter);
    await workspace.open();
    refuseLeftOutOptions(settings);
    if (until === 'export') checkExport(workspace.dir, settings);
    const manifest = await runStages({ settings, workspace, reporter, signal }, opened);
    return { lang, until, dir: workspace.dir, databasePath: workspace.databasePath, manifest };
  } catch (error) {
    throw signal.aborted ? signal.reason : explain(error);
  } finally {
    for (const file of opened) file.close();
    workspace?.close();
  }
}

async function runStages(build: Build, opened: Closable[]): Promise<Manifest | undefined> {
  const { settings, workspace, reporter } = build;
  const { until } = settings;
  const dictionary = await openDictionary(build, opened);
  dictionary.startListing();

  // The user's files are read now, so that a wrong path fails before any download.
  const lists = await readUserLists(settings, reporter.warn);
  const levelInputs = await readLevelInputs(build);
  const exportInputs = { notices: await readNotices(settings), digests: await digestLists(settings) };
  const glossary = await openGlossary(build, fetchFile, opened);

  const counted = await (settings.blend?.length ? blend(build) : downloadAndCount(build));
  if (!counted) return undefined; // --until download
  const counts = await recordOrigin(build, counted);
  if (until === 'count') return stopEarly(build);
  const pruned = await prune(build, { counts, dictionary, glossary, lists });
  await defineWords(build, pruned, glossary, await lessonOf(build, levelInputs));
  if (until === 'prune') return stopEarly(build);
  const levelled = await level(build, pruned, levelInputs);
  await reportFormsShown(build, lists);
  if (until === 'level') return stopEarly(build);
  const manifest = await exportPack(build, { count: counts, prune: pruned, level: levelled }, exportInputs);
  await workspace.publish({ withPack: true });
  return manifest;
}

async function stopEarly({ workspace, reporter }: Build): Promise<undefined> {
  await workspace.publish({ withPack: false });
  const outdated = outdatedStages(workspace.steps);
  if (outdated.length > 0) {
    reporter.warn(
      `The earlier results of ${outdated.join(', ')} are now out of date. Build without --until to renew them.`,
    );
  }
}
