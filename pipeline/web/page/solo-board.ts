import { lettersOf } from '../../language/trigraphs.ts';
import type { PackRules } from '../../model/pack.ts';
import { DOUBLE_TAP_MS, el, field, form, keepingText, key, submitKey, wordInput } from './dom.ts';
import type { SitePack } from './files.ts';
import { label, say } from './labels.ts';

export interface Board {
  element: HTMLElement;
  tiles: HTMLElement;
  input: HTMLInputElement;
  /** Lays out a prompt, or none while it is on its way. */
  deal(trigraph?: string): void;
  /** While a word is being checked it may well be right, so the turn cannot be given up. */
  setWaiting(isWaiting: boolean): void;
}

/** Keys for the Latin letters that a plain keyboard lacks. Those that a guess cannot do without, such as `ñ`, are first. */
function accentKeys({ alphabet, accentFolding }: PackRules, input: HTMLInputElement): HTMLElement[] {
  const letters = [...(alphabet?.match(/[\u00df-\u024f]/g) ?? [])];
  return letters
    .sort((a, b) => Number(a in accentFolding) - Number(b in accentFolding))
    .map((letter) =>
      key(letter, () => {
        input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
        input.focus();
      }),
    );
}

/** The tiles, the box for a word, and the keys around it. */
export function soloBoard({ lang, rules }: SitePack, moves: Record<'guess' | 'pass' | 'hint', () => void>): Board {
  const tiles = el('div', { className: 'tiles', id: 'prompt', lang, dir: 'auto' });
  Object.assign(tiles, { ariaLive: 'polite', ariaAtomic: 'true' });
  const input = keepingText(`${lang}.play`, wordInput({ id: 'guess', enterKeyHint: 'go', lang }));
  let passedAt = -Infinity;
  const pass = key(label('pass'), ({ timeStamp }) => {
    // Nobody reads a prompt and gives it up this soon.
    if (timeStamp - passedAt < DOUBLE_TAP_MS) return;
    passedAt = timeStamp;
    moves.pass();
  });
  const hint = key(label('hint'), moves.hint);
  const element = el(
    'div',
    {},
    el('p', { className: 'help rule' }, say('rules', { length: rules.minLength })),
    tiles,
    form([field(label('yourWord'), input), submitKey(label('check')), pass], moves.guess),
    el('div', { className: 'aids' }, hint, el('div', { className: 'keys' }, ...accentKeys(rules, input))),
  );
  return {
    element,
    tiles,
    input,
    deal: (trigraph = '') => tiles.replaceChildren(...lettersOf(trigraph).map((letter) => el('span', {}, letter))),
    setWaiting(isWaiting) {
      pass.disabled = hint.disabled = isWaiting;
    },
  };
}
