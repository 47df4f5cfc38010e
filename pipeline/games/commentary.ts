import type { Verdict } from './guess.ts';
import { gameMessages } from './messages.ts';
import type { Pack } from './pack.ts';
import type { Turn } from './solo.ts';

type Rules = Pick<Pack, 'lang' | 'rules'>;

export function describeVerdict({ lang, rules }: Rules, trigraph: string, verdict: Verdict): string {
  const word = verdict.word.slice(0, 60).replace(/\p{Cc}/gu, '');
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
