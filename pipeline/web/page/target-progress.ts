import { foldingTo } from '../../graph/patterns.ts';
import { el } from './dom.ts';
import type { SiteWords } from './files.ts';
import { label } from './labels.ts';
import { longestFirst, type TargetRound, usesEveryTile } from './target-round.ts';
import { wordList } from './widgets.ts';

const RANKS = ['good', 'veryGood', 'excellent'] as const;

/** The three ranks and the nine-letter word, each with whether it has been reached. */
export function goalsOf(round: TargetRound): { name: string; isReached: boolean }[] {
  const { found, answers } = round;
  return [
    ...RANKS.map((rank) => ({
      name: `${label(rank)}: ${answers.scores[rank]}`,
      isReached: found.length >= answers.scores[rank],
    })),
    { name: label('nineLetterWord'), isReached: found.some((word) => usesEveryTile(round.known, word)) },
  ];
}

export function gridWord(known: SiteWords, word: string, className = ''): HTMLElement {
  // A hidden word, or one that only a rule makes, scores but is not held up as the answer.
  const isListed = known.attested.matching(foldingTo(word, {})).length > 0;
  const item = el('li', { className }, known.spell(word));
  item.classList.toggle('nine', usesEveryTile(known, word) && isListed);
  return item;
}

/** The score, the words that were found and, once the player has given up, the others. */
export function progressOf(round: TargetRound): HTMLElement[] {
  const { known, found, answers } = round;
  const list = (words: string[], className: string): HTMLElement =>
    wordList(
      known.language.code,
      words.map((word) => gridWord(known, word, className)),
    );
  const goals = goalsOf(round).map(({ name, isReached }) =>
    el('li', { className: isReached ? 'reached' : '' }, isReached ? `✓ ${name}` : name),
  );
  const score = [
    el(
      'label',
      {},
      el('span', { id: 'found' }, label('found', { count: found.length })),
      el('progress', { max: answers.scores.excellent, value: found.length }),
    ),
    el('ul', { className: 'goals' }, ...goals),
    list(found, 'found'),
  ];
  if (!round.isRevealed) return score;
  const missed = longestFirst(
    known,
    answers.words.filter((word) => !round.isFound(word)),
  );
  return [...score, el('h2', {}, label('notFound', { count: missed.length })), list(missed, 'missed')];
}
