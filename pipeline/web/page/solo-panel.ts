import { describeTurn } from '../../games/commentary.ts';
import { gameMessages } from '../../games/messages.ts';
import type { Pack } from '../../games/pack.ts';
import { Game, type Turn } from '../../games/solo.ts';
import { button, el, feedbackArea, field, form, wordInput } from './dom.ts';
import { pageLabels } from './labels.ts';
import { recall, remember } from './memory.ts';

/** Keys for the Latin letters that a plain keyboard lacks. */
function accentKeys({ rules }: Pack, input: HTMLInputElement): HTMLElement[] {
  return (rules.alphabet?.match(/[\u00df-\u024f]/g) ?? []).map((letter) => {
    const key = button(letter, () => {
      input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      input.focus();
    });
    // Losing the focus, even for a moment, would close a phone's keyboard.
    key.onmousedown = (event) => event.preventDefault();
    return key;
  });
}

export function soloPanel(pack: Pack, seed: string | undefined): HTMLElement[] {
  const label = pageLabels(pack.lang);
  const say = gameMessages(pack.lang);
  const bestKey = `best.${pack.lang}`;
  let game = new Game(pack, { seed });
  let best = Number(recall(bestKey)) || 0;

  const stats = el('dl', { className: 'stats' });
  const ladder = el('div', { className: 'ladder', role: 'img' });
  const tiles = el('div', { className: 'tiles', id: 'prompt', ariaLive: 'polite', ariaAtomic: 'true' });
  const input = wordInput({ id: 'guess', enterKeyHint: 'go' });
  const feedback = feedbackArea();

  function draw(): void {
    const { level, score, streak, prompt } = game;
    const figures = { level, score, streak, best };
    stats.replaceChildren(
      ...(['level', 'score', 'streak', 'best'] as const).map((name) =>
        el('div', {}, el('dt', {}, label(name)), el('dd', { id: name }, String(figures[name]))),
      ),
    );
    ladder.ariaLabel = `${say('level', { level })} / ${pack.levels.length}`;
    ladder.replaceChildren(
      ...pack.levels.map((_, index) => {
        const rung = el('span', { className: index + 1 === level ? 'current' : index < level ? 'reached' : '' });
        rung.style.height = `${20 + (80 * (index + 1)) / pack.levels.length}%`;
        return rung;
      }),
    );
    tiles.replaceChildren(...[...(prompt?.trigraph ?? '')].map((letter) => el('span', {}, letter)));
    input.value = '';
    input.disabled = !prompt;
  }

  function finish(turn: Turn): void {
    if (game.score > best) {
      best = game.score;
      remember(bestKey, best);
    }
    // The tiles move on at once, so the remarks name the prompt that they are about.
    const [first, ...rest] = describeTurn(game, turn);
    feedback.show(turn.verdict?.ok ?? false, [`${turn.prompt.trigraph} · ${first}`, ...rest]);
    draw();
    input.focus();
  }

  function restart(): void {
    game = new Game(pack);
    feedback.show(true, []);
    draw();
    input.focus();
  }

  draw();
  return [
    stats,
    ladder,
    tiles,
    el('p', { className: 'help centred' }, say('rules', { length: pack.rules.minLength })),
    form(
      [field(label('yourWord'), input)],
      label('check'),
      () => input.value.trim() && finish(game.guess(input.value)),
    ),
    el('div', { className: 'buttons keys' }, ...accentKeys(pack, input)),
    feedback.element,
    el(
      'div',
      { className: 'buttons' },
      button(label('pass'), () => game.prompt && finish(game.pass())),
      button(label('newGame'), restart),
    ),
  ];
}
