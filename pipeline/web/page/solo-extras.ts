/** What stands below the solo game: its rules, and the ways to other games. */
import { MISSES_TO_DROP, STREAK_TO_CLIMB } from '../../games/ladder.ts';
import type { OpenPack } from '../../games/open-pack.ts';
import { el } from './dom.ts';
import { label } from './labels.ts';
import type { Rounds } from './rounds.ts';
import { samplesFor } from './samples.ts';
import { describeSave } from './solo-saves.ts';
import { earlierRounds, guarded } from './widgets.ts';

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

export function soloExtras(pack: OpenPack, rounds: Rounds): HTMLElement[] {
  const restart = (): void => {
    rounds.progress = '';
    rounds.start(rounds.id);
  };
  return [
    guarded(label('startAgain'), label('startAgainHelp'), label('clearAndStart'), restart),
    earlierRounds(rounds, label('earlierGames'), (id) => describeSave(id, rounds.progressOf(id))),
    ...howToPlay(pack),
  ];
}
