/** The parts that several panels share. */
import { freshSeed } from '../../games/random.ts';
import { button, el, help } from './dom.ts';
import type { Rounds } from './rounds.ts';

/** Starts a round, or goes back to the one before. Nothing above it changes size, so it never moves. */
export function roundButtons(rounds: Rounds, newLabel: string, previousLabel: string): HTMLElement {
  const previous = button(previousLabel, () => rounds.start(rounds.earlier[0]!));
  const draw = (): void => {
    previous.hidden = rounds.earlier.length === 0;
  };
  rounds.addEventListener('change', draw);
  draw();
  return el(
    'div',
    { className: 'toolbar' },
    previous,
    button(newLabel, () => rounds.start(freshSeed())),
  );
}

/** Leads back to every round that was begun. It is filled when it is opened. */
export function earlierRounds(rounds: Rounds, title: string, describe: (seed: string) => string): HTMLElement {
  const list = el('div', { className: 'choices' });
  const details = el('details', {}, el('summary', {}, title), list);
  details.ontoggle = () =>
    list.replaceChildren(...rounds.earlier.map((seed) => button(describe(seed), () => rounds.start(seed))));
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

export function wordList(lang: string, items: HTMLElement[]): HTMLElement {
  return el('ul', { className: 'words', lang, dir: 'auto' }, ...items);
}
