import { button, el } from './dom.ts';
import { label } from './labels.ts';

/** Tells the player that a download is under way, or has failed. Each attempt replaces what the last one said. */
export class Notice {
  readonly element = el('div', { className: 'notice', role: 'status' });

  /** Gives nothing if the download fails, and then offers a button that calls `retry`. */
  async during<Value>(download: Promise<Value>, retry: () => void): Promise<Value | undefined> {
    const loading = el('p', { className: 'loading' }, label('loading'));
    this.element.replaceChildren(loading);
    try {
      return await download;
    } catch (error) {
      console.warn(error);
      loading.before(el('p', {}, label('loadFailed')), button(label('retry'), retry));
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
