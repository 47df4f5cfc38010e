import type { LevelPrompt } from '../../games/draw.ts';
import type { OpenGame } from '../../games/open-game.ts';
import type { PlayedTurn } from '../../games/saved-game.ts';
import { el, field, help } from './dom.ts';
import { examplesOf } from './examples.ts';
import type { SitePack } from './files.ts';
import { label, say } from './labels.ts';
import { roundLength } from './solo-saves.ts';
import { copyButton } from './widgets.ts';

function markOf({ isRight, hints }: PlayedTurn): string {
  if (!isRight) return '○';
  return hints > 0 ? '◐' : '●';
}

/** It names no prompt and no word, so it spoils nothing for those who have yet to play. */
function sharing(game: OpenGame, result: string, link: string): HTMLElement[] {
  const marks = game.history.map(markOf).join('');
  const value = [`Trígrafos · ${result}`, marks.padEnd(roundLength(game) ?? 0, '–'), link].join('\n');
  const text = el('textarea', { value, readOnly: true, rows: 6 });
  return [field(label('yourResult'), text), help(label('marks')), copyButton(label('copy'), text)];
}

/** The result, the words that were missed, and a text to share. */
export function ending(pack: SitePack, game: OpenGame, missed: LevelPrompt[], link: string): HTMLElement[] {
  const { right, turns, score, level } = game;
  const round = roundLength(game);
  // A fixed round deals its levels however one plays, so nobody has reached one. Its unplayed turns count too.
  const result = round
    ? label('roundResult', { right, turns: round, score })
    : say('result', { right, turns, score, level });
  const lessons = missed.flatMap((prompt) => [
    el('h3', { lang: pack.lang }, prompt.trigraph),
    examplesOf(pack, prompt, false),
  ]);
  return [
    el('h2', { tabIndex: -1 }, result),
    ...(missed.length > 0 ? [el('p', {}, say('missed')), ...lessons] : []),
    el('div', { className: 'sharing' }, ...sharing(game, result, link)),
  ];
}
