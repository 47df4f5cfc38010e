import { buildCommand } from '../../../io/paths.ts';
import type { Corpus, Input } from '../../../model/corpus.ts';
import type { Settings } from '../../../options/settings.ts';
import type { Build } from '../../context.ts';
import { isAbsent, isCached, readReceipt } from '../cache.ts';
import type { HttpClient } from '../http.ts';
import { namedCorpus } from './named.ts';
import { ownCorpus } from './own.ts';

/** The files that `--source` or `--input` names, and what `raw/` has of them. */
export async function findCorpus(build: Build, http: HttpClient): Promise<Corpus> {
  const { settings } = build;
  const corpus = settings.source ? namedCorpus(settings.source, settings) : await ownCorpus(build, http);
  return { ...corpus, inputs: corpus.inputs.filter((input) => !isAbsent(input)).map(withCacheState) };
}

function withCacheState(input: Input): Input {
  if (!input.url) return input;
  return { ...input, needsDownload: !isCached(input), fetchedSha256: readReceipt(input.path)?.sha256 };
}

/** What to do when no server can be reached. */
export function offlineHint({ language, source }: Settings): string {
  const advice = `Check the network, HTTPS_PROXY and ${source ? '--mirror' : 'the address'}.`;
  if (!language.starter || !source) return advice;
  return `${advice} Or build from the installed word list, with no network:\n  ${buildCommand()} --lang ${language.code} --source starter`;
}
