import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Combination } from '../../graph/combine.ts';
import { fingerprint } from '../../io/files.ts';
import { SameThread } from '../../io/same-thread.ts';
import { type Runner, WorkerPool } from '../../io/workers.ts';
import { languageToJson } from '../../language/stored.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import type { Settings } from '../../options/settings.ts';
import { filterListsVersion } from '../prune/filters/filter-lists.ts';
import { rulesVersion } from '../prune/rules-version.ts';
import { type CachePlace, cached } from './cache.ts';
import { bytesOf, type Dictionary, wordListCredits } from './files.ts';
import type { Batch, Findings, Lexicon } from './findings.ts';
import type { Job, Jobs, SpellingContext, SpellingTask } from './jobs.ts';
import { NO_GRAPHS, needsCorpusWords } from './listing/corpus-graphs.ts';
import type { DictionaryForms, LaterGraphs } from './listing/lister.ts';

/** With fewer words than this, a second copy of the dictionary takes longer to load than it saves. */
const WORDS_WORTH_MORE_WORKERS = 200_000;
/** A smaller dictionary is listed before a thread could start. */
const BYTES_WORTH_A_THREAD = 10_000;
const LARGE_DICTIONARY_BYTES = 1_500_000;

type Pool = Runner<SpellingTask, unknown, string>;

/** Both are null where a dictionary is too large to list whole. */
interface ListingUnderWay {
  forms: Promise<DictionaryForms | null>;
  later: Promise<LaterGraphs | null>;
}

/** The main thread's view of the dictionaries, which live in workers and in the cache. */
export class SpellingService {
  /** Of everything that the listing of the dictionaries depends on. */
  readonly fingerprint: string;
  private readonly context: SpellingContext;
  private readonly bytes: number;
  private readonly checkers: Pool;
  private readonly graphs: Pool;
  /** These read the installed dictionaries, even where another or none judges the corpus. */
  private readonly inflectors: Pool;
  /** Each listing has a thread of its own, whose memory is given back as soon as it is done. */
  private readonly listers = new Set<Pool>();
  private whole: ListingUnderWay | undefined;
  private offensive: Promise<string[]> | undefined;
  private isPreparing = false;
  private isClosed = false;

  constructor(
    settings: Settings,
    dictionary: Dictionary | undefined,
    private readonly signal: AbortSignal,
  ) {
    const { language, raw, lang } = settings;
    this.fingerprint = fingerprint(
      rulesVersion(),
      languageToJson(language),
      optionsFingerprint(settings, 'listing'),
      dictionary?.kind === 'installed' ? 'installed' : dictionary?.digest,
      // Offensive words are inflected by the installed dictionaries, whichever judges the corpus.
      wordListCredits(dictionary?.kind === 'installed' ? language : { dictionaries: language.dictionaries }),
      filterListsVersion(),
    );
    const cache: CachePlace = { folder: join(raw, 'dictionaries'), lang, key: this.fingerprint };
    this.context = { settings, dictionary, cache };
    this.bytes = bytesOf(dictionary, language);
    this.checkers = poolFor(this.bytes);
    this.graphs = poolFor(this.bytes);
    this.inflectors = this.hasThreads ? this.checkers : poolFor(bytesOf({ kind: 'installed' }, language));
    signal.addEventListener('abort', this.close);
  }

  get hasDictionary(): boolean {
    return this.context.dictionary !== undefined;
  }

  /** Starts the listing, which takes longest. The rest follows it, so as to leave the count a core. */
  startListing(): void {
    if (!this.hasThreads) return;
    this.listWhole().forms.then(
      () => this.prepare(),
      () => {},
    );
  }

  /** Starts all the work that needs no corpus. A failure is met again by whoever asks for the result. */
  prepare(): void {
    if (this.isPreparing) return;
    this.isPreparing = true;
    const listed = this.listWhole().forms;
    // One after the other, so that the listing keeps most of a core.
    const offensive = this.offensiveWords().then(() => this.graphs.warmUp());
    // Hunspell and the listing of a large dictionary would not fit in memory together.
    const ready = Promise.all([offensive, this.isLarge && listed]);
    const loaded = ready.then(() => this.hasDictionary && this.run(this.checkers, 'load', undefined));
    Promise.all([listed, loaded]).catch(() => {});
  }

  /** `corpusWords` gives the commonest first, as a JSON array. So are the words that `onLexicon` takes. */
  async list(
    corpusWords: () => string,
    onLexicon: (words: string) => void,
  ): Promise<LaterGraphs & Pick<DictionaryForms, 'isPartial' | 'isComplete'>> {
    if (!this.hasDictionary) return { ...NO_GRAPHS, isPartial: false, isComplete: false };
    const whole = await this.listWhole().forms;
    const seen = !whole || needsCorpusWords(whole) ? corpusWords() : '[]';
    const listing = whole ? this.listWhole() : this.startLister(seen);
    const forms = (await listing.forms)!;
    const { isPartial, isComplete } = forms;
    const { restored, spellings } = await this.run(this.graphs, 'fit', { forms, corpusWords: seen }, onLexicon);
    const later = (await listing.later)!;
    let words = restored ?? later.words;
    if (spellings) {
      // Only a large corpus has a spelling to add to the starter's, so most builds share one entry.
      const inputs = [isPartial && words, [...spellings.values()].sort()];
      const input = { forms, words, spellings };
      words = await cached(this.context.cache, 'accented', inputs, () => this.run(this.graphs, 'fill', input));
    }
    return { ...later, words, isPartial, isComplete };
  }

  combine(combinations: Combination[]): Promise<string[]> {
    return this.run(this.graphs, 'combine', combinations);
  }

  /** How many of the graph's words contain each prompt. */
  countAccepted(graph: string, prompts: string[]): Promise<Float64Array> {
    return this.run(this.graphs, 'count', { graph, prompts });
  }

  offensiveWords(): Promise<string[]> {
    const { settings, cache } = this.context;
    if (settings.keepOffensive) return Promise.resolve([]);
    this.offensive ??= cached(cache, 'offensive', null, () => this.run(this.inflectors, 'offensive', undefined));
    return this.offensive;
  }

  /** The words with all their forms. */
  inflect(words: string[]): Promise<string[]> {
    return cached(this.context.cache, 'inflected', words, () => this.run(this.inflectors, 'inflect', words));
  }

  /** All in this graph that is offensive. */
  offensiveIn(graph: string, offensive: string[]): Promise<string[]> {
    const input = { graph, offensive };
    return cached(this.context.cache, 'refused', input, () => this.run(this.graphs, 'refuse', input));
  }

  /** Takes on as many workers as so many words are worth, and says how many that is. */
  hireFor(words: number, { isComplete }: Lexicon): number {
    const isWorthMore = !isComplete && words >= WORDS_WORTH_MORE_WORKERS;
    const workers = isWorthMore ? Math.min(this.context.settings.jobs, availableParallelism()) : 1;
    this.checkers.resize(workers);
    return workers;
  }

  examine(batch: Batch, lexicon: Lexicon): Promise<Findings> {
    return this.run(this.checkers, 'examine', { batch, lexicon });
  }

  /** Gives back the memory of Hunspell, once every word is judged. */
  dismissCheckers(): void {
    for (const pool of [this.checkers, this.inflectors]) void pool.close();
  }

  readonly close = (): void => {
    this.isClosed = true;
    this.signal.removeEventListener('abort', this.close);
    for (const pool of [this.checkers, this.inflectors, this.graphs, ...this.listers]) void pool.close();
  };

  private get hasThreads(): boolean {
    return this.bytes >= BYTES_WORTH_A_THREAD;
  }

  private get isLarge(): boolean {
    return this.bytes >= LARGE_DICTIONARY_BYTES;
  }

  private listWhole(): ListingUnderWay {
    const nothing = Promise.resolve(null);
    this.whole ??= this.hasDictionary ? this.startLister() : { forms: nothing, later: nothing };
    return this.whole;
  }

  /** With the corpus's words, it lists as much as the budget allows. */
  private startLister(seen?: string): ListingUnderWay {
    const pool = poolFor(this.bytes);
    this.listers.add(pool);
    let jobs = 0;
    const part = <Name extends 'forms' | 'later'>(job: Name): Promise<Jobs[Name]['output']> => {
      const made = cached(this.context.cache, seen ? `budget-${job}` : job, seen, () => {
        jobs++;
        return this.run(pool, job, seen).finally(() => --jobs === 0 && pool.close());
      });
      // Where the build fails first, nobody waits for it.
      made.catch(() => {});
      return made;
    };
    // They are made in this order. A large dictionary's forms come last, since they and their thread fill the memory.
    return this.isLarge
      ? { later: part('later'), forms: part('forms') }
      : { forms: part('forms'), later: part('later') };
  }

  private run<Name extends Job>(
    pool: Pool,
    job: Name,
    input: Jobs[Name]['input'],
    onUpdate?: (update: string) => void,
  ): Promise<Jobs[Name]['output']> {
    if (this.isClosed) return Promise.reject(new Error('The dictionaries are closed.'));
    return pool.run({ job, input, context: this.context }, onUpdate) as Promise<Jobs[Name]['output']>;
  }
}

function poolFor(dictionaryBytes: number): Pool {
  return dictionaryBytes >= BYTES_WORTH_A_THREAD
    ? new WorkerPool(new URL('dictionary-worker', import.meta.url), 1)
    : new SameThread(async () => (await import('./jobs.ts')).spellingJobs());
}
