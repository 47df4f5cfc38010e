import { button, el } from './dom.ts';
import { label } from './labels.ts';

/** Tells the player that a download is under way, or has failed. */
export class Notice {
  readonly element = el('div', { className: 'notice', role: 'status' });

  /**
   * Gives nothing if the download fails, and then offers a button that calls `retry`. A later attempt takes the
   * place of this one, which then gives nothing either. So a slow answer is never put down to another turn or game.
   */
  async during<Value>(download: Promise<Value>, retry: () => void): Promise<Value | undefined> {
    const loading = el('p', { className: 'loading' }, label('loading'));
    this.element.replaceChildren(loading);
    try {
      const value = await download;
      return loading.parentNode ? value : undefined;
    } catch (error) {
      console.warn(error);
      loading.before(el('p', {}, label('loadFailed')), button(label('retry'), retry));
      if (loading.parentNode) this.element.scrollIntoView({ block: 'nearest' });
      return undefined;
    } finally {
      loading.remove();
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
