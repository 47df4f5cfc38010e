/** Stops a build that leaves out an option which protects the pack that it would replace. */
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { usageError } from '../errors.ts';
import { flagOf, quote } from '../format.ts';
import { parsePackFile } from '../games/pack-files.ts';
import { displayPath } from '../io/paths.ts';
import type { Manifest } from '../model/pack.ts';
import { pathsIn } from '../options/option-types.ts';
import { OPTIONS, PROJECT_FILE } from '../options/options.ts';
import type { Settings } from '../options/settings.ts';
import { optionsOf, packFolder } from './built-pack.ts';
import { DATABASE_FILE, stepsAt } from './database/corpus-file.ts';

/** What a pack says of each option that it was made with, by the option's name. */
type MadeWith = Record<string, unknown>;

export function refuseLeftOutOptions(settings: Settings): void {
  const { out, lang, pin, maxMove, until, replace } = settings;
  if (replace || until !== 'export') return;
  const dir = join(out, lang);
  refuse(`The pack in ${displayPath(dir)}`, fromManifest(dir) ?? fromDatabase(dir), settings);
  if (pin === undefined) return;
  // The new pack is to succeed the pinned one. It inherits the levels, and with them the work of these two options.
  const inherited = { pin: false, ...(maxMove === 0 && { plays: false }) };
  const pinned = packFolder(pin, lang);
  refuse(`The pinned pack in ${displayPath(pinned)}`, { ...fromManifest(pinned), ...inherited }, settings);
}

function fromManifest(dir: string): MadeWith | undefined {
  try {
    const { settings, glossary } = parsePackFile(readFileSync(join(dir, 'manifest.json'), 'utf8')) as Manifest;
    return settings && optionsOf(settings, glossary?.sources);
  } catch {
    return undefined;
  }
}

/** For a pack whose manifest is lost or damaged. */
function fromDatabase(dir: string): MadeWith {
  const { prune, level, meanings, export: exported } = stepsAt(join(dir, DATABASE_FILE));
  if (!exported) return {};
  return optionsOf({ ...prune?.details.settings, ...level?.details.settings }, meanings?.details.sources);
}

function refuse(pack: string, madeWith: MadeWith, settings: Settings): void {
  const given: Record<string, unknown> = { ...settings };
  const leftOut = [...OPTIONS]
    .filter(([name, { protects }]) => protects && madeWith[name] && isLeftOut(given[name], madeWith[name]))
    .map(([name]) => asTyped(name, madeWith[name]));
  if (leftOut.length === 0) return;
  const [named, them] = [new Intl.ListFormat('en-GB').format(leftOut), leftOut.length === 1 ? 'it' : 'them'];
  const isFamily =
    madeWith.hideMature && madeWith.refuseOffensive && !(settings.hideMature && settings.refuseOffensive);
  throw usageError(
    `${pack} was made with ${named}, and this build leaves ${them} out.${isFamily ? ' It is a pack of --preset family.' : ''}`,
    `Give ${them} again, or keep the options in ${PROJECT_FILE}. To build without ${them}, add --replace.`,
  );
}

/** Files may be renamed or merged, but to give only some of the earlier ones is to forget the others. */
function isLeftOut(value: unknown, earlier: unknown): boolean {
  if (typeof value !== 'string' && !Array.isArray(value)) return !value;
  const now = pathsIn(value).map((path) => basename(path).replace(/^wiktionary$/i, 'wiktionary:en'));
  const before = new Set(String(earlier).split(', '));
  return now.length < before.size && now.every((name) => before.has(name));
}

function asTyped(name: string, value: unknown): string {
  if (value === true) return flagOf(name);
  return `${flagOf(name)} ${typeof value === 'string' ? quote(value) : Number(value)}`;
}
