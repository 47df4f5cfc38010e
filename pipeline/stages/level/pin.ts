import { existsSync } from 'node:fs';
import { inputError } from '../../errors.ts';
import type { Reporter } from '../../events.ts';
import { formatCount, plural } from '../../format.ts';
import { displayPath } from '../../io/paths.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import type { Settings } from '../../options/settings.ts';
import { openBuiltPack, packFolder, requireLanguage } from '../../store/built-pack.ts';
import type { Fate } from '../../store/database/level-tables.ts';

/** The level of each prompt in the pack that `--pin` names. */
export type Pins = ReadonlyMap<string, number>;

export async function readPins(settings: Settings, reporter: Reporter): Promise<Pins | undefined> {
  const { pin, lang, levels, foldAccents, promptLength, grading } = settings;
  if (pin === undefined) return undefined;
  const dir = packFolder(pin, lang);
  if (dir !== pin && !existsSync(dir)) {
    throw inputError(
      `${displayPath(pin)} has no pack for ${lang} to pin.`,
      `If ${lang} is new, build it once without --pin. In the project file, give it "pin": null for that.`,
    );
  }
  const { manifest, prompts } = await openBuiltPack(dir, '--pin');
  const refuse = (difference: string, remedy: string): never => {
    throw inputError(
      `The pinned pack in ${displayPath(dir)} ${difference}.`,
      `${remedy}, or give --replace in place of --pin.`,
    );
  };

  requireLanguage(dir, manifest.lang, lang, '--pin');
  if (manifest.levels.length !== levels) {
    refuse(
      `has ${plural(manifest.levels.length, 'level')}, and not ${levels}`,
      `Build with --levels ${manifest.levels.length}`,
    );
  }
  if (manifest.rules.foldAccents !== foldAccents) {
    if (foldAccents) refuse('has prompts with accents', 'Build without --fold-accents');
    refuse('has prompts without accents', 'Build with --fold-accents');
  }
  const lengths = manifest.rules.promptLengths!;
  if (!parsePromptLengths(promptLength).some((length) => lengths.includes(length))) {
    const range = [...new Set([lengths[0], lengths.at(-1)])].join('-');
    refuse(`has only prompts of ${range} letters`, `Build with --prompt-length ${range}`);
  }
  const earlier = manifest.settings.grading ?? grading;
  if (earlier !== grading) {
    reporter.warn(`The pinned pack was graded by ${earlier}, so --grading ${grading} places only the new prompts.`);
  }
  return new Map([...prompts.values()].map(({ trigraph, level }) => [trigraph, level]));
}

/** A pinned prompt goes as far towards its new grade as `--max-move` lets it. */
export function pinnedLevel(graded: number, pinned: number | undefined, maxMove: number): number {
  return pinned === undefined ? graded : Math.min(Math.max(graded, pinned - maxMove), pinned + maxMove);
}

export function describePinning(pins: Pins, placed: readonly Fate[]): string {
  const surviving = placed.filter(([trigraph]) => pins.has(trigraph));
  const moved = surviving.filter(([trigraph, level]) => level !== pins.get(trigraph)).length;
  const [added, gone] = [placed.length - surviving.length, pins.size - surviving.length].map(formatCount);
  const moves = moved > 0 ? ` ${formatCount(moved)} moved,` : '';
  return `Pinned: ${plural(surviving.length - moved, 'prompt')} kept in place,${moves} ${added} new, ${gone} gone.`;
}
