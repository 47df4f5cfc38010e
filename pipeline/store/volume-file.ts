/** The queries of sql/volume.sql, with their types. */
import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { codeOf } from '../errors.ts';
import { isFile } from '../io/files.ts';
import type { GlossaryEntry, Listing, Volume } from '../model/glossary.ts';
import type { GlossarySource } from '../model/pack.ts';
import { Connection } from './database/connection.ts';

export interface VolumeDetails {
  source: GlossarySource;
  glossLanguage: string | null;
  /** What was read, and for which spelling of the language. The file is made again when either changes. */
  identity: string;
  rules: string;
  /** The version of the reader. The first left it out. */
  version?: number;
  entries: number;
}

/** SQLite leaves these four bytes of its header, `user_version`, to the application. */
const CHECKSUM_AT = 60;

/** SQLite checks its pages' structure, and would pass "vhen" for "when". */
function checksumOf(path: string): { stated: number; actual: number } {
  const [file, block] = [openSync(path, 'r'), Buffer.alloc(1 << 20)];
  try {
    let bytes = readSync(file, block);
    const stated = block.readUInt32BE(CHECKSUM_AT);
    block.writeUInt32BE(0, CHECKSUM_AT);
    let actual = 0;
    for (; bytes > 0; bytes = readSync(file, block)) actual = crc32(block.subarray(0, bytes), actual);
    return { stated, actual };
  } finally {
    closeSync(file);
  }
}

function addChecksum(path: string): void {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(checksumOf(path).actual);
  const file = openSync(path, 'r+');
  try {
    writeSync(file, bytes, 0, bytes.length, CHECKSUM_AT);
  } finally {
    closeSync(file);
  }
}

export class VolumeWriter {
  entries = 0;
  private readonly connection: Connection;

  constructor(readonly path: string) {
    this.connection = new Connection(path);
    this.connection.script('volume/create');
  }

  addEntry(word: string, { headword, pos, senses }: GlossaryEntry): void {
    this.connection.query('volume/add-entries').run(word, headword, pos, JSON.stringify(senses));
    this.entries++;
  }

  /** A form that is not current leads to its headword, but is no reason to accept a guess. */
  addListings(words: readonly string[], { headword, pos }: Listing, isCurrent: boolean): void {
    if (words.length === 0) return;
    this.connection.query('volume/add-listings').run(headword, pos, Number(isCurrent), JSON.stringify(words));
  }

  finish(details: Omit<VolumeDetails, 'entries'>): void {
    this.connection.query('volume/describe').run(JSON.stringify({ ...details, entries: this.entries }));
    this.connection.script('volume/finish');
    addChecksum(this.path);
  }

  close(): void {
    this.connection.close();
  }
}

/** An edition that the user named, which wins over the one that was guessed when the file was made. */
interface Edition {
  code: string;
  credit: Partial<GlossarySource>;
}

/** A volume stays on disk, so that a glossary of millions of forms costs no memory. */
export class VolumeFile implements Volume {
  readonly details: VolumeDetails;
  readonly source: GlossarySource;
  readonly glossLanguage: string | null;

  private constructor(
    private readonly connection: Connection,
    edition: Edition | undefined,
  ) {
    // One transaction for all look-ups saves a lock of the file for each.
    connection.sqlite.exec('BEGIN');
    this.details = JSON.parse(connection.query<string>('volume/about').pluck().get()!);
    this.source = { ...this.details.source, ...edition?.credit };
    this.glossLanguage = edition?.code ?? this.details.glossLanguage;
  }

  /** Nothing, if the file is missing or damaged. */
  static open(path: string, edition?: Edition): VolumeFile | undefined {
    if (!isFile(path)) return undefined;
    const { stated, actual } = checksumOf(path);
    if (stated !== 0 && stated !== actual) return undefined;
    const connection = new Connection(path, { readonly: true });
    try {
      // The first version's files have no checksum.
      const isWhole = stated !== 0 || connection.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok';
      if (isWhole) return new VolumeFile(connection, edition);
    } catch (error) {
      if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error))) throw error;
    }
    connection.close();
    return undefined;
  }

  entries(word: string): GlossaryEntry[] {
    const rows = this.connection.query<Listing & { senses: string }>('volume/entries').all(word);
    return rows.map(({ headword, pos, senses }) => ({ headword, pos, senses: JSON.parse(senses) }));
  }

  listings(word: string): Listing[] {
    return this.connection.query<Listing>('volume/listings').all(word);
  }

  currentWords(): Iterable<string> {
    return this.connection.query<string>('volume/current-words').pluck().iterate();
  }

  doubtfulWords(): string[] {
    return this.connection.query<string>('volume/doubtful-words').pluck().all();
  }

  close(): void {
    this.connection.close();
  }
}
