import { downloadAndCount } from './download-and-count.ts';
import { explain } from './errors.ts';
import { type BuildEvent, Reporter } from './events.ts';
import { fingerprint } from './io/files.ts';
import { languageToJson } from './language/stored.ts';
import type { Manifest } from './model/pack.ts';
import type { BuildOptions, Stage } from './options/options.ts';
import { resolveSettings } from './options/settings.ts';
import type { Build } from './stages/context.ts';
import { blend } from './stages/count/blend.ts';
import { SpellingService } from './stages/dictionary/dictionary.ts';
import { fetchFile } from './stages/download/fetch-file.ts';
import { exportPack } from './stages/export/export.ts';
import { digestLists } from './stages/export/list-digests.ts';
import { readNotices } from './stages/export/notice.ts';
import { level, readLevelInputs } from './stages/level/level.ts';
import { defineWords } from './stages/meanings/meanings.ts';
import { type Closable, openGlossary } from './stages/meanings/sources/open.ts';
import { prune } from './stages/prune/prune.ts';
import { readUserLists, type UserLists } from './stages/prune/user-lists.ts';
import { outdatedStages, type Step } from './store/database/steps.ts';
import { refuseLeftOutOptions } from './store/left-out-options.ts';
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
    const warn = (message: string): void => reporter.warn(message);
    const settings = resolveSettings(given, warn);
    const { lang, until, out } = settings;
    const lists = await readUserLists(settings, warn);
    workspace = await Workspace.open(out, lang, signal, reporter);
    refuseLeftOutOptions(settings);
    if (until === 'export') workspace.checkExport(settings);
    const manifest = await runStages({ settings, workspace, reporter, signal }, lists, opened);
    return { lang, until, dir: workspace.dir, databasePath: workspace.databasePath, manifest };
  } catch (error) {
    throw signal.aborted ? signal.reason : explain(error);
  } finally {
    for (const file of opened) file.close();
    workspace?.close();
  }
}

async function runStages(build: Build, lists: UserLists, opened: Closable[]): Promise<Manifest | undefined> {
  const { until } = build.settings;
  // The pinned pack may be this very folder, so it is read once no other build can be writing there.
  const levelInputs = await readLevelInputs(build);
  const notices = await readNotices(build.settings);
  const digests = await digestLists(build.settings);
  // Before the dictionaries are listed, since the two together would take too much memory.
  const glossary = await openGlossary(build, fetchFile, opened);
  const spelling = new SpellingService(build.settings, lists.dictionary, build.signal);
  opened.push(spelling);
  // A first build lists the dictionaries while it downloads.
  if (!build.workspace.steps.prune && until !== 'download' && until !== 'count') spelling.startListing();
  const uncredited = await (build.settings.blend?.length ? blend(build) : downloadAndCount(build));
  if (!uncredited) return undefined;
  const counted = await saveCredit(build, uncredited);
  await saveLanguage(build);
  if (until === 'count') return stopEarly(build);
  const { step: pruned, finished } = await prune(build, counted, lists, spelling, glossary);
  const { vocabulary } = levelInputs;
  const { corpus } = await build.workspace.draft();
  // Only a teacher's words are vetted against the accepted ones, so other builds go on while those are gathered.
  const lesson = typeof vocabulary === 'object' ? await finished.then(() => vocabulary.lessonFor(corpus)) : undefined;
  await defineWords(build, pruned, glossary, lesson);
  const levelled = until === 'prune' ? undefined : await level(build, pruned, levelInputs);
  if (!levelled || until === 'level') return finished.then(() => stopEarly(build));
  const manifest = await exportPack(
    build,
    { count: counted, prune: pruned, level: levelled },
    { notices, digests },
    finished,
  );
  await build.workspace.publishFolder();
  return manifest;
}

/** The credit is saved with the counts, so that a blend of them has it too. */
async function saveCredit({ settings, workspace, reporter }: Build, counted: Step<'count'>): Promise<Step<'count'>> {
  const { source } = counted.details;
  const { credit = source.credit, license = source.license, inputs } = settings;
  if (credit === source.credit && license === source.license) return counted;
  if (inputs.length === 0) {
    reporter.warn('--credit and --license are for your own --input, and are ignored. --notice adds any text.');
    return counted;
  }
  return workspace.saveStep('count', {
    ...counted,
    details: { ...counted.details, source: { ...source, credit, license } },
  });
}

async function saveLanguage({ settings, workspace }: Build): Promise<void> {
  const record = languageToJson(settings.language);
  if (workspace.steps.language?.details.record === record) return;
  await workspace.saveStep('language', { fingerprint: fingerprint(record), details: { record } });
}

function stopEarly({ workspace, reporter }: Build): undefined {
  workspace.publishDatabase();
  const outdated = outdatedStages(workspace.steps);
  if (outdated.length > 0) {
    reporter.warn(
      `The earlier results of ${outdated.join(', ')} are now out of date. Build without --until to renew them.`,
    );
  }
}
