import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { plural } from '../../format.ts';
import { GRAPH_FILE, graphChecksum } from '../../games/pack-files.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import { writeFlushed } from '../../io/files.ts';
import type { ListDigest, Manifest } from '../../model/pack.ts';
import { numberedFiles, stampOf } from '../../store/publish/pack-contents.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { promptsCsv, trigraphsCsv, unigramsCsv } from './csv.ts';
import { type FinishedSteps, makeManifest } from './manifest.ts';
import { cardsCsv, examplesOf, meaningsOf } from './meanings.ts';
import { renderNotice, type Terms } from './notice.ts';
import { renderReport } from './report/report.ts';

/** Writes the pack into the draft folder, from where it is published. */
export async function exportPack(
  build: Build,
  steps: FinishedSteps,
  { notices, digests }: { notices: readonly Terms[]; digests: ListDigest[] },
): Promise<Manifest> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('export');
  const database = (await workspace.draft()).corpus;
  const stamps: Record<string, string> = {};
  const write = async (file: string, text: string): Promise<void> => {
    mkdirSync(dirname(join(workspace.draftDir, file)), { recursive: true });
    writeFlushed(join(workspace.draftDir, file), text);
    await yieldToEvents(build);
  };
  /** The manifest repeats each file's stamp, so that a reader can tell the files of two builds apart. */
  const writeJson = (file: string, fields: object, lastField = ''): Promise<void> => {
    const body = JSON.stringify({ format: 1, lang: settings.lang, ...fields }).slice(0, -1) + lastField;
    stamps[file] = stampOf(body);
    return write(file, `${body},"stamp":"${stamps[file]}"}\n`);
  };

  const nodes = database.graphText('accepted')!;
  await writeJson(GRAPH_FILE, { checksum: graphChecksum(nodes), nodes });
  const accepted = new WordGraph(nodes).size(settings.minLength);
  const manifest: Manifest = { ...makeManifest(settings.language, steps, database.levels(), accepted), stamps };
  if (digests.length > 0) manifest.lists = digests;
  const prompts = manifest.levels.map(({ level }) => database.prompts(level));
  for (const { level, file } of manifest.levels) {
    // One prompt on each line reads well, and makes small diffs.
    const lines = prompts[level - 1]!.map((prompt) => `\n${JSON.stringify(prompt)}`);
    await writeJson(file, { level }, `,"trigraphs":[${lines}\n]`);
  }
  const sources = workspace.steps.meanings?.details.sources ?? [];
  if (sources.length > 0) {
    const explained = database.glossary.explainedExamples();
    const files = numberedFiles('meanings', prompts.length);
    manifest.glossary = { sources, files, examples: examplesOf(prompts.flat()).size, explained: explained.length };
    for (const [index, file] of files.entries()) {
      await writeJson(file, { level: index + 1, meanings: meaningsOf(prompts[index]!, explained) });
    }
    await write('cards.csv', cardsCsv(settings.lang, explained));
  }
  await write('manifest.json', `${JSON.stringify(manifest, null, 2)}\n`);

  await write('NOTICE.md', renderNotice(manifest, steps.prune.details.filters ?? [], notices));
  await write('unigrams.csv', unigramsCsv(database.words()));
  await write('prompts.csv', promptsCsv(prompts));
  await write('trigraphs.csv', trigraphsCsv(database.trigraphs()));
  await write('report.html', renderReport(manifest, prompts, await workspace.draft()));

  const { fingerprint } = steps.level;
  await workspace.saveStep('export', { fingerprint, details: { basis: fingerprint } });
  done(`${plural(manifest.levels.length, 'level file')}, ${plural(accepted, 'accepted answer')}`);
  return manifest;
}
