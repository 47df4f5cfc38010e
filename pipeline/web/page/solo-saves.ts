/** How the page names, saves and takes up the rounds of the solo game. */
import type { Meanings } from '../../games/meanings.ts';
import { OpenGame } from '../../games/open-game.ts';
import type { OpenPack } from '../../games/open-pack.ts';
import type { GameOptions, SavedGame } from '../../games/saved-game.ts';
import { addressOf } from './address.ts';
import { label } from './labels.ts';

/** The parts of an address that choose a game. A fixed round has `round` prompts, of one `level` or of all. */
export type Choice = Partial<Record<'seed' | 'round' | 'level', string>>;

/** An earlier page saved only a 1 for each right answer, and a 0 for each miss. */
const MARKS_ONLY = /^[01]*$/;

const WAIT_FOR_MEANINGS_MS = 2000;

/** What follows the digits is the punctuation of a sentence that the link stood in. */
const numberIn = (text = ''): string | undefined => /^[1-9]\d*/.exec(text)?.[0];

export function idOf({ seed, round, level }: Choice): string {
  return (numberIn(round) ? [seed, numberIn(round), numberIn(level)] : [seed]).filter(Boolean).join('\t');
}

export function choiceOf(id: string): Choice {
  const [seed, round, level] = id.split('\t');
  return { seed, ...(round && { round }), ...(level && { level }) };
}

export function linkTo(lang: string, id: string): string {
  return addressOf({ lang, tab: 'play', ...choiceOf(id) });
}

/** A mistyped link still gives a game, and the same one to everyone. */
function optionsOf({ manifest }: OpenPack, id: string): GameOptions {
  const { seed, round, level } = choiceOf(id);
  const upTo = (most: number, text?: string): number | undefined => Math.min(Number(numberIn(text)), most) || undefined;
  return { seed, round: upTo(1000, round), level: upTo(manifest.levels.length, level) };
}

/** The turns of a fixed round, which are fewer than were asked for where the prompts run out. */
export function roundLength(game: OpenGame): number | undefined {
  const { round, level } = game.toJSON().options;
  const levels = game.pack.manifest.levels.filter((each) => !level || each.level === level);
  const prompts = levels.reduce((sum, { trigraphs }) => sum + trigraphs, 0);
  return round && Math.min(round, prompts);
}

/** Only the last hint needs a meaning, so the others go on where the meanings fail or stall. */
function withOptionalMeanings(pack: OpenPack): OpenPack {
  const meanings = (level: number): Promise<Meanings> =>
    new Promise((resolve) => {
      pack.meanings(level).then(resolve, () => resolve({}));
      setTimeout(resolve, WAIT_FOR_MEANINGS_MS, {});
    });
  return { ...pack, meanings };
}

export async function takeUp(site: OpenPack, id: string, saved: string): Promise<{ game: OpenGame; isLost?: boolean }> {
  const pack = withOptionalMeanings(site);
  const game = new OpenGame(pack, optionsOf(pack, id));
  if (MARKS_ONLY.test(saved)) {
    for (const mark of saved) if (await game.ready()) game.endTurn(mark === '1' ? { ok: true, word: '' } : undefined);
    return { game };
  }
  try {
    return { game: OpenGame.restore(pack, JSON.parse(saved)) };
  } catch (error) {
    console.warn(error);
    return { game, isLost: true };
  }
}

function answersIn(saved: string): boolean[] {
  if (MARKS_ONLY.test(saved)) return [...saved].map((mark) => mark === '1');
  try {
    return (JSON.parse(saved) as SavedGame).history.map(({ isRight }) => isRight);
  } catch {
    return [];
  }
}

/** Enough to tell one earlier game from another. */
export function describeSave(id: string, saved: string): string {
  const answers = answersIn(saved);
  const tally = label('tally', { right: answers.filter(Boolean).length, turns: answers.length });
  return `${choiceOf(id).seed} · ${tally}`;
}
