import { CorpusError } from '../../errors.ts';
import type { Pack } from '../../games/pack.ts';
import { findWords, readTrigraphs } from '../../games/puzzles/find.ts';
import { solveInsert } from '../../games/puzzles/insert.ts';
import { solvePhrase } from '../../games/puzzles/phrase.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import type { Language } from '../../language/languages.ts';
import { el, field, form, wordInput, wordList } from './dom.ts';
import { pageLabels } from './labels.ts';

const RESULTS_SHOWN = 300;

export function explainFailure(error: unknown): HTMLElement {
  if (!(error instanceof CorpusError)) throw error;
  return el('div', { className: 'wrong', lang: 'en' }, el('p', {}, `${error.message} ${error.hint}`));
}

/** A form, and below it the results or what is wrong with the question. */
export function solver(
  lang: string,
  fields: HTMLElement[],
  solve: () => { results: string[]; note?: string },
): HTMLElement[] {
  const label = pageLabels(lang);
  const output = el('div', { className: 'results', role: 'status' });
  const submit = (): void => {
    try {
      const { results, note } = solve();
      const shown = results.length > RESULTS_SHOWN ? [...results.slice(0, RESULTS_SHOWN), '…'] : results;
      const summary = [label('results', { count: results.length.toLocaleString(lang) }), note]
        .filter(Boolean)
        .join(' · ');
      output.replaceChildren(el('p', { className: 'help' }, summary), wordList(shown));
    } catch (error) {
      output.replaceChildren(explainFailure(error));
    }
  };
  return [form(fields, label('solve'), submit), output];
}

const terms = (input: HTMLInputElement): string[] => input.value.trim().split(/[\s,]+/);

export function insertPanel(known: PuzzleWords): HTMLElement[] {
  const lang = known.language.code;
  const label = pageLabels(lang);
  const letters = wordInput({ required: true });
  const solve = (): { results: string[] } => ({
    results: solveInsert(known, letters.value).map(({ phrase }) => phrase),
  });
  return [
    el('p', { className: 'help' }, label('insertHelp')),
    ...solver(lang, [field(label('letters'), letters)], solve),
  ];
}

export function findPanel({ lang, rules, levels }: Pack, known: PuzzleWords): HTMLElement[] {
  const label = pageLabels(lang);
  const input = wordInput({
    required: true,
    placeholder: levels[0]
      ?.slice(0, 2)
      .map(({ trigraph }) => trigraph)
      .join(' '),
  });
  const levelOf = (wanted: string): number =>
    levels.findIndex((level) => level.some(({ trigraph }) => trigraph === wanted)) + 1;
  const solve = (): { results: string[]; note: string } => {
    const trigraphs = readTrigraphs(known, terms(input), rules.foldAccents);
    return {
      results: findWords(known, trigraphs, rules.foldAccents).map(({ word }) => word),
      note: trigraphs.map((trigraph) => `${trigraph}: ${label('level')} ${levelOf(trigraph) || '–'}`).join(' · '),
    };
  };
  return [
    el('p', { className: 'help' }, label('findHelp')),
    ...solver(lang, [field(label('trigraphs'), input)], solve),
  ];
}

export function phrasePanel(language: Language): HTMLElement[] {
  const lang = language.code;
  const label = pageLabels(lang);
  const text = el('textarea', {
    rows: 5,
    required: true,
    value: 'Something old, something new, something borrowed, something blue.',
  });
  const has = wordInput({ required: true, value: 'ing:4 eth:4' });
  const length = el('input', { type: 'number', min: '1', required: true, value: '8' });
  const fields = [field(label('text'), text), field(label('trigraphs'), has), field(label('wordsInRun'), length)];
  const solve = (): { results: string[] } => ({
    results: solvePhrase(text.value, terms(has), length.valueAsNumber, language),
  });
  return [el('p', { className: 'help' }, label('phraseHelp')), ...solver(lang, fields, solve)];
}
