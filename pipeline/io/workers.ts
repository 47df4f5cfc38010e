import { on } from 'node:events';
import { parentPort, type ResourceLimits, Worker, workerData } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import { CorpusError, codeOf, type ErrorCode, messageOf } from '../errors.ts';

/** How many updates a worker may run ahead of the main thread before it has to wait. */
const MAX_UNREAD_UPDATES = 32;

/** An error loses its class and its fields on the way between threads. */
interface Failure {
  code: string;
  message: string;
  hint: string | undefined;
  stack: string | undefined;
}

type Reply<Result, Update> = { update: Update } | { result: Result } | { failure: Failure };

interface Thread {
  worker: Worker;
  unreadUpdates: Int32Array;
}

/** Does one task. It may keep what it has loaded for the next. */
export type Perform<Task, Result, Update = never> = (task: Task, send: (update: Update) => void) => Promise<Result>;

/** Runs tasks on up to `size` threads, which start when first needed. */
export class WorkerPool<Task, Result, Update = never> {
  private readonly limit: LimitFunction;
  private readonly threads = new Set<Thread>();
  private readonly idle: Thread[] = [];
  private closed = false;

  /** `script` names a compiled module, without its extension. */
  constructor(
    private readonly script: URL,
    size: number,
    private readonly resourceLimits?: ResourceLimits,
  ) {
    this.limit = pLimit(size);
  }

  /** If `onUpdate` throws, this rejects, and the thread waits for `close`. */
  run(task: Task, onUpdate?: (update: Update) => void): Promise<Result> {
    return this.limit(async () => {
      if (this.closed) throw new Error('The worker pool is closed.');
      const thread = this.idle.pop() ?? this.start();
      const { worker, unreadUpdates } = thread;
      worker.postMessage(task);
      for await (const [message] of on(worker, 'message', { close: ['exit'] })) {
        const reply: Reply<Result, Update> = message;
        if (!('update' in reply)) {
          this.idle.push(thread);
          if ('failure' in reply) throw revive(reply.failure);
          return reply.result;
        }
        onUpdate?.(reply.update);
        Atomics.sub(unreadUpdates, 0, 1);
        Atomics.notify(unreadUpdates, 0);
      }
      throw new Error('A worker thread stopped before its task was done.');
    });
  }

  resize(size: number): void {
    this.limit.concurrency = size;
  }

  /** Stops every thread at once. Unfinished tasks reject. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private start(): Thread {
    const unreadUpdates = new Int32Array(new SharedArrayBuffer(4));
    const { script, resourceLimits } = this;
    const worker = new Worker(new URL(`${script}.js`), { workerData: unreadUpdates, execArgv: [], resourceLimits });
    const thread = { worker, unreadUpdates };
    // One that fails while it is idle gets no task, so that the next meets the error itself.
    worker.on('error', () => this.idle.splice(0, Infinity, ...this.idle.filter((other) => other !== thread)));
    this.threads.add(thread);
    return thread;
  }
}

function revive({ code, message, hint, stack }: Failure): Error {
  if (hint !== undefined) return new CorpusError(code as ErrorCode, message, hint);
  return Object.assign(new Error(message), { code, stack });
}

/** The worker's side of a pool. `send` blocks while the main thread is behind: that is the back-pressure. */
export function serveTasks<Task, Result, Update = never>(perform: Perform<Task, Result, Update>): void {
  const unreadUpdates: Int32Array = workerData;
  const post = (reply: Reply<Result, Update>): void => parentPort?.postMessage(reply);
  const send = (update: Update): void => {
    while (Atomics.load(unreadUpdates, 0) >= MAX_UNREAD_UPDATES) Atomics.wait(unreadUpdates, 0, MAX_UNREAD_UPDATES);
    Atomics.add(unreadUpdates, 0, 1);
    post({ update });
  };
  parentPort?.on('message', async (task: Task) => {
    try {
      post({ result: await perform(task, send) });
    } catch (error) {
      const hint = error instanceof CorpusError ? error.hint : undefined;
      const stack = error instanceof Error ? error.stack : undefined;
      post({ failure: { code: codeOf(error), message: messageOf(error), hint, stack } });
    }
  });
}
