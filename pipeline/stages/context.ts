import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Reporter } from '../events.ts';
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
