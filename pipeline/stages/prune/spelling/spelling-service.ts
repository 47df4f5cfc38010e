import { availableParallelism } from 'node:os';
import { fingerprint } from '../../../io/files.ts';
import { WorkerPool } from '../../../io/workers.ts';
import { languageToJson } from '../../../language/stored.ts';
import { mapSwitches } from '../../../model/rules.ts';
import type { Settings } from '../../../settings.ts';
import { type Dictionary, wordListCredits } from './dictionary.ts';
import type { Spelling } from './speller.ts';
import type { SpellingTask } from './spelling-worker.ts';

/** Raise it when a change to the word rules changes rulings, so that saved ones are made again. */
const RULES_VERSION = 1;

/** The main thread's view of the dictionaries, which live in workers. Word lists are JSON arrays. */
export class SpellingService {
  /** Of everything that its answers depend on. */
  readonly fingerprint: string;
  private readonly pool: WorkerPool<SpellingTask, string>;

  constructor(
    private readonly settings: Settings,
    private readonly dictionary: Dictionary | undefined,
  ) {
    const { language, jobs } = settings;
    this.fingerprint = fingerprint(RULES_VERSION, languageToJson(language), dictionary, wordListCredits(language));
    this.pool = new WorkerPool(new URL('spelling-worker', import.meta.url), Math.min(jobs, availableParallelism()));
  }

  get hasDictionary(): boolean {
    return this.dictionary !== undefined;
  }

  async check(words: string[]): Promise<Spelling[]> {
    return this.dictionary ? JSON.parse(await this.run('check', JSON.stringify(words))) : words.map(() => 'word');
  }

  async lexicon(seenWords: string): Promise<string> {
    return this.dictionary ? this.run('lexicon', seenWords) : '[]';
  }

  /** The language's offensive words, and those among `words` that have an offensive root. */
  async offensive(words: string): Promise<string> {
    return this.settings.keepOffensive ? '[]' : this.run('offensive', words);
  }

  private run(job: SpellingTask['job'], words: string): Promise<string> {
    const { dictionary, settings } = this;
    const switches = mapSwitches((name) => settings[name]);
    return this.pool.run({ job, words, dictionary, switches, language: settings.language });
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
