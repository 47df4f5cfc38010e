/** What the solo game says: the terminal's remarks, and what a learner would otherwise wonder at. */
import { describeHint, describeSlip, describeVerdict } from '../../games/commentary.ts';
import { type Verdict, writingOf } from '../../games/guess.ts';
import type { Hint } from '../../games/hints.ts';
import type { OpenGame } from '../../games/open-game.ts';
import type { Slip } from '../../games/slips.ts';
import type { Turn } from '../../games/solo-turns.ts';
import { foldAccents } from '../../language/accents.ts';
import { normalize } from '../../language/word.ts';
import type { Spell } from './capitals.ts';
import type { Child, Tone } from './dom.ts';
import { examplesOf } from './examples.ts';
import type { SitePack } from './files.ts';
import { label, say, spoken } from './labels.ts';

export type Remarks = [Tone, ...Child[]];

export function onSlip({ rules }: SitePack, slip: Slip): Remarks {
  return ['hint', describeSlip({ lang: spoken, rules }, slip), label('tryAgain')];
}

export function onHint(hint: Hint): Remarks {
  return ['hint', describeHint(spoken, hint), ...(hint.left === 0 ? [say('noHints')] : [])];
}

/** `written` is the guess with the player's own capitals. */
export function onVerdict(pack: SitePack, spell: Spell, trigraph: string, verdict: Verdict, written: string): string[] {
  const { rules, manifest, capitalizesNouns } = pack;
  const typed = normalize(written, writingOf(rules));
  // Adding accents corrects a guess. Taking them away makes it another word, which must not pass for the player's.
  const isAltered = verdict.word !== typed && foldAccents(typed, rules.accentFolding) !== typed;
  if (isAltered && verdict.ok) return [label('takenAs', { typed, word: spell(verdict.word) })];
  const word = spell(isAltered ? typed : verdict.word);
  const isUnknown = !verdict.ok && verdict.reason === 'unknown-word';
  const mayBeName = isUnknown && /^\p{Lu}\p{Ll}/u.test(written) && !capitalizesNouns && !manifest.settings.keepNames;
  return [
    describeVerdict({ lang: spoken, rules }, trigraph, { ...verdict, word }),
    ...(mayBeName ? [label('ifName')] : []),
  ];
}

/** The tiles move on at once, so the remarks name the prompt that they are about. */
export function onTurn(pack: SitePack, { prompt, verdict, levelChange }: Turn, level: number, said: string[]): Remarks {
  const [first = label('passed'), ...rest] = said;
  return [
    verdict?.ok ? 'right' : 'wrong',
    `${prompt.trigraph} · ${first}`,
    ...rest,
    ...(levelChange === 0 ? [] : [say(levelChange > 0 ? 'up' : 'down', { level })]),
    ...(verdict?.ok ? [] : [examplesOf(pack, prompt)]),
  ];
}

/** What the player was looking at when they left: a hint, or the answers to their last miss. */
export async function onReturn(pack: SitePack, game: OpenGame): Promise<Remarks> {
  const hint = (await game.hintsGiven()).at(-1);
  if (hint) return onHint(hint);
  const last = game.history.at(-1);
  if (!last || last.isRight || last.level > pack.manifest.levels.length) return ['hint'];
  const prompt = (await pack.level(last.level)).find(({ trigraph }) => trigraph === last.trigraph);
  if (!prompt) return ['hint'];
  return onTurn(pack, { prompt: { ...prompt, level: last.level }, levelChange: 0 }, game.level, []);
}
