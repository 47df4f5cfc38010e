/** Calls functions on other threads. Their arguments and results are copied, so they must be plain data. */
import { serveTasks, WorkerPool } from './workers.ts';

type Functions = Record<string, (...args: never[]) => unknown>;

/** Makes the functions of one thread, which may keep what they have loaded for the next call. */
type JobMaker<Context, Jobs> = (context: Context) => Jobs;

interface Call<Context> {
  context: Context;
  name: string;
  args: unknown[];
}

type Performer<Context> = (call: Call<Context>) => Promise<unknown>;

function performer<Context>(makeJobs: JobMaker<Context, Functions>): Performer<Context> {
  let jobs: Functions | undefined;
  return async ({ context, name, args }) => {
    jobs ??= makeJobs(context);
    return jobs[name]!(...(args as never[]));
  };
}

/** All that a worker's script has to do. */
export function serveJobs<Context>(makeJobs: JobMaker<Context, Functions>): void {
  serveTasks(performer(makeJobs));
}

export class JobRunner<Context, Jobs extends Functions> {
  private readonly pool: WorkerPool<Call<Context>, unknown> | undefined;
  private readonly perform: Performer<Context>;

  /** `place` is a worker's script. For work that is over before a thread could start, it is the functions' maker. */
  constructor(
    place: URL | JobMaker<Context, Jobs>,
    private readonly context: Context,
    private readonly signal: AbortSignal,
  ) {
    signal.throwIfAborted();
    this.pool = place instanceof URL ? new WorkerPool(place, 1) : undefined;
    this.perform = place instanceof URL ? (call) => this.pool!.run(call) : performer(place);
    signal.addEventListener('abort', this.close);
  }

  run<Name extends keyof Jobs & string>(
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return this.perform({ context: this.context, name, args }) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
  }

  resize(threads: number): void {
    this.pool?.resize(threads);
  }

  /** Gives back the threads' memory. Unfinished calls reject. */
  readonly close = (): void => {
    this.signal.removeEventListener('abort', this.close);
    void this.pool?.close();
  };
}
