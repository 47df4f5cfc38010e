/** The parts that several panels share. */
import { freshSeed } from '../../games/random.ts';
import { button, el } from './dom.ts';
import { label } from './labels.ts';
import type { Rounds } from './rounds.ts';

const WORDS_AT_A_TIME = 300;

/** Starts a round, or goes back to the one before. Nothing above it changes size, so it never moves. */
export function roundButtons(rounds: Rounds, newLabel: string, previousLabel: string): HTMLElement {
  const previous = button(previousLabel, () => rounds.start(rounds.previous ?? rounds.seed));
  const draw = (): void => {
    previous.hidden = !rounds.previous;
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

export function wordList(lang: string, items: HTMLElement[]): HTMLElement {
  return el('ul', { className: 'words', lang, dir: 'auto' }, ...items);
}

/** A long list, shown in parts. `words` gives at least as many as are wanted, if there are so many. */
export function pagedList(lang: string, words: (wanted: number) => readonly string[]): HTMLElement[] {
  const list = wordList(lang, []);
  const showMore = (): void => {
    const shown = list.children.length;
    const all = words(shown + WORDS_AT_A_TIME + 1);
    list.append(...all.slice(shown, shown + WORDS_AT_A_TIME).map((word) => el('li', {}, word)));
    more.hidden = list.children.length >= all.length;
  };
  const more = button(label('showMore'), showMore);
  showMore();
  return [list, more];
}
