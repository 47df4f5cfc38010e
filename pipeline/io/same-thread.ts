import pLimit from 'p-limit';
import type { Perform, Runner } from './workers.ts';

/**
 * Does a worker's tasks on this thread, one at a time. It is for work that is over before a thread could start, since
 * nothing can stop a task here once it has begun.
 */
export class SameThread<Task, Result, Update = never> implements Runner<Task, Result, Update> {
  private readonly inTurn = pLimit(1);
  private perform: Perform<Task, Result, Update> | undefined;
  private closed = false;

  constructor(private readonly load: () => Promise<Perform<Task, Result, Update>>) {}

  run(task: Task, onUpdate: (update: Update) => void = () => {}): Promise<Result> {
    return this.inTurn(async () => {
      if (this.closed) throw new Error('The runner is closed.');
      this.perform ??= await this.load();
      return this.perform(task, onUpdate);
    });
  }

  warmUp(): void {}

  resize(): void {}

  close(): Promise<void> {
    this.closed = true;
    return this.inTurn(() => {});
  }
}
