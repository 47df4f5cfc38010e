import { Connection } from '../database/connection.ts';
import type { CountedFile } from '../database/steps.ts';
import type { Run } from './sorted-runs.ts';

interface FinishedInput {
  attempt: number;
  file: CountedFile;
}

/** The counts of a build in progress, input by input. It survives any crash; sql/count.sql says how. */
export class Checkpoint {
  readonly finished = new Map<string, FinishedInput>();
  private readonly connection: Connection;
  private lastAttempt = 0;

  constructor(path: string) {
    this.connection = new Connection(path);
    try {
      this.load();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private load(): void {
    const { connection } = this;
    connection.script('count/checkpoint-schema');
    connection.script('count/drop-unfinished-blocks');
    type Row = { key: string; attempt: number; details: string };
    for (const { key, attempt, details } of connection.query<Row>('count/finished').all()) {
      this.finished.set(key, { attempt, file: JSON.parse(details) });
      this.lastAttempt = Math.max(this.lastAttempt, attempt);
    }
  }

  newAttempt(): number {
    return ++this.lastAttempt;
  }

  addBlock(attempt: number, run: number, block: Uint8Array): void {
    this.connection.query('count/add-block').run(attempt, run, block);
  }

  finish(key: string, input: FinishedInput): void {
    this.connection.query('count/finish').run(key, input.attempt, JSON.stringify(input.file));
    this.finished.set(key, input);
  }

  forget(key: string): void {
    this.connection.query('count/forget').run(key);
    this.finished.delete(key);
  }

  /** Each run reads its blocks one at a time, as they are asked for. */
  runsOf(attempt: number): Run[] {
    const runs = this.connection.values<string>('count/runs').all(attempt);
    return runs.map((ids) => this.blocks(JSON.parse(ids)));
  }

  close(): void {
    this.connection.close();
  }

  private *blocks(ids: number[]): Run {
    for (const id of ids) yield this.connection.query<Buffer>('count/block').pluck().get(id)!;
  }
}
