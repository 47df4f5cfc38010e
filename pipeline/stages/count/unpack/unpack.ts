import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { CorpusError, explain, inputError, messageOf } from '../../../errors.ts';
import { type Chunks, copied, type Member, peek, pipeInto, startsWith } from '../../../io/chunks.ts';
import { reasonToPassOver } from '../../../io/file-kinds.ts';
import { GZIP_MAGIC, gunzip } from './gunzip.ts';

/** A `.tar.gz` is two layers. */
export const MAX_ARCHIVE_LAYERS = 8;

export interface UnpackContext {
  /** Where a zip inside another archive is kept while it is read, since a zip is read from its end. */
  scratchDir: string;
  passOver(name: string, reason: string): void;
}

type Container = 'gzip' | 'bzip2' | 'zip' | 'tar';

function containerOf(head: Buffer): Container | undefined {
  if (startsWith(head, GZIP_MAGIC)) return 'gzip';
  if (/^BZh[1-9](1AY&SY|.rE8P)/.test(head.toString('latin1', 0, 10))) return 'bzip2';
  if (startsWith(head, 'PK\x03\x04') || startsWith(head, 'PK\x05\x06')) return 'zip';
  return startsWith(head, 'ustar\0', 257) || startsWith(head, 'ustar  \0', 257) ? 'tar' : undefined;
}

/**
 * Yields the plain files inside any nesting of containers, which are told apart by content. Read each
 * to its end before asking for the next. `path` is where the bytes lie on disk, if they do.
 */
export async function* unpack(file: Member, context: UnpackContext, path?: string, layer = 1): AsyncGenerator<Member> {
  const { name } = file;
  const { head, chunks } = await peek(file.chunks, 512);
  const container = containerOf(head);
  if (!container) {
    yield { name, chunks };
    return;
  }
  if (layer > MAX_ARCHIVE_LAYERS) {
    throw inputError(
      `${name} is nested more than ${MAX_ARCHIVE_LAYERS} archives deep.`,
      'Unpack the outer ones first.',
    );
  }
  const guard = <T>(items: AsyncIterable<T>): AsyncIterable<T> => reportingDamage(items, name, container);

  if (container === 'gzip' || container === 'bzip2') {
    const inner = container === 'gzip' ? gunzip(chunks) : bunzip(chunks);
    yield* unpack({ name, chunks: guard(inner) }, context, undefined, layer + 1);
    return;
  }
  for await (const member of guard(container === 'tar' ? untar(chunks) : unzip({ name, chunks }, context, path))) {
    const memberName = `${name}/${member.name.replace(/^\.\//, '').replace(/\p{Cc}/gu, '\uFFFD')}`;
    const reason = reasonToPassOver(member.name);
    if (reason) context.passOver(memberName, reason);
    else yield* unpack({ name: memberName, chunks: guard(member.chunks) }, context, undefined, layer + 1);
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
      'Download or copy it again.',
      { cause: error },
    );
  }
}

async function* bunzip(chunks: Chunks): Chunks {
  const { default: createBunzip } = await import('unbzip2-stream');
  // This old-style stream has no back-pressure, so it is fed a little at a time and emptied in between.
  const decoder = createBunzip() as Duplex;
  const output: Buffer[] = [];
  decoder.on('data', (block: Buffer) => output.push(block));
  for await (const chunk of copied(chunks)) {
    for (let at = 0; at < chunk.length; at += 64) {
      decoder.write(chunk.subarray(at, at + 64));
      while (output.length > 0) yield output.shift()!;
    }
  }
  decoder.end();
  yield* output;
}

async function* untar(chunks: Chunks): AsyncIterable<Member> {
  const { extract } = await import('tar-stream');
  for await (const entry of pipeInto(chunks, extract() as unknown as Duplex)) {
    const { name, type } = entry.header;
    if (type === 'file' || type === 'contiguous-file') yield { name, chunks: entry };
    entry.resume();
  }
}

async function* unzip({ name, chunks }: Member, context: UnpackContext, path?: string): AsyncIterable<Member> {
  const { zipMembers } = await import('./zip.ts');
  if (path) return yield* zipMembers(name, path);
  const copy = join(context.scratchDir, randomUUID());
  try {
    await writeFile(copy, chunks);
    yield* zipMembers(name, copy);
  } finally {
    await rm(copy, { force: true });
  }
}
