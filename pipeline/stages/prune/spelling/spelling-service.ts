import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { NO_WORDS } from '../../../graph/word-graph.ts';
import { fingerprint, sizeOf } from '../../../io/files.ts';
import { WorkerPool } from '../../../io/workers.ts';
import { languageToJson } from '../../../language/stored.ts';
import { mapSwitches } from '../../../model/rules.ts';
import type { Settings } from '../../../options/settings.ts';
import { VERSIONS } from '../../../versions.ts';
import type { DictionaryGraphs } from '../accepted/dictionary-graphs.ts';
import { filterListsVersion } from '../filters/filter-lists.ts';
import { type Dictionary, packageFolder, wordListCredits } from './dictionary.ts';
import type { Spelling } from './speller.ts';
import type { Question, SpellingTask } from './spelling-worker.ts';

/** With fewer words than this, a second copy of the dictionary takes longer to load than it saves. */
const WORDS_WORTH_MORE_WORKERS = 200_000;
const LARGE_DICTIONARY_BYTES = 1_500_000;

/** The main thread's view of the dictionaries, which live in workers. Word lists are JSON arrays. */
export class SpellingService {
  /** Of everything that its answers depend on. */
  readonly fingerprint: string;
  private readonly checkers: WorkerPool<SpellingTask, string>;
  /** DictionaryGraphs has a thread of its own, whose memory is given back as soon as it is done. */
  private readonly lister: WorkerPool<SpellingTask, string, string>;

  constructor(
    private readonly settings: Settings,
    private readonly dictionary: Dictionary | undefined,
    corpusWords: number,
  ) {
    const { language, jobs } = settings;
    const versions = dictionary?.kind === 'installed' && wordListCredits(language);
    this.fingerprint = fingerprint(
      VERSIONS.pruning,
      languageToJson(language),
      dictionary,
      versions,
      filterListsVersion(),
    );
    const script = new URL('spelling-worker', import.meta.url);
    this.checkers = new WorkerPool(
      script,
      corpusWords < WORDS_WORTH_MORE_WORKERS ? 1 : Math.min(jobs, availableParallelism()),
    );
    this.lister = new WorkerPool(script, 1);
  }

  get hasDictionary(): boolean {
    return this.dictionary !== undefined;
  }

  async check(questions: Question[]): Promise<Spelling[]> {
    if (!this.dictionary) return questions.map(() => 'word');
    return JSON.parse(await this.checkers.run(this.task('check', JSON.stringify(questions))));
  }

  async list(seenWords: string, onPlainList: (graph: string) => void): Promise<DictionaryGraphs> {
    if (!this.dictionary) return { words: NO_WORDS, answers: NO_WORDS };
    return JSON.parse(
      await this.lister.run(this.task('list', seenWords), onPlainList).finally(() => this.lister.close()),
    );
  }

  /** Loads Hunspell and the names ahead of the first question, unless they and the listing would not fit in memory together. */
  async preload(): Promise<void> {
    if (this.dictionary?.kind !== 'installed') return;
    const sizes = this.settings.language.dictionaries!.map(
      (name) => sizeOf(join(packageFolder(name), 'index.dic')) ?? 0,
    );
    if (Math.max(...sizes) < LARGE_DICTIONARY_BYTES) await this.check([['a', true]]);
  }

  async offensiveWords(): Promise<string> {
    return this.settings.keepOffensive ? '[]' : this.checkers.run(this.task('offensive'));
  }

  async close(): Promise<void> {
    await Promise.all([this.checkers.close(), this.lister.close()]);
  }

  private task(job: SpellingTask['job'], words = '[]'): SpellingTask {
    const { dictionary, settings } = this;
    return { job, words, dictionary, switches: mapSwitches((name) => settings[name]), language: settings.language };
  }
}
