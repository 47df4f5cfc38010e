import { CorpusError } from '../../errors.ts';
import { CENTRE, readTiles, solveTarget } from '../../games/puzzles/target.ts';
import { freshSeed } from '../../games/random.ts';
import { normalize } from '../../language/word.ts';
import { button, el, feedbackArea, field, form, help, keepingText, submitKey, typedWord, wordInput } from './dom.ts';
import type { SiteWords } from './files.ts';
import { label, say, spoken } from './labels.ts';
import { whenMemoryChanges } from './memory.ts';
import { Rounds } from './rounds.ts';
import { type Solution, type Spoiler, solver } from './solver.ts';
import { goalsOf, gridWord, progressOf } from './target-progress.ts';
import { canSpellAll, lettersKey, longestFirst, markSolved, TargetRound, wordsIn } from './target-round.ts';
import { tileKeys } from './target-tiles.ts';
import { earlierRounds, guarded } from './widgets.ts';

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

function board(known: SiteWords, round: TargetRound, progress: HTMLElement): HTMLElement[] {
  const lang = known.language.code;
  const input = keepingText(`${lang}.${round.tiles.join('')}`, wordInput({ id: 'guess', enterKeyHint: 'go', lang }));
  const submit = submitKey(label('check'));
  const keys = tileKeys(known, round.tiles, input, submit);
  const feedback = feedbackArea(keys.grid);

  function check(): void {
    // Check has been tapped twice, and the first tap's remarks are still being read.
    if (!input.value && feedback.element.hasChildNodes()) return;
    const typed = normalize(typedWord(input), known.language);
    if (!typed) {
      feedback.show('hint', say('not-one-word'));
      return;
    }
    const before = goalsOf(round);
    const { meant, refusal } = round.guess(typed);
    const word = known.spell(meant);
    const reached = goalsOf(round).filter(({ isReached }, goal) => isReached && !before[goal]!.isReached);
    if (refusal === 'unknown') feedback.show('wrong', say('unknown-word', { word }));
    else if (refusal) feedback.show('wrong', label(refusal, { word, letter: round.tiles[CENTRE]! }));
    else feedback.show('right', say('right', { word }), ...reached.map(({ name }) => `✓ ${name}`));
    progress.replaceChildren(...progressOf(round));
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
    progress.replaceChildren(...(round ? progressOf(round) : []));
    giveUp.hidden = round?.isRevealed ?? true;
  }

  function deal(): void {
    title.textContent = titleOf(rounds.id);
    toToday.hidden = rounds.id === today();
    previous.hidden = rounds.earlier.length === 0;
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

  /** Whether these are the letters of the day's grid, of the one in view or of one begun, and it can still be played. */
  function wouldSpoil(tiles: string[]): boolean {
    // Making a year's grids would take seconds, and a grid's found words rule out nearly all other letters.
    const begun = rounds.earlier.filter((seed) => canSpellAll(known, tiles, wordsIn(rounds.progressOf(seed))));
    return (round ? [rounds.id, today(), ...begun] : [])
      .map((seed) => new TargetRound(known, new Rounds(rounds.name, seed)))
      .some((other) => !other.isRevealed && lettersKey(known, other.tiles) === lettersKey(known, tiles));
  }

  const letters = keepingText(`${lang}.tiles`, wordInput({ lang }));
  function solve(): Solution | Spoiler {
    const tiles = readTiles(known, letters.value);
    const reveal = (): Solution => {
      markSolved(known, tiles);
      drawProgress();
      const words = solveTarget(known, tiles.join('')).map(({ word }) => word);
      return longestFirst(known, words);
    };
    return wouldSpoil(tiles) ? { warning: label('wouldSpoil'), reveal } : reveal();
  }

  const previous = button(label('previousGrid'), () => rounds.start(rounds.earlier[0]!));
  const newGrid = button(label('newGrid'), () => rounds.start(freshSeed()));
  const toToday = button(label('todaysGrid'), () => rounds.start(today()));
  const giveUp = guarded(label('showAnswers'), label('answersEndScoring'), label('giveUp'), () => {
    round?.reveal();
    drawProgress();
  });
  const describe = (seed: string): string =>
    `${titleOf(seed)} · ${label('found', { count: wordsIn(rounds.progressOf(seed)).length })}`;
  rounds.addEventListener('change', deal);
  whenMemoryChanges(drawProgress);
  deal();
  return [
    el('div', { className: 'toolbar' }, previous, newGrid),
    el('div', { className: 'heading' }, title, toToday),
    el('p', { className: 'help rule' }, label('targetHelp')),
    game,
    progress,
    giveUp,
    earlierRounds(rounds, label('earlierGrids'), describe),
    el('h2', {}, label('solveGrid')),
    ...solver({
      lang,
      fields: [field(label('nineLetters'), letters)],
      complaint: label('targetInput'),
      solve,
      item: (word) => gridWord(known, word),
    }),
  ];
}
