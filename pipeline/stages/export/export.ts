import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { plural } from '../../format.ts';
import { GRAPH_FILE, graphChecksum } from '../../games/pack-files.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import { writeFlushed } from '../../io/files.ts';
import type { ListDigest, Manifest } from '../../model/pack.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { promptsCsv, trigraphsCsv, unigramsCsv } from './csv.ts';
import { type JsonList, stampedJson } from './json.ts';
import { type FinishedSteps, makeManifest } from './manifest.ts';
import { cardsCsv, describeGlossary, meaningsOf } from './meanings.ts';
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
    writeFlushed(join(workspace.draftDir, file), text);
    await yieldToEvents(build);
  };
  const writeJson = (file: string, fields: object, list?: JsonList): Promise<void> => {
    const { text, stamp } = stampedJson({ format: 1, lang: settings.lang, ...fields }, list);
    stamps[file] = stamp;
    return write(file, text);
  };

  const nodes = database.graphText('accepted')!;
  await writeJson(GRAPH_FILE, { checksum: graphChecksum(nodes), nodes });
  const accepted = new WordGraph(nodes).size(settings.minLength);
  const manifest: Manifest = { ...makeManifest(settings.language, steps, database.levels(), accepted), stamps };
  if (digests.length > 0) manifest.lists = digests;
  mkdirSync(join(workspace.draftDir, 'levels'));
  const prompts = manifest.levels.map(({ level }) => database.prompts(level));
  for (const { level, file } of manifest.levels)
    await writeJson(file, { level }, { field: 'trigraphs', items: prompts[level - 1]! });
  const sources = workspace.steps.meanings?.details.sources ?? [];
  if (sources.length > 0) {
    const explained = database.glossary.explainedExamples();
    manifest.glossary = describeGlossary(sources, manifest.levels, prompts, explained);
    mkdirSync(join(workspace.draftDir, 'meanings'));
    for (const [index, file] of manifest.glossary.files.entries())
      await writeJson(file, { level: index + 1, meanings: meaningsOf(prompts[index]!, explained) });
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
