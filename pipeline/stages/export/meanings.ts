/** meanings/NN.json and cards.csv. They stand apart from the levels, because a glossary has a licence of its own. */
import type { Meaning, Prompt } from '../../model/pack.ts';
import type { ExplainedExample } from '../../store/database/glossary-tables.ts';
import { toCsv } from './csv.ts';

export const examplesOf = (prompts: readonly Prompt[]): Set<string> =>
  new Set(prompts.flatMap(({ examples }) => examples));

export function meaningsOf(
  prompts: readonly Prompt[],
  explained: readonly ExplainedExample[],
): Record<string, Meaning> {
  const examples = examplesOf(prompts);
  const rows = explained.filter(({ word }) => examples.has(word));
  return Object.fromEntries(rows.map(({ word, lemma, pos, gloss }) => [word, { lemma, pos, gloss }]));
}

/**
 * Anki reads these lines, and then asks nothing. With `html:false`, a meaning stays text. The columns have no names,
 * because Anki would match them with its fields, which are `Anverso` and `Reverso` in Spanish.
 */
const ANKI_HEADER = '#separator:Comma\n#html:false\n#tags column:3\n';

/** One card for each lemma, commonest first, which is the order to learn them in. */
export function cardsCsv(lang: string, explained: readonly ExplainedExample[]): string {
  const cards = new Map<string, ExplainedExample[]>();
  for (const example of explained) cards.set(example.lemma, [...(cards.get(example.lemma) ?? []), example]);
  const rows = Array.from(cards, ([lemma, forms]) => {
    const level = String(Math.min(...forms.map((form) => form.level))).padStart(2, '0');
    const tags = new Set([lang, `level-${level}`, ...forms.flatMap(({ pos }) => pos?.replaceAll(' ', '-') ?? [])]);
    return [lemma, [...new Set(forms.map(({ gloss }) => gloss))].join(' / '), [...tags].join(' ')];
  });
  return ANKI_HEADER + toCsv(rows);
}
