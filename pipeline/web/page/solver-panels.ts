import { writingOf } from '../../games/guess.ts';
import type { OpenPack } from '../../games/open-pack.ts';
import { findWords, readPrompts } from '../../games/puzzles/find.ts';
import { MOST_LETTERS, solveInsert } from '../../games/puzzles/insert.ts';
import { solvePhrase } from '../../games/puzzles/phrase.ts';
import { foldAccents } from '../../language/accents.ts';
import { el, field, help, keepingText, wordInput } from './dom.ts';
import type { SiteWords } from './files.ts';
import { label } from './labels.ts';
import { samplesFor } from './samples.ts';
import { type Solution, solver } from './solver.ts';

function helpWith(text: string, sample: Record<string, string> | undefined): HTMLElement {
  return help(sample ? `${text} ${label('sample', sample)}` : text);
}

export function insertPanel(known: SiteWords): HTMLElement[] {
  const lang = known.language.code;
  const letters = keepingText(`${lang}.insert`, wordInput({ lang }));
  const solve = (): Solution =>
    solveInsert(known, letters.value).map(({ phrase }) => phrase.replace(/\S+/g, known.spell));
  return [
    helpWith(label('insertHelp'), samplesFor(lang).insert),
    ...solver({
      lang,
      fields: [field(label('letters'), letters)],
      complaint: label('insertInput', { most: MOST_LETTERS }),
      solve,
    }),
  ];
}

function* find(known: SiteWords, prompts: string[]): Solution {
  for (const { word } of findWords(known, prompts, { forgiving: true })) yield known.spell(word);
}

/** `ion: Level 3 · ión: Level 1` for `ion`. */
async function describeLevels(pack: OpenPack, wanted: readonly string[]): Promise<string> {
  const levels = await Promise.all(pack.manifest.levels.map(({ level }) => pack.level(level)));
  const isWanted = (prompt: string): boolean =>
    wanted.includes(prompt) || wanted.includes(foldAccents(prompt, pack.rules.accentFolding));
  return levels
    .flatMap((prompts, below) =>
      prompts.flatMap(({ trigraph }) => (isWanted(trigraph) ? `${trigraph}: ${label('level')} ${below + 1}` : [])),
    )
    .join(' · ');
}

export function findPanel(pack: OpenPack, known: SiteWords): HTMLElement[] {
  const { lang } = pack;
  const input = keepingText(`${lang}.find`, wordInput({ lang }));
  const levels = el('p', { className: 'help', id: 'levels' });
  const solve = (): Solution => {
    levels.textContent = '';
    const prompts = readPrompts(known, input.value);
    // The words are the answer, and stand without this note if the levels cannot be fetched.
    describeLevels(pack, prompts).then((text) => levels.replaceChildren(text), console.warn);
    return find(known, prompts);
  };
  const [question, ...answer] = solver({
    lang,
    fields: [field(label('groups'), input)],
    complaint: label('findInput'),
    solve,
  });
  return [helpWith(label('findHelp'), samplesFor(lang).find), question!, levels, ...answer];
}

export function phrasePanel({ lang, rules }: OpenPack): HTMLElement[] {
  const sample = samplesFor(lang).phrase ?? { text: '', has: '', length: '5' };
  const text = keepingText(`${lang}.text`, el('textarea', { rows: 5, dir: 'auto', lang, value: sample.text }));
  const has = keepingText(`${lang}.has`, wordInput({ lang, value: sample.has }));
  const length = keepingText(`${lang}.length`, el('input', { type: 'number', value: sample.length }));
  const fields = [field(label('text'), text), field(label('groups'), has), field(label('wordsInRun'), length)];
  const solve = (): Solution =>
    solvePhrase(text.value, [has.value], length.valueAsNumber, writingOf(rules), rules.accentFolding);
  return [help(label('phraseHelp')), ...solver({ lang, fields, complaint: label('phraseInput'), solve })];
}
