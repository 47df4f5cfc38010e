import { inputError } from '../../errors.ts';
import type { Reporter } from '../../events.ts';
import { formatCount, plural } from '../../format.ts';
import { displayPath } from '../../io/paths.ts';
import { parsePromptLengths } from '../../model/prompt-lengths.ts';
import type { Settings } from '../../options/settings.ts';
import { openBuiltPack, requireLanguage } from '../../store/built-pack.ts';

/** The level of each prompt in the pack that `--pin` names. */
export type Pins = ReadonlyMap<string, number>;

export async function readPins(settings: Settings, reporter: Reporter): Promise<Pins | undefined> {
  const { pin: dir, lang, levels, foldAccents, promptLength, grading } = settings;
  if (dir === undefined) return undefined;
  const { manifest, prompts } = await openBuiltPack(dir, '--pin');
  const refuse = (difference: string, remedy: string): never => {
    throw inputError(`The pinned pack in ${displayPath(dir)} ${difference}.`, `${remedy}, or leave out --pin.`);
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
  const lengths = manifest.rules.promptLengths ?? [3];
  if (!parsePromptLengths(promptLength).some((length) => lengths.includes(length))) {
    const range = [...new Set([lengths[0], lengths.at(-1)])].join('-');
    refuse(`has only prompts of ${range} letters`, `Build with --prompt-length ${range}`);
  }
  const earlier = manifest.settings?.grading ?? grading;
  if (earlier !== grading) {
    reporter.warn(`The pinned pack was graded by ${earlier}, so --grading ${grading} places only the new prompts.`);
  }
  return new Map([...prompts.values()].map(({ trigraph, level }) => [trigraph, level]));
}

export function describePinning(pins: Pins, prompts: readonly { trigraph: string }[]): string {
  const kept = prompts.filter(({ trigraph }) => pins.has(trigraph)).length;
  const [added, gone] = [prompts.length - kept, pins.size - kept].map(formatCount);
  return `Pinned: ${plural(kept, 'prompt')} kept in place, ${added} new, ${gone} gone.`;
}
