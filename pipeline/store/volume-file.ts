/** The queries of sql/volume.sql, with their types. */
import { createReadStream } from 'node:fs';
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

/** The checksum is kept in SQLite's header, as `user_version`, and covers all that follows. */
const HEADER_BYTES = 100;

/** SQLite checks its pages' structure, and would pass "vhen" for "when". */
async function checksumOf(path: string): Promise<number> {
  let checksum = 0;
  for await (const chunk of createReadStream(path, { start: HEADER_BYTES })) checksum = crc32(chunk, checksum);
  return checksum | 0;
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

  addListings(words: readonly string[], { headword, pos, isCurrent }: Listing): void {
    if (words.length === 0) return;
    this.connection.query('volume/add-listings').run(headword, pos, Number(isCurrent), JSON.stringify(words));
  }

  async finish(details: Omit<VolumeDetails, 'entries'>): Promise<void> {
    this.connection.query('volume/describe').run(JSON.stringify({ ...details, entries: this.entries }));
    this.connection.script('volume/finish');
    this.connection.sqlite.pragma(`user_version = ${await checksumOf(this.path)}`);
  }

  close(): void {
    this.connection.close();
  }
}

/** A volume stays on disk, so that a glossary of millions of forms costs no memory. */
export class VolumeFile implements Volume {
  readonly details: VolumeDetails;
  source: GlossarySource;
  glossLanguage: string | null;

  private constructor(private readonly connection: Connection) {
    // One transaction for all look-ups saves a lock of the file for each.
    connection.sqlite.exec('BEGIN');
    this.details = JSON.parse(connection.values<string>('volume/about').get()!);
    this.source = this.details.source;
    this.glossLanguage = this.details.glossLanguage;
  }

  /** Nothing, if the file is missing or damaged. */
  static async open(path: string): Promise<VolumeFile | undefined> {
    if (!isFile(path)) return undefined;
    const connection = new Connection(path, { readonly: true });
    try {
      const stated = connection.pragma('user_version');
      // The first version's files have no checksum.
      const isWhole =
        stated === 0
          ? connection.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok'
          : stated === (await checksumOf(path));
      if (isWhole) return new VolumeFile(connection);
    } catch (error) {
      if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error))) throw error;
    }
    connection.close();
    return undefined;
  }

  entries(word: string): GlossaryEntry[] {
    const rows = this.connection.query<Omit<GlossaryEntry, 'senses'> & { senses: string }>('volume/entries').all(word);
    return rows.map(({ headword, pos, senses }) => ({ headword, pos, senses: JSON.parse(senses) }));
  }

  listings(word: string): Listing[] {
    const rows = this.connection.rows<[string, string | null, number]>('volume/listings').all(word);
    return rows.map(([headword, pos, isCurrent]) => ({ headword, pos, isCurrent: isCurrent === 1 }));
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
