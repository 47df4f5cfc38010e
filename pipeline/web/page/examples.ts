import { partOfSpeech } from '../../games/commentary.ts';
import type { LevelPrompt } from '../../games/draw.ts';
import { meaningOf } from '../../games/meanings.ts';
import type { Meaning } from '../../model/pack.ts';
import type { Spell } from './capitals.ts';
import { el } from './dom.ts';
import type { SitePack } from './files.ts';
import { say, spoken } from './labels.ts';

function entry(lang: string, spell: Spell, word: string, meaning: Meaning | undefined): HTMLElement {
  const item = el('li', {}, el('b', { lang }, spell(word)));
  if (!meaning) return item;
  const { lemma, pos, gloss } = meaning;
  const notes = [spell(lemma) !== spell(word) && spell(lemma), pos && partOfSpeech(spoken, pos)].filter(Boolean);
  if (notes.length > 0) item.append(' ', el('small', {}, `(${notes.join(', ')})`));
  item.append(' ', el('bdi', {}, gloss));
  return item;
}

/** A prompt's examples. They are shown at once, and get their capitals and meanings when those have come. */
export function examplesOf(pack: SitePack, { examples, level }: LevelPrompt, isIntroduced = true): HTMLElement {
  const element = el('div');
  const line = (words: string[]): HTMLElement =>
    el('p', {}, isIntroduced ? say('examples', { words: words.join(', ') }) : words.join(', '));

  async function enrich(): Promise<void> {
    const spell = await pack.spell();
    element.replaceChildren(line(examples.map(spell)));
    const meanings = await pack.meanings(level);
    if (!examples.some((word) => meaningOf(meanings, word))) return;
    const entries = examples.map((word) => entry(pack.lang, spell, word, meaningOf(meanings, word)));
    element.replaceChildren(line([]), el('ul', { className: 'meanings' }, ...entries));
  }
  element.append(line(examples));
  enrich().catch(console.warn);
  return element;
}
