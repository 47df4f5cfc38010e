import { button, el } from './dom.ts';
import { repeatRequests } from './files.ts';
import type { Label } from './labels/en.ts';
import { label } from './labels.ts';

/** After this long, a download may have stalled. */
const PATIENCE_MS = 8000;

/** Tells the player that a download is under way, is overdue, or has failed. */
export class Notice {
  readonly element = el('div', { className: 'notice', role: 'status' });

  /**
   * Gives nothing if the download fails, and then offers a button that calls `retry`. A later attempt takes the
   * place of this one, which then gives nothing either. So a slow answer is never put down to another turn or game.
   */
  async during<Value>(download: Promise<Value>, retry: () => void): Promise<Value | undefined> {
    const state = el('div', {}, el('p', { className: 'loading' }, label('loading')));
    this.element.replaceChildren(state);
    const offerRetry = (problem: Label): void => {
      const again = button(label('retry'), () => {
        repeatRequests();
        retry();
      });
      state.replaceChildren(el('p', {}, label(problem)), again);
      state.scrollIntoView({ block: 'nearest' });
    };
    const overdue = setTimeout(() => offerRetry('loadSlow'), PATIENCE_MS);
    try {
      const value = await download;
      if (!state.parentNode) return undefined;
      state.remove();
      return value;
    } catch (error) {
      console.warn(error);
      offerRetry('loadFailed');
      return undefined;
    } finally {
      clearTimeout(overdue);
    }
  }
}

/** For a download that `place` can show nothing without. It waits for as many tries as it takes. */
export function download<Value>(place: HTMLElement, load: () => Promise<Value>): Promise<Value> {
  const notice = new Notice();
  place.append(notice.element);
  return new Promise((resolve) => {
    async function attempt(): Promise<void> {
      const value = await notice.during(load(), attempt);
      if (!value) return;
      notice.element.remove();
      resolve(value);
    }
    void attempt();
  });
}
