import { gameMessages } from '../../games/messages.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { makeTarget, solveTarget, type Target } from '../../games/puzzles/target.ts';
import { freshSeed } from '../../games/random.ts';
import { accentFolder } from '../../language/lookup.ts';
import { normalize } from '../../language/word.ts';
import { button, el, feedbackArea, field, form, wordInput, wordList } from './dom.ts';
import { pageLabels } from './labels.ts';
import { explainFailure, solver } from './solver-panels.ts';

function board(known: PuzzleWords, { letters, words, scores }: Target, onNewGrid: () => void): HTMLElement[] {
  const lang = known.language.code;
  const label = pageLabels(lang);
  const fold = accentFolder(known.language, true);
  const found = new Set<string>();
  const input = wordInput();
  const feedback = feedbackArea();
  const progress = el('div');

  const showWords = (shown: readonly string[]): void =>
    progress.replaceChildren(
      el('p', { className: 'help centred' }, label('targetScores', { found: found.size, ...scores })),
      wordList(shown, found),
    );

  function check(): void {
    const guess = normalize(input.value.trim(), known.language);
    if (!guess) return;
    const matches = words.filter((word) => fold(word) === fold(guess));
    for (const word of matches) found.add(word);
    const isRight = matches.length > 0;
    feedback.show(isRight, [
      isRight ? gameMessages(lang)('right', { word: matches.join(', ') }) : label('notInGrid', { word: guess }),
    ]);
    showWords([...found]);
    input.value = '';
  }

  const tile = (letter: string): HTMLElement =>
    button(letter, () => {
      input.value += letter;
    });
  showWords([]);
  return [
    el('div', { className: 'tiles grid' }, ...[...letters].map(tile)),
    form([field(label('yourWord'), input)], label('check'), check),
    feedback.element,
    progress,
    el(
      'div',
      { className: 'buttons' },
      button(label('showAnswers'), () => showWords(words)),
      button(label('newGrid'), onNewGrid),
    ),
  ];
}

/** It opens on the day's grid, which is the same for everyone. */
export function targetPanel(known: PuzzleWords, firstSeed = new Date().toLocaleDateString('sv')): HTMLElement[] {
  const lang = known.language.code;
  const label = pageLabels(lang);
  const game = el('div');
  function deal(seed: string): void {
    try {
      game.replaceChildren(...board(known, makeTarget(known, seed), () => deal(freshSeed())));
      game.querySelector('input')?.focus({ preventScroll: true });
    } catch (error) {
      game.replaceChildren(explainFailure(error));
    }
  }
  deal(firstSeed);

  const letters = wordInput({ required: true });
  const solve = (): { results: string[] } => ({ results: solveTarget(known, letters.value).map(({ word }) => word) });
  return [
    el('p', { className: 'help centred' }, label('targetHelp')),
    game,
    el('h2', {}, label('solveGrid')),
    ...solver(lang, [field(label('nineLetters'), letters)], solve),
  ];
}
