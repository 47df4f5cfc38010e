import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile, replaceFile } from '../../io/files.ts';

/** Files by name, each with the SHA-256 of every content that it is recorded to have had. */
export type Checksums = Record<string, string[]>;

/**
 * The files that we wrote in a folder, in the format of `sha256sum`. It is kept twice. The visible copy travels with
 * the files under `cp dir/*`, while the hidden one stays, and still knows the files that those were copied over.
 */
export const recordNames = (stem: string): string[] => [`.${stem}-files`, `${stem}-files.sha256`];

export function readRecord(dir: string, stem: string): Checksums {
  const checksums: Checksums = {};
  for (const path of recordNames(stem).map((name) => join(dir, name))) {
    const text = isFile(path) ? readFileSync(path, 'utf8') : '';
    for (const [, checksum, name] of text.matchAll(/^(\w+) {2}(.+)$/gm)) {
      checksums[name!] = [...(checksums[name!] ?? []), checksum!];
    }
  }
  return checksums;
}

export function writeRecord(dir: string, stem: string, checksums: Record<string, string>): void {
  const lines = Object.entries(checksums).map(([name, checksum]) => `${checksum}  ${name}\n`);
  for (const name of recordNames(stem)) replaceFile(join(dir, name), lines.join(''));
}

export function checksumOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Git's `core.autocrlf` changes the line ends of a file that nobody has edited. */
export function withUnixLineEnds(content: Buffer): Buffer {
  return Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
}
