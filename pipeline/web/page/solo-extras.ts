/** What stands below the solo game: its rules, and the ways to other games. */
import { MISSES_TO_DROP, STREAK_TO_CLIMB } from '../../games/ladder.ts';
import type { OpenPack } from '../../games/open-pack.ts';
import { freshSeed } from '../../games/random.ts';
import { el, field, form, help, submitKey } from './dom.ts';
import { label } from './labels.ts';
import type { Rounds } from './rounds.ts';
import { samplesFor } from './samples.ts';
import { describeSave, idOf } from './solo-saves.ts';
import { earlierRounds, guarded } from './widgets.ts';

const PROMPTS_IN_A_ROUND = 10;

function howToPlay({ lang, manifest }: OpenPack): HTMLElement[] {
  const { rule } = samplesFor(lang);
  const lines = [
    ...(rule ? [label('ruleExample', rule)] : []),
    label('ruleLevels', { up: STREAK_TO_CLIMB, down: MISSES_TO_DROP }),
    label('ruleScore'),
    ...(manifest.settings.keepNames ? [] : [label('ruleNames')]),
  ];
  return [
    el('h2', {}, label('howToPlay')),
    el('ul', { className: 'help' }, ...lines.map((line) => el('li', {}, line))),
  ];
}

function forAClass({ manifest }: OpenPack, rounds: Rounds): HTMLElement[] {
  const levels = el(
    'select',
    {},
    el('option', { value: '' }, label('allLevels')),
    ...manifest.levels.map(({ level }) => el('option', {}, String(level))),
  );
  const start = (): void =>
    rounds.start(idOf({ seed: freshSeed(), round: `${PROMPTS_IN_A_ROUND}`, level: levels.value }));
  return [
    el('h2', {}, label('together')),
    help(label('togetherHelp', { count: PROMPTS_IN_A_ROUND })),
    form([field(label('level'), levels), submitKey(label('newRound'))], start),
  ];
}

export function soloExtras(pack: OpenPack, rounds: Rounds): HTMLElement[] {
  const restart = (): void => {
    rounds.progress = '';
    rounds.start(rounds.id);
  };
  return [
    guarded(label('startAgain'), label('startAgainHelp'), label('clearAndStart'), restart),
    earlierRounds(rounds, label('earlierGames'), (id) => describeSave(id, rounds.progressOf(id))),
    ...howToPlay(pack),
    ...forAClass(pack, rounds),
  ];
}
