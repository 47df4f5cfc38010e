import { CorpusError } from '../../errors.ts';
import { CENTRE, readTiles, solveTarget } from '../../games/puzzles/target.ts';
import { normalize } from '../../language/word.ts';
import { button, el, feedbackArea, field, form, help, submitKey, typedWord, wordInput } from './dom.ts';
import type { SiteWords } from './files.ts';
import { label, say, spoken } from './labels.ts';
import { whenMemoryChanges } from './memory.ts';
import type { Rounds } from './rounds.ts';
import { solver } from './solver-panels.ts';
import { TargetRound } from './target-round.ts';
import { tileKeys } from './target-tiles.ts';
import { roundButtons, wordList } from './widgets.ts';

const RANKS = ['good', 'veryGood', 'excellent'] as const;

/** The seed of the day's grid, which is the same for everyone. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}

function titleOf(seed: string): string {
  const date = new Date(`${seed}T12:00`);
  return date.toLocaleDateString('sv') === seed
    ? date.toLocaleDateString(spoken, { dateStyle: 'long' })
    : label('gridNamed', { seed });
}

/** The three ranks and the nine-letter word, each with whether it has been reached. */
function goalsOf(round: TargetRound): { name: string; isReached: boolean }[] {
  const { found, target } = round;
  return [
    ...RANKS.map((rank) => ({
      name: `${label(rank)}: ${target.scores[rank]}`,
      isReached: found.length >= target.scores[rank],
    })),
    { name: label('nineLetterWord'), isReached: found.some((word) => round.usesEveryTile(word)) },
  ];
}

function progressOf(round: TargetRound, lang: string): HTMLElement[] {
  const { found, target } = round;
  const goals = goalsOf(round).map(({ name, isReached }) =>
    el('li', { className: isReached ? 'reached' : '' }, isReached ? `✓ ${name}` : name),
  );
  const missed = round.isRevealed ? target.words.filter((word) => !round.isFound(word)) : [];
  const item = (word: string, className: string): HTMLElement =>
    el('li', { className: round.usesEveryTile(word) ? `${className} nine` : className }, word);
  return [
    el(
      'label',
      {},
      el('span', { id: 'found' }, label('found', { count: found.length })),
      el('progress', { max: target.scores.excellent, value: found.length }),
    ),
    el('ul', { className: 'goals' }, ...goals),
    wordList(lang, [...found.map((word) => item(word, 'found')), ...missed.map((word) => item(word, 'missed'))]),
  ];
}

function board(known: SiteWords, round: TargetRound, progress: HTMLElement): HTMLElement[] {
  const lang = known.language.code;
  const input = wordInput({ id: 'guess', enterKeyHint: 'go', lang });
  const submit = submitKey(label('check'));
  const keys = tileKeys(known, round.tiles, input, submit);
  const feedback = feedbackArea();

  function check(): void {
    const typed = normalize(typedWord(input), known.language);
    if (!typed) return;
    const before = goalsOf(round);
    const { word, refusal } = round.guess(typed);
    const reached = goalsOf(round).filter(({ isReached }, goal) => isReached && !before[goal]!.isReached);
    if (refusal === 'unknown') feedback.show('wrong', say('unknown-word', { word }));
    else if (refusal) feedback.show('wrong', label(refusal, { word, letter: round.tiles[CENTRE]! }));
    else feedback.show('right', say('right', { word }), ...reached.map(({ name }) => `✓ ${name}`));
    progress.replaceChildren(...progressOf(round, lang));
    input.value = '';
    keys.draw();
  }

  return [keys.grid, form([field(label('yourWord'), input), keys.erase, submit], check), feedback.element];
}

export function targetPanel(known: SiteWords, rounds: Rounds): HTMLElement[] {
  const lang = known.language.code;
  const [title, game, progress] = [el('h2', { className: 'title' }), el('div'), el('div', { className: 'progress' })];
  let round: TargetRound | undefined;

  function drawProgress(): void {
    progress.replaceChildren(...(round ? progressOf(round, lang) : []));
    giveUp.hidden = round?.isRevealed ?? true;
  }

  function reveal(): void {
    round?.reveal();
    drawProgress();
  }

  function deal(): void {
    title.textContent = titleOf(rounds.seed);
    toToday.hidden = rounds.seed === today();
    giveUp.open = false;
    try {
      round = new TargetRound(known, rounds);
      game.replaceChildren(...board(known, round, progress));
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      game.replaceChildren(help(label('noGrid')));
    }
    drawProgress();
  }

  const letters = wordInput({ lang });
  function solve(): string[] {
    if (round?.hasTiles(readTiles(known, letters.value))) reveal();
    return solveTarget(known, letters.value).map(({ word }) => word);
  }

  const toToday = button(label('todaysGrid'), () => rounds.start(today()));
  const giveUp = el(
    'details',
    {},
    el('summary', {}, label('showAnswers')),
    help(label('answersEndScoring')),
    button(label('giveUp'), reveal),
  );
  rounds.addEventListener('change', deal);
  whenMemoryChanges(drawProgress);
  // A phone keeps a page open overnight.
  document.addEventListener('visibilitychange', () => {
    toToday.hidden = rounds.seed === today();
  });
  deal();
  return [
    roundButtons(rounds, label('newGrid'), label('previousGrid')),
    el('div', { className: 'heading' }, title, toToday),
    el('p', { className: 'help rule' }, label('targetHelp')),
    game,
    progress,
    giveUp,
    el('h2', {}, label('solveGrid')),
    ...solver(lang, [field(label('nineLetters'), letters)], label('targetInput'), () => ({ results: solve() })),
  ];
}
