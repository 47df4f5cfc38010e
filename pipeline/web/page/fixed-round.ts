/** How a teacher starts a round for a class, and hands it out. */
import type { OpenPack } from '../../games/open-pack.ts';
import { freshSeed } from '../../games/random.ts';
import { el, field, form, help, submitKey } from './dom.ts';
import { label } from './labels.ts';
import type { Rounds } from './rounds.ts';
import { choiceOf, idOf, linkTo } from './solo-saves.ts';
import { copyButton } from './widgets.ts';

const PROMPTS_IN_A_ROUND = 10;

interface FixedRound {
  /** Names the round, and has its link. */
  invitation: HTMLElement;
  starter: HTMLElement;
  /** Shows one of the two. A starter that stayed would make another round with each tap, and split the class. */
  draw(isEnded: boolean): void;
}

export function fixedRound({ lang, manifest }: OpenPack, rounds: Rounds): FixedRound {
  const invitation = el('div', { className: 'invitation' });
  function invite(): void {
    const link = el('input', { value: linkTo(lang, rounds.id), readOnly: true });
    const title = label('fixedRound', { seed: choiceOf(rounds.id).seed! });
    invitation.replaceChildren(field(title, link), copyButton(label('copyLink'), link));
  }
  rounds.addEventListener('change', invite);
  invite();

  const levels = el(
    'select',
    {},
    el('option', { value: '' }, label('allLevels')),
    ...manifest.levels.map(({ level }) => el('option', {}, String(level))),
  );
  function start(): void {
    rounds.start(idOf({ seed: freshSeed(), round: `${PROMPTS_IN_A_ROUND}`, level: levels.value }));
    invitation.querySelector('button')!.focus();
  }
  const starter = el(
    'div',
    {},
    el('h2', {}, label('together')),
    help(label('togetherHelp', { count: PROMPTS_IN_A_ROUND })),
    form([field(label('level'), levels), submitKey(label('newRound'))], start),
  );

  function draw(isEnded: boolean): void {
    invitation.hidden = isEnded || !choiceOf(rounds.id).round;
    starter.hidden = !invitation.hidden;
  }
  return { invitation, starter, draw };
}
