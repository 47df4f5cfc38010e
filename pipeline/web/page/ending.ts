import type { LevelPrompt } from '../../games/draw.ts';
import type { OpenGame } from '../../games/open-game.ts';
import type { PlayedTurn } from '../../games/saved-game.ts';
import { button, el, field, help } from './dom.ts';
import { examplesOf } from './examples.ts';
import type { SitePack } from './files.ts';
import { label, say } from './labels.ts';

function markOf({ isRight, hints }: PlayedTurn): string {
  if (!isRight) return '○';
  return hints > 0 ? '◐' : '●';
}

/** It names no prompt and no word, so it spoils nothing for those who have yet to play. */
function sharing({ history }: OpenGame, result: string): HTMLElement[] {
  const value = [`Trígrafos · ${result}`, history.map(markOf).join(''), location.href].join('\n');
  const text = el('textarea', { value, readOnly: true, rows: 6 });
  const copy = button(label('copy'), () => {
    text.select();
    // The newer clipboard is refused to a page on plain HTTP, as in a classroom's own network.
    if (document.execCommand('copy')) copy.textContent = label('copied');
  });
  return [field(label('yourResult'), text), help(label('marks')), copy];
}

/** The result, the words that were missed, and a text to share. */
export function ending(pack: SitePack, game: OpenGame, missed: LevelPrompt[]): HTMLElement[] {
  const { right, turns, score, level } = game;
  const result = say('result', { right, turns, score, level });
  const lessons = missed.flatMap((prompt) => [
    el('h3', { lang: pack.lang }, prompt.trigraph),
    examplesOf(pack, prompt, false),
  ]);
  return [
    el('h2', { tabIndex: -1 }, result),
    ...(missed.length > 0 ? [el('p', {}, say('missed')), ...lessons] : []),
    el('div', { className: 'sharing' }, ...sharing(game, result)),
  ];
}
