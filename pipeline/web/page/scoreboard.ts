import type { OpenGame } from '../../games/open-game.ts';
import { el } from './dom.ts';
import type { Label } from './labels/en.ts';
import { label } from './labels.ts';
import { recall, remember } from './memory.ts';
import { roundLength } from './solo-saves.ts';

/** The best score so far, this game's included. */
function keepBest(game: OpenGame): number {
  const key = `best.${game.pack.lang}`;
  const best = Number(recall(key)) || 0;
  if (game.score <= best) return best;
  remember(key, game.score);
  return game.score;
}

export function scoreboard(game: OpenGame): HTMLElement[] {
  const { level, score, streak, turns } = game;
  const round = roundLength(game);
  const { levels } = game.pack.manifest;
  const last = round ? { turn: `${Math.min(turns + 1, round)}/${round}` } : { best: keepBest(game) };
  const stats = Object.entries({ level, score, streak, ...last }).map(([name, figure]) =>
    el('div', {}, el('dt', {}, label(name as Label)), el('dd', { id: name }, String(figure))),
  );
  const rungs = levels.map((_, index) => {
    const isClimbed = !round && index < level;
    const rung = el('span', { className: index + 1 === level ? 'current' : isClimbed ? 'reached' : '' });
    rung.style.height = `${20 + (80 * (index + 1)) / levels.length}%`;
    return rung;
  });
  const ariaLabel = `${label('level')} ${level} / ${levels.length}`;
  return [
    el('dl', { className: 'stats' }, ...stats),
    el('div', { className: 'ladder', role: 'img', ariaLabel }, ...rungs),
  ];
}
