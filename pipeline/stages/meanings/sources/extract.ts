/** Reads a glossary's file once, and writes what the language needs of it. */
import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { CorpusError, inputError } from '../../../errors.ts';
import { type Chunks, peek } from '../../../io/chunks.ts';
import { fingerprint } from '../../../io/files.ts';
import { readChunks } from '../../../io/growing-file.ts';
import { unpack } from '../../../io/unpack/unpack.ts';
import type { Language } from '../../../language/languages.ts';
import type { ReadOutcome } from '../../../model/corpus.ts';
import { OWN_GLOSSARY } from '../../../model/glossary.ts';
import { type VolumeDetails, VolumeWriter } from '../../../store/volume-file.ts';
import { VERSIONS } from '../../../versions.ts';
import { type ArrivingFile, type Build, yieldToEvents } from '../../context.ts';
import { looksLikeDump, readDump } from '../wiktionary/dump.ts';
import { creditOf } from '../wiktionary/editions.ts';
import { readTable } from './table.ts';

/** Longer than a dump's first line, which may have its `lang_code` at the end. */
const HEAD_BYTES = 1 << 18;
/** A smaller file is read with no word of progress. */
const QUIET_BYTES = 1e7;
const LAYOUT = 1;

export interface Extract extends ReadOutcome {
  /** In the build's scratch folder. */
  path: string;
  isDump: boolean;
}

/** An extract is of no use under another spelling, or with another layout of its tables. */
export function rulesFor({ code, standIns, variants }: Language): string {
  return fingerprint(LAYOUT, code, standIns, variants);
}

export const isUpToDate = ({ version }: VolumeDetails): boolean => version === VERSIONS.glossary;

export async function extract(file: ArrivingFile, build: Build): Promise<Extract> {
  const { settings, workspace, reporter } = build;
  const { language } = settings;
  const warn = (message: string): void => reporter.warn(message);
  const done = reporter.begin('download');
  let hasShownProgress = false;
  const hash = createHash('sha256');
  async function* hashed(): Chunks {
    let bytes = 0;
    for await (const chunk of readChunks(file.path, file.download)) {
      hash.update(chunk);
      bytes += chunk.length;
      if (!file.download && bytes > QUIET_BYTES) {
        hasShownProgress = true;
        reporter.progress('download', bytes, file.bytes, 'bytes');
      }
      await yieldToEvents(build);
      yield chunk;
    }
  }
  // An archive's reader may stop short of the end, and the hash is of the whole file.
  const source = hashed()[Symbol.asyncIterator]();
  const chunks: Chunks = { [Symbol.asyncIterator]: () => ({ next: () => source.next() }) };

  const volume = new VolumeWriter(join(workspace.scratchDir, `${randomUUID()}.sqlite`));
  try {
    let glossLanguage: string | null = null;
    const context = { scratchDir: workspace.scratchDir, passOver: () => {} };
    for await (const member of unpack({ name: file.name, chunks }, context)) {
      const { head, chunks: whole } = member.parts
        ? { head: Buffer.alloc(0), ...member }
        : await peek(member.chunks, HEAD_BYTES);
      const peeked = { ...member, chunks: whole };
      if (looksLikeDump(head)) glossLanguage = await readDump(peeked, language, volume, warn);
      else await readTable(peeked, language, volume, warn);
    }
    while (!(await source.next()).done);
    if (volume.entries === 0) throw inputError(`${file.name} holds no glossary.`, 'Give --glossary a dump or a table.');

    const sha256 = hash.digest('hex');
    const credit = glossLanguage ? creditOf(glossLanguage) : OWN_GLOSSARY;
    const described = { name: file.label, ...credit, sha256, date: file.date() };
    const madeOf = { identity: file.identity, rules: rulesFor(language), version: VERSIONS.glossary };
    volume.finish({ source: described, glossLanguage, ...madeOf });
    if (hasShownProgress) done(`read ${file.name}`);
    return { path: volume.path, isDump: glossLanguage !== null, sha256, reports: [] };
  } catch (error) {
    throw aboutGlossary(error);
  } finally {
    volume.close();
    await source.return?.();
  }
}

/** The unpackers speak of `--input`. */
function aboutGlossary(error: unknown): unknown {
  if (!(error instanceof CorpusError) || !error.hint.includes('--input')) return error;
  return new CorpusError(error.code, error.message, error.hint.replace('--input', '--glossary'), { cause: error });
}
