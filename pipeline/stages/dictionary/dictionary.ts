/**
 * The dictionary stage: Hunspell's files in, word graphs out. Its jobs run on other threads, and their results are
 * cached, so that only a language's first build pays for them.
 */
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { NO_WORDS } from '../../graph/word-graph.ts';
import { fingerprint } from '../../io/files.ts';
import { JobRunner } from '../../io/jobs.ts';
import { languageToJson } from '../../language/stored.ts';
import type { Credit } from '../../model/corpus.ts';
import type { CommonestWords, Dictionary, DictionaryGraphs, WordChecker } from '../../model/dictionary.ts';
import { optionsFingerprint } from '../../options/fingerprints.ts';
import type { Build } from '../context.ts';
import { rulesFingerprint } from '../rules-fingerprint.ts';
import { cached } from './cache.ts';
import { bytesOf, chooseDictionary, type DictionarySource, wordListCredits } from './files.ts';
import { BUDGET_NOTE } from './hunspell/budget.ts';
import { type DictionaryContext, type DictionaryJobs, dictionaryJobs } from './jobs.ts';
import { fillHoles } from './listing/accentless.ts';
import type { Listing } from './listing/lister.ts';
import { restoreAccents } from './listing/restored-accents.ts';

/** A smaller dictionary is read before a thread could start. */
const BYTES_WORTH_A_THREAD = 10_000;
/** Hunspell and the listing of a larger one would not fit in memory together. */
const LARGE_BYTES = 1_500_000;
/** With fewer words than this, a second copy of Hunspell takes longer to load than it saves. */
const WORDS_WORTH_MORE_THREADS = 200_000;

const NO_GRAPHS = { words: NO_WORDS, guesses: NO_WORDS, inflections: NO_WORDS, nouns: NO_WORDS, isComplete: false };

type Runner = JobRunner<DictionaryContext, DictionaryJobs>;
type CachedJob = 'list' | 'offensive' | 'inflect' | 'offensiveIn' | 'nounsAmong';
type Result<Job extends CachedJob> = Awaited<ReturnType<DictionaryJobs[Job]>>;

/** A user's file is checked here, so that a wrong path fails before any download. */
export async function openDictionary(build: Build, opened: { close(): void }[]): Promise<DictionaryStage> {
  const { dictionary, language } = build.settings;
  const source = await chooseDictionary(dictionary, language, (message) => build.reporter.warn(message));
  const stage = new DictionaryStage(build, source);
  opened.push(stage);
  return stage;
}

export class DictionaryStage implements Dictionary {
  readonly fingerprint: string;
  readonly exists: boolean;
  readonly credits: Credit[];
  private readonly context: DictionaryContext;
  private readonly bytes: number;
  /** Offensive and hidden words are inflected by the installed dictionaries too, whichever judges the corpus. */
  private readonly bytesToInflect: number;
  private readonly closing = new AbortController();
  private readonly spellerThreads: Runner;
  private listing: Promise<Listing | null> | undefined;
  private offensive: Promise<string[]> | undefined;

  constructor(
    private readonly build: Build,
    source: DictionarySource | undefined,
  ) {
    const { settings, signal } = build;
    const { language, raw, lang } = settings;
    this.exists = source !== undefined;
    this.credits = source?.kind === 'installed' ? wordListCredits(language) : [];
    this.fingerprint = fingerprint(
      rulesFingerprint(),
      languageToJson(language),
      optionsFingerprint(settings, 'dictionary'),
      source?.kind === 'installed' ? this.credits : source?.digest,
      wordListCredits({ dictionaries: language.dictionaries }),
    );
    this.context = { settings, source, cache: { folder: join(raw, 'dictionaries'), lang, key: this.fingerprint } };
    this.bytes = bytesOf(source, language);
    this.bytesToInflect = Math.max(this.bytes, bytesOf({ kind: 'installed' }, language));
    this.spellerThreads = this.newRunner(this.bytes);
    signal.addEventListener('abort', this.close);
  }

  /** A first build does what needs no corpus during the download, on one thread at a time, to leave the count a core. */
  startListing(): void {
    const { settings, workspace } = this.build;
    const isNeeded = !workspace.steps.prune && settings.until !== 'download' && settings.until !== 'count';
    if (isNeeded && this.bytes >= BYTES_WORTH_A_THREAD) inBackground(this.listWhole().then(() => this.loadSpeller()));
  }

  async graphs(commonest: CommonestWords): Promise<DictionaryGraphs> {
    if (!this.exists) return NO_GRAPHS;
    const { settings, cache } = this.context;
    if (this.bytes < LARGE_BYTES) inBackground(this.loadSpeller());
    const whole = await this.listWhole();
    if (!whole) this.build.reporter.note(BUDGET_NOTE);
    const { lacksAccents, holes, ...graphs } = whole ?? (await this.cachedJob(this.bytes, 'list', commonest()))!;
    // Any word that the corpus lacks may then be missing an accent, so the list attests none.
    if (lacksAccents)
      return { ...graphs, words: restoreAccents(graphs.words, commonest(), settings), inflections: NO_WORDS };
    return holes ? { ...graphs, words: await fillHoles(graphs.words, holes, commonest, settings, cache) } : graphs;
  }

  openChecker({ words: graph, isComplete }: DictionaryGraphs, wordsToCheck: number): WordChecker {
    // Where the graph is complete, Hunspell is hardly asked.
    const isWorthMore = this.exists && !isComplete && wordsToCheck >= WORDS_WORTH_MORE_THREADS;
    const threads = isWorthMore ? Math.min(this.build.settings.jobs, availableParallelism()) : 1;
    this.spellerThreads.resize(threads);
    return {
      threads,
      // One string is far cheaper to copy than an array of them.
      check: (words) => this.spellerThreads.run('check', words.join('\n'), graph, isComplete),
      close: this.spellerThreads.close,
    };
  }

  offensiveWords(): Promise<string[]> {
    if (this.build.settings.keepOffensive) return Promise.resolve([]);
    this.offensive ??= this.cachedJob(this.bytesToInflect, 'offensive');
    return this.offensive;
  }

  offensiveIn(graph: string, offensive: string[]): Promise<string[]> {
    return this.cachedJob(graph.length, 'offensiveIn', graph, offensive);
  }

  nounsAmong(words: string[]): Promise<string[]> {
    return this.cachedJob(this.bytes, 'nounsAmong', words);
  }

  inflect(words: string[]): Promise<string[]> {
    return this.cachedJob(this.bytesToInflect, 'inflect', words);
  }

  readonly close = (): void => {
    this.build.signal.removeEventListener('abort', this.close);
    this.closing.abort();
  };

  /** Null for a dictionary that is too large to list whole. */
  private listWhole(): Promise<Listing | null> {
    this.listing ??= this.cachedJob(this.bytes, 'list', undefined);
    return this.listing;
  }

  private async loadSpeller(): Promise<void> {
    await this.offensiveWords();
    await this.spellerThreads.run('loadSpeller');
  }

  /** Each has a thread of its own, whose memory is given back as soon as it is done. */
  private cachedJob<Job extends CachedJob>(
    bytes: number,
    job: Job,
    ...args: Parameters<DictionaryJobs[Job]>
  ): Promise<Result<Job>> {
    return cached(this.context.cache, job, args, () => {
      const runner = this.newRunner(bytes);
      return runner.run(job, ...args).finally(runner.close);
    });
  }

  private newRunner(bytes: number): Runner {
    const place = bytes >= BYTES_WORTH_A_THREAD ? new URL('dictionary-worker', import.meta.url) : dictionaryJobs;
    return new JobRunner(place, this.context, this.closing.signal);
  }
}

/** A failure is met again by whoever asks for the result. */
function inBackground(work: Promise<unknown>): void {
  work.catch(() => {});
}
