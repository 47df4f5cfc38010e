import { button, el, help } from './dom.ts';
import { label } from './labels.ts';
import type { Rounds } from './rounds.ts';

/** Leads back to every round that was begun. It is filled when it is opened. */
export function earlierRounds(rounds: Rounds, title: string, describe: (id: string) => string): HTMLElement {
  const list = el('div', { className: 'choices' });
  const details = el('details', {}, el('summary', {}, title), list);
  details.ontoggle = () =>
    list.replaceChildren(...rounds.earlier.map((id) => button(describe(id), () => rounds.start(id))));
  const reset = (): void => {
    Object.assign(details, { open: false, hidden: rounds.earlier.length === 0 });
  };
  rounds.addEventListener('change', reset);
  reset();
  return details;
}

/** For what cannot be undone. It takes two taps, with the warning between them. */
export function guarded(title: string, warning: string, consent: string, act: () => void): HTMLDetailsElement {
  const agree = button(consent, () => {
    details.open = false;
    act();
  });
  const details = el('details', {}, el('summary', {}, title), help(warning), agree);
  return details;
}

export function copyButton(title: string, source: HTMLInputElement | HTMLTextAreaElement): HTMLButtonElement {
  const copy = button(title, () => {
    source.select();
    // The newer clipboard is refused to a page on plain HTTP, as in a classroom's own network.
    if (document.execCommand('copy')) copy.textContent = label('copied');
  });
  return copy;
}

export function wordList(lang: string, items: HTMLElement[]): HTMLElement {
  return el('ul', { className: 'words', lang, dir: 'auto' }, ...items);
}
