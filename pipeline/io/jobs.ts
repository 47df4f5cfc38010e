/** Calls functions on other threads. Their arguments and results are copied, so they must be plain data. */
import { on } from 'node:events';
import { parentPort, type ResourceLimits, Worker, workerData } from 'node:worker_threads';
import pLimit from 'p-limit';
import { CorpusError, codeOf, type ErrorCode, messageOf } from '../errors.ts';

/** How many updates a worker may run ahead of the main thread before it has to wait. */
const MAX_UNREAD_UPDATES = 32;

type Functions = Record<string, (...args: never[]) => unknown>;

/** Makes the functions of one thread, which may keep what they have loaded for the next call. */
type JobMaker<Context, Jobs, Update> = (context: Context, send: (update: Update) => void) => Jobs;

/** An error loses its class and its fields on the way between threads. */
type Failure = { code: string; message: string; hint: string | undefined; stack: string | undefined };
type Reply<Update> = { update: Update } | { result: unknown } | { failure: Failure };
type Thread = { worker: Worker; unreadUpdates: Int32Array };

export class JobRunner<Context, Jobs extends Functions, Update = never> {
  private readonly limit = pLimit(1);
  private readonly workers: Worker[] = [];
  private idle: Thread[] = [];
  private jobsHere: Jobs | undefined;
  private isClosed = false;

  /**
   * `place` is a worker's compiled script, without its extension. For work that is over before a thread could start,
   * it is the functions' maker. If `onUpdate` throws, the call rejects, and its thread waits for `close`.
   */
  constructor(
    private readonly place: URL | JobMaker<Context, Jobs, Update>,
    private readonly context: Context,
    private readonly signal: AbortSignal,
    private readonly onUpdate: (update: Update) => void = () => {},
    private readonly resourceLimits?: ResourceLimits,
  ) {
    signal.throwIfAborted();
    signal.addEventListener('abort', this.close);
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.limit(() => {
      if (this.place instanceof URL) return this.runOnThread(name, args);
      this.jobsHere ??= this.place(this.context, this.onUpdate);
      return this.jobsHere[name]!(...args);
    }) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  /** Threads start when they are first needed. */
  resize(threads: number): void {
    this.limit.concurrency = threads;
  }

  /** Stops every thread at once, and gives back its memory. Unfinished calls reject. */
  readonly close = (): void => {
    this.signal.removeEventListener('abort', this.close);
    this.isClosed = true;
    for (const worker of this.workers) void worker.terminate();
  };

  private async runOnThread(name: string, args: unknown[]): Promise<unknown> {
    if (this.isClosed) throw new Error('The threads have been stopped.');
    const thread = this.idle.pop() ?? this.start();
    thread.worker.postMessage({ name, args });
    for await (const [reply] of on(thread.worker, 'message', { close: ['exit'] }) as AsyncIterable<[Reply<Update>]>) {
      if (!('update' in reply)) {
        this.idle.push(thread);
        if ('failure' in reply) throw revive(reply.failure);
        return reply.result;
      }
      this.onUpdate(reply.update);
      Atomics.sub(thread.unreadUpdates, 0, 1);
      Atomics.notify(thread.unreadUpdates, 0);
    }
    throw new Error('A worker thread stopped before its task was done.');
  }

  private start(): Thread {
    const { place, context, resourceLimits } = this;
    const unreadUpdates = new Int32Array(new SharedArrayBuffer(4));
    const workerData = { context, unreadUpdates };
    const worker = new Worker(new URL(`${place}.js`), { workerData, execArgv: [], resourceLimits });
    // One that fails while it is idle gets no call, so that the next meets the error itself.
    worker.on('error', () => {
      this.idle = this.idle.filter((thread) => thread.worker !== worker);
    });
    this.workers.push(worker);
    return { worker, unreadUpdates };
  }
}

function revive({ code, message, hint, stack }: Failure): Error {
  if (hint !== undefined) return new CorpusError(code as ErrorCode, message, hint);
  return Object.assign(new Error(message), { code, stack });
}

/** All that a worker's script has to do. Sending blocks while the main thread is behind: that is the back-pressure. */
export function serveJobs<Context, Update>(makeJobs: JobMaker<Context, Functions, Update>): void {
  const { context, unreadUpdates }: { context: Context; unreadUpdates: Int32Array } = workerData;
  const post = (reply: Reply<Update>): void => parentPort?.postMessage(reply);
  const jobs = makeJobs(context, (update) => {
    while (Atomics.load(unreadUpdates, 0) >= MAX_UNREAD_UPDATES) Atomics.wait(unreadUpdates, 0, MAX_UNREAD_UPDATES);
    Atomics.add(unreadUpdates, 0, 1);
    post({ update });
  });
  parentPort?.on('message', async ({ name, args }: { name: string; args: never[] }) => {
    try {
      post({ result: await jobs[name]!(...args) });
    } catch (error) {
      const hint = error instanceof CorpusError ? error.hint : undefined;
      const stack = error instanceof Error ? error.stack : undefined;
      post({ failure: { code: codeOf(error), message: messageOf(error), hint, stack } });
    }
  });
}
