/** The queries of sql/volume.sql, with their types. */
import { codeOf } from '../errors.ts';
import { isFile } from '../io/files.ts';
import type { Entry, Listing, Volume } from '../model/glossary.ts';
import type { GlossarySource } from '../model/pack.ts';
import { Connection, type Inserter } from './database/connection.ts';
import type { EntryRow, VolumeRows } from './volume-rows.ts';

export interface VolumeDetails {
  source: GlossarySource;
  glossLanguage: string | null;
  /** What was read, and by which rules. The file is made again when either changes. */
  identity: string;
  rules: string;
  entries: number;
}

export class VolumeWriter {
  entries = 0;
  private readonly connection: Connection;
  private readonly inserter: Inserter<EntryRow>;

  constructor(readonly path: string) {
    this.connection = new Connection(path);
    this.connection.script('volume/create');
    this.inserter = this.connection.inserter('volume/add-entries');
  }

  add({ entries, listings }: Pick<VolumeRows, 'entries' | 'listings'>): void {
    for (const row of entries) this.inserter.add(...row);
    for (const row of listings) this.connection.query('volume/add-listings').run(...row);
    this.entries += entries.length;
  }

  finish(details: Omit<VolumeDetails, 'entries'>): void {
    this.inserter.flush();
    this.connection.query('volume/describe').run(JSON.stringify({ ...details, entries: this.entries }));
    this.connection.script('volume/finish');
  }

  close(): void {
    this.connection.close();
  }
}

/** A volume stays on disk, so that a glossary of millions of forms costs no memory. */
export class VolumeFile implements Volume {
  readonly details: VolumeDetails;
  readonly source: GlossarySource;
  readonly glossLanguage: string | null;

  private constructor(private readonly connection: Connection) {
    // One transaction for all look-ups saves a lock of the file for each.
    connection.sqlite.exec('BEGIN');
    this.details = JSON.parse(connection.query<string>('volume/about').pluck().get()!);
    this.source = this.details.source;
    this.glossLanguage = this.details.glossLanguage;
  }

  /** Nothing, if the file is missing or damaged. */
  static open(path: string): VolumeFile | undefined {
    if (!isFile(path)) return undefined;
    const connection = new Connection(path, { readonly: true });
    try {
      if (connection.sqlite.pragma('quick_check(1)', { simple: true }) === 'ok') return new VolumeFile(connection);
    } catch (error) {
      if (!/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error))) throw error;
    }
    connection.close();
    return undefined;
  }

  entries(word: string): Entry[] {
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
