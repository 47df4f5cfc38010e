import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Reporter } from '../events.ts';
import type { Delivery, Input, ReadOutcome } from '../model/corpus.ts';
import type { Settings } from '../options/settings.ts';
import type { Workspace } from '../store/workspace.ts';

/** What every stage is given. */
export interface Build {
  settings: Settings;
  workspace: Workspace;
  reporter: Reporter;
  signal: AbortSignal;
}

/** Lets Ctrl-C and the progress display get a turn during long synchronous work. */
export async function yieldToEvents({ signal }: Build): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}

/** Runs `work` on every item. After a failure it stops the others, and waits until they have stopped. */
export async function allOrNothing<Item>(
  items: readonly Item[],
  outer: AbortSignal,
  work: (item: Item, signal: AbortSignal) => Promise<void>,
  stop?: () => void,
): Promise<void> {
  const failure = new AbortController();
  const { signal } = failure;
  const onAbort = (): void => failure.abort(outer.reason);
  outer.throwIfAborted();
  outer.addEventListener('abort', onAbort);
  setMaxListeners(0, signal);
  signal.addEventListener('abort', () => stop?.());
  await Promise.all(items.map((item) => work(item, signal).catch((error) => failure.abort(error))));
  outer.removeEventListener('abort', onAbort);
  signal.throwIfAborted();
}

/** One file on the web, which another stage wants from the download stage. */
export interface WantedFile {
  url: string;
  /** For a file that is not known by its address: what it is called, and where it lies in raw/. */
  known?: { name: string; path: string };
  /** Its server is not asked whether the copy in raw/ is still the latest. */
  isPinned: boolean;
  /** The caller has what it needs of the file with this SHA-256. */
  savedHash: string | undefined;
  offlineHint: string;
}

export interface ArrivingFile extends Pick<Input, 'name' | 'label' | 'path' | 'identity'>, Pick<Delivery, 'download'> {
  bytes: number | undefined;
  /** The day of publication. It is asked for last, since a download knows it only once it has begun. */
  date(): string | null;
}

/** Has `read` read the file as it arrives. It gives nothing if the file is still the one of `savedHash`. */
export type FetchFile = <Result extends ReadOutcome>(
  build: Build,
  wanted: WantedFile,
  read: (file: ArrivingFile) => Promise<Result>,
) => Promise<Result | undefined>;
