import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { CorpusError, explain, inputError, messageOf } from '../../errors.ts';
import { type Chunks, type Member, peek, pipeInto } from '../chunks.ts';
import { reasonToPassOver } from '../file-kinds.ts';
import { isFile } from '../files.ts';
import { gunzip } from './gunzip.ts';

/** A `.tar.gz` is two layers. */
const MAX_ARCHIVE_LAYERS = 8;

const UNPACK_OUTER = 'Unpack the outer ones first.';

export interface UnpackContext {
  /** Where an archive inside another is kept while it is read, if its library reads from disk. */
  scratchDir: string;
  passOver(name: string, reason: string): void;
}

/** How each container begins, in hexadecimal. */
const SIGNATURES = {
  gzip: /^1f8b/,
  bzip2: /^425a683[1-9](314159265359|177245385090)/,
  xz: /^fd377a585a00/,
  // pzstd begins with a frame to skip.
  Zstandard: /^(28b52ffd|5.2a4d18)/,
  zip: /^504b(0304|0506)/,
  tar: /^.{514}7573746172(2020)?00/,
};
type Container = keyof typeof SIGNATURES;
const SIGNATURE_BYTES = 512;

function containerOf(bytes: Buffer): Container | undefined {
  const start = bytes.toString('hex', 0, SIGNATURE_BYTES);
  return (Object.keys(SIGNATURES) as Container[]).find((kind) => SIGNATURES[kind].test(start));
}

/**
 * Yields the plain files inside any nesting of containers, which are told apart by content. Read each
 * to its end before asking for the next. `path` is where the bytes lie on disk, if they do.
 */
export async function* unpack(
  file: Member,
  context: UnpackContext,
  path?: string,
  outer: readonly Container[] = [],
): AsyncGenerator<Member> {
  const { name } = file;
  const { head, chunks } = await peek(file.chunks, SIGNATURE_BYTES);
  const container = containerOf(head);
  if (!container) return yield { name, chunks };
  const layers = [...outer, container];
  if (layers.length > MAX_ARCHIVE_LAYERS) {
    throw inputError(`${name} is nested more than ${MAX_ARCHIVE_LAYERS} archives deep.`, UNPACK_OUTER);
  }
  // The library decodes one stream at a time, so the two would wait for each other.
  if (container === 'xz' && outer.includes('xz')) throw inputError(`${name} is an xz inside another.`, UNPACK_OUTER);

  const guard = <T>(items: AsyncIterable<T>): AsyncIterable<T> => reportingDamage(items, name, container);
  async function* fromDisk<T>(read: (path: string, name: string) => AsyncIterable<T>): AsyncIterable<T> {
    if (path && isFile(path)) return yield* read(path, name);
    const copy = join(context.scratchDir, randomUUID());
    try {
      await writeFile(copy, chunks);
      yield* read(copy, name);
    } finally {
      await rm(copy, { force: true });
    }
  }
  const inner = (content: Chunks, innerName = name): AsyncGenerator<Member> =>
    unpack({ name: innerName, chunks: guard(content) }, context, undefined, layers);

  if (container === 'gzip') return yield* inner(gunzip(chunks));
  if (container === 'bzip2') return yield* inner((await import('./bzip2.ts')).bunzip(chunks));
  if (container === 'xz') return yield* inner(fromDisk((await import('./xz.ts')).unxz));
  if (container === 'Zstandard') return yield* inner(fromDisk((await import('./zstd.ts')).unzstd));

  for await (const member of guard(
    container === 'tar' ? untar(chunks) : fromDisk((await import('./zip.ts')).zipMembers),
  )) {
    if (member.parts) {
      const parts = member.parts.map((part) => ({ ...part, open: () => guard(part.open()) }));
      yield { ...member, parts };
      continue;
    }
    const memberName = `${name}/${member.name.replace(/^\.\//, '').replace(/\p{Cc}/gu, '\uFFFD')}`;
    const reason = reasonToPassOver(member.name);
    if (reason) context.passOver(memberName, reason);
    else yield* inner(member.chunks, memberName);
  }
}

async function* reportingDamage<T>(items: AsyncIterable<T>, name: string, container: Container): AsyncIterable<T> {
  try {
    yield* items;
  } catch (error) {
    const explained = explain(error);
    if (explained instanceof CorpusError) throw explained;
    throw new CorpusError(
      'corrupt-archive',
      `${name} is a truncated or corrupt ${container} file (${messageOf(error)}).`,
      'Download or copy it again. If another program can unpack it, use the result.',
      { cause: error },
    );
  }
}

async function* untar(chunks: Chunks): AsyncIterable<Member> {
  const { extract } = await import('tar-stream');
  for await (const entry of pipeInto(chunks, extract() as unknown as Duplex)) {
    const { name, type } = entry.header;
    if (type === 'file' || type === 'contiguous-file') yield { name, chunks: entry };
    entry.resume();
  }
}
