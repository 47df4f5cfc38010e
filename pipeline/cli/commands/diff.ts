import { join } from 'node:path';
import { displayPath } from '../../io/paths.ts';
import { builtLanguages, holdsLanguages, openBuiltPack, packFolder, requireLanguage } from '../../store/built-pack.ts';
import { changesBetween, type PackChanges } from '../changes.ts';
import { describeChanges, packsDiffer } from '../describe-changes.ts';
import { EXIT, reportFailure } from '../failure.ts';
import { paint, print, printJson } from '../output.ts';

/** As `git diff --exit-code` has it. */
const PACKS_DIFFER = 1;

interface Comparison {
  differs: boolean;
  json: object;
  text: string;
}

export async function diff(
  oldDir: string,
  newDir: string,
  { json, exitCode }: { json?: boolean; exitCode?: boolean },
): Promise<void> {
  try {
    const compare = holdsLanguages(oldDir) && holdsLanguages(newDir) ? compareLanguages : comparePacks;
    const comparison = await compare(oldDir, newDir);
    if (json) printJson(comparison.json);
    else print(comparison.text);
    if (exitCode && comparison.differs) process.exitCode = PACKS_DIFFER;
  } catch (error) {
    const status = reportFailure(error);
    // A script must not take a missing pack for a changed one.
    process.exitCode = exitCode ? EXIT.usage : status;
  }
}

/** If one folder has several languages, the other's language picks among them. */
async function changesIn(oldDir: string, newDir: string): Promise<PackChanges> {
  if (holdsLanguages(oldDir)) {
    const after = await openBuiltPack(newDir, 'diff');
    return changesBetween(await openBuiltPack(join(oldDir, after.manifest.lang), 'diff'), after);
  }
  const before = await openBuiltPack(oldDir, 'diff');
  const after = await openBuiltPack(packFolder(newDir, before.manifest.lang), 'diff');
  requireLanguage(newDir, after.manifest.lang, before.manifest.lang, 'diff');
  return changesBetween(before, after);
}

async function comparePacks(oldDir: string, newDir: string): Promise<Comparison> {
  const changes = await changesIn(oldDir, newDir);
  return { differs: packsDiffer(changes), json: changes, text: describeChanges(changes).join('\n') };
}

async function compareLanguages(oldDir: string, newDir: string): Promise<Comparison> {
  const [before, after] = [builtLanguages(oldDir), builtLanguages(newDir)];
  const added = after.filter((code) => !before.includes(code));
  const removed = before.filter((code) => !after.includes(code));
  const languages: Record<string, PackChanges> = {};
  for (const code of before.filter((shared) => after.includes(shared))) {
    languages[code] = await changesIn(join(oldDir, code), join(newDir, code));
  }
  const part = (code: string, lines: string[]): string => [paint('bold', `== ${code} ==`), ...lines].join('\n');
  const parts = [
    ...removed.map((code) => part(code, [`It is only in ${displayPath(oldDir)}.`])),
    ...added.map((code) => part(code, [`It is only in ${displayPath(newDir)}.`])),
    ...Object.entries(languages).map(([code, changes]) => part(code, describeChanges(changes))),
  ];
  return {
    differs: added.length + removed.length > 0 || Object.values(languages).some(packsDiffer),
    json: { added, removed, languages },
    text: parts.join('\n\n'),
  };
}
