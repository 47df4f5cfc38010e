import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { plural } from '../../format.ts';
import { writePieces } from '../../io/files.ts';
import type { Manifest } from '../../model/pack.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { toCsv } from './csv.ts';
import { type FinishedSteps, makeManifest } from './manifest.ts';
import { renderReport } from './report/report.ts';

/** JSON with one item on each line, which reads well and makes small diffs. */
function* jsonWithList(head: object, field: string, items: Iterable<unknown>, onItem?: () => void): Generator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"${field}":[`;
  let separator = '\n';
  for (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ',\n';
    onItem?.();
  }
  yield '\n]}\n';
}

/** Writes the pack beside the draft database. Publishing then moves them into place together. */
export async function exportPack(build: Build, steps: FinishedSteps): Promise<Manifest> {
  const { settings, workspace, reporter } = build;
  const done = reporter.begin('export');
  const database = (await workspace.draft()).corpus;
  const head = { format: 1, lang: settings.lang };
  const write = async (file: string, pieces: Iterable<string>): Promise<void> => {
    writePieces(join(workspace.draftDir, file), pieces);
    await yieldToEvents(build);
  };

  let answers = 0;
  await write(
    'words.json',
    jsonWithList(head, 'words', database.answers(settings.minLength), () => answers++),
  );
  const manifest = makeManifest(settings.language, steps, database.levels(), answers);
  await write('manifest.json', [JSON.stringify(manifest, null, 2), '\n']);

  mkdirSync(join(workspace.draftDir, 'levels'));
  const prompts = manifest.levels.map(({ level }) => database.prompts(level));
  for (const [index, { level, file }] of manifest.levels.entries()) {
    await write(file, jsonWithList({ ...head, level }, 'trigraphs', prompts[index]!));
  }
  const unigrams = Array.from(database.words(), (row) => ({ ...row, zipf: Number(row.zipf.toFixed(3)) }));
  await write('unigrams.csv', toCsv(['word', 'count', 'rank', 'zipf'], unigrams));
  await write('trigraphs.csv', toCsv(['trigraph', 'count', 'rank', 'answers', 'level'], database.trigraphs()));
  await write('report.html', [renderReport({ manifest, prompts, wordAtRank: (rank) => database.wordAtRank(rank) })]);

  const { fingerprint } = steps.level;
  await workspace.saveStep('export', { fingerprint, details: { basis: fingerprint } });
  done(`${plural(manifest.levels.length, 'level file')}, ${plural(answers, 'accepted answer')}`);
  return manifest;
}
