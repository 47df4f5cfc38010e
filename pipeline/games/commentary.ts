import type { Meaning } from '../model/pack.ts';
import type { Verdict } from './guess.ts';
import { charactersOf, type Hint } from './hints.ts';
import { gameMessages } from './messages.ts';
import type { Pack } from './pack.ts';
import type { Slip } from './slips.ts';
import type { Turn } from './solo-turns.ts';

/** `lang` is the language to speak, which need not be the pack's. */
type Rules = Pick<Pack, 'lang' | 'rules'>;

/** Outside text on one line, with nothing left that could steer a terminal or turn the line round. */
export function plainText(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}

export function describeVerdict({ lang, rules }: Rules, trigraph: string, verdict: Verdict): string {
  const word = plainText(verdict.word.slice(0, 60));
  return gameMessages(lang)(verdict.ok ? 'right' : verdict.reason, { word, trigraph, length: rules.minLength });
}

/** What the terminal and the web page both say after a turn. */
export function describeTurn(
  { pack, level, isOver }: { pack: Rules; level: number; isOver: boolean },
  { prompt, verdict, levelChange }: Turn,
): string[] {
  const say = gameMessages(pack.lang);
  return [
    verdict && describeVerdict(pack, prompt.trigraph, verdict),
    !verdict?.ok && say('examples', { words: prompt.examples.join(', ') }),
    levelChange !== 0 && say(levelChange > 0 ? 'up' : 'down', { level }),
    isOver && say('finished'),
  ].filter((line) => typeof line === 'string');
}

export function describeSlip({ lang, rules }: Rules, { reason, word, trigraph, letters }: Slip): string {
  return gameMessages(lang)(reason, { word, trigraph, letters: letters.join(', '), length: rules.minLength });
}

export function describeHint(lang: string, { pattern, length, meaning }: Hint): string {
  const hint = gameMessages(lang)('hint', { pattern: charactersOf(pattern).join(' '), length });
  return meaning ? `${hint} · ${plainText(meaning)}` : hint;
}

/** The four large classes are translated. The rest keep the glossary's short names, such as `prep`. */
export function partOfSpeech(lang: string, pos: string): string {
  return pos === 'noun' || pos === 'verb' || pos === 'adj' || pos === 'adv' ? gameMessages(lang)(pos) : pos;
}

/** `cantábamos (cantar, verb): to sing`. */
export function describeMeaning(lang: string, word: string, { lemma, pos, gloss }: Meaning): string {
  const notes = [lemma !== word && lemma, pos && partOfSpeech(lang, pos)].filter(Boolean).join(', ');
  return plainText(`${word}${notes && ` (${notes})`}: ${gloss}`);
}
