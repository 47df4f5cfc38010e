/** Reads a glossary's file once, and writes what the language needs of it. */
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { inputError } from '../../../errors.ts';
import { type Chunks, type Member, peek } from '../../../io/chunks.ts';
import { fingerprint } from '../../../io/files.ts';
import { readFile } from '../../../io/unpack/read-file.ts';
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
  const done = reporter.begin('download');
  const volume = new VolumeWriter(join(workspace.scratchDir, `${randomUUID()}.sqlite`));
  let glossLanguage: string | null = null;
  let bytesRead = 0;
  const showsProgress = (): boolean => !file.download && bytesRead > QUIET_BYTES;

  function onBytes(bytes: number): Promise<void> {
    bytesRead += bytes;
    if (showsProgress()) reporter.progress('download', bytesRead, file.bytes, 'bytes');
    return yieldToEvents(build);
  }
  /** The readers of xz, Zstandard and zip go to the disk by themselves, so `onBytes` does not pause them. */
  async function* pausing(chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      await yieldToEvents(build);
      yield chunk;
    }
  }
  async function read(member: Member): Promise<void> {
    const { head, chunks } = await peek(pausing(member.chunks), HEAD_BYTES);
    if (looksLikeDump(head)) glossLanguage = await readDump({ ...member, chunks }, language, volume, reporter.warn);
    else await readTable({ ...member, chunks }, language, volume, reporter.warn);
  }

  try {
    const sha256 = await readFile(file, { scratchDir: workspace.scratchDir, passOver: () => {}, onBytes, read });
    if (volume.entries === 0) throw inputError(`${file.name} holds no glossary.`, 'Give --glossary a dump or a table.');

    const credit = glossLanguage ? creditOf(glossLanguage) : OWN_GLOSSARY;
    const described = { name: file.label, ...credit, sha256, date: file.date() };
    const madeOf = { identity: file.identity, rules: rulesFor(language), version: VERSIONS.glossary };
    await volume.finish({ source: described, glossLanguage, ...madeOf });
    if (showsProgress()) done(`read ${file.name}`);
    return { path: volume.path, isDump: glossLanguage !== null, sha256, reports: [] };
  } finally {
    volume.close();
  }
}
