import { existsSync } from 'node:fs';
import { buildCommand } from './io/paths.ts';
import { isWebAddress } from './options/option-types.ts';
import type { Settings } from './options/settings.ts';
import type { Build } from './stages/context.ts';
import { count } from './stages/count/count.ts';
import { countsOfGoneFiles } from './stages/count/saved-counts.ts';
import { Downloads } from './stages/download/download.ts';
import { HttpClient } from './stages/download/http.ts';
import { namedCorpus } from './stages/download/sources/named.ts';
import { ownCorpus } from './stages/download/sources/own.ts';
import type { Step } from './store/database/steps.ts';

/** The first two stages run side by side. Nothing is counted under `--until download`. */
export async function downloadAndCount(build: Build): Promise<Step<'count'> | undefined> {
  const { settings, workspace, reporter, signal } = build;
  const { source, inputs, language, raw, out, mirror } = settings;
  const isGone = (input: string): boolean => input !== '-' && !isWebAddress(input) && !existsSync(input);
  const saved = !source && inputs.every(isGone) && countsOfGoneFiles(build);
  if (saved) return settings.until === 'download' ? undefined : saved;

  const http = new HttpClient(settings.stallTimeout, offlineHint(settings));
  const downloads = new Downloads(build, http);
  try {
    const corpus = source
      ? namedCorpus(source, language, raw, mirror)
      : await ownCorpus(inputs, { raw, out, scratchDir: workspace.scratchDir, http, reporter, signal });
    if (settings.until !== 'download') return await count(build, corpus, downloads);
    await downloads.fetchAll(corpus);
    return undefined;
  } finally {
    downloads.close();
    await http.close();
  }
}

function offlineHint({ language, source }: Settings): string {
  const advice = `Check the network, HTTPS_PROXY and ${source ? '--mirror' : 'the address'}.`;
  if (!language.starter || !source) return advice;
  return `${advice} Or build from the installed word list, with no network:\n  ${buildCommand()} --lang ${language.code} --source starter`;
}
