import { usageError } from '../errors.ts';
import { flagOf } from '../format.ts';
import { displayPath } from '../io/paths.ts';
import { baseCode } from '../language/lookup.ts';
import { pathsIn } from '../options/option-types.ts';
import { type BuildOptions, PROJECT_FILE } from '../options/options.ts';
import { type Project, planBuilds, projectOptions, type SomeOptions } from '../options/project-file.ts';
import { resolveSettings } from '../options/settings.ts';
import { refuseLeftOutOptions } from '../store/left-out-options.ts';
import { warn } from './builds.ts';
import { tell } from './output.ts';

const WORD_LISTS = ['hide', 'deny', 'allow'] as const;

/** The options of each language. All are checked first, so that a slip in the last language does not wait for hours. */
export function checkedBuilds(project: Project, flags: SomeOptions): BuildOptions[] {
  if (project.path) tell(`Options are read from ${displayPath(project.path)}.`);
  const planned = planBuilds(project, flags);
  const settings = planned.map((options) => resolveSettings(options));
  const codes = settings.map(({ lang }) => lang);
  if (settings.filter(({ inputs }) => inputs.includes('-')).length > 1) {
    throw usageError('Standard input can be read for one language only.', 'Give --lang one code.');
  }
  for (const name of WORD_LISTS.filter((list) => flags[list])) {
    refuseSharedList(name, codes);
    warnOfOverruledList(name, codes, project, flags);
  }
  for (const each of settings) refuseLeftOutOptions(each);
  return planned.map((options, index) => ({ ...options, lang: codes[index]! }));
}

/** A word of one language may be another word in the next: to hide English `pain` is to hide French bread. */
function refuseSharedList(name: string, codes: readonly string[]): void {
  if (new Set(codes.map(baseCode)).size < 2) return;
  const entries = codes.map((code) => `"${code}": { "${name}": "${name}-${code}.txt" }`);
  throw usageError(
    `The words of ${flagOf(name)} would apply to ${codes.join(', ')} alike, though one spelling can be two words, as pain is in English and French.`,
    `Give --lang one code, or give each language its list in ${PROJECT_FILE}: { "languages": { ${entries.join(', ')} } }`,
  );
}

function warnOfOverruledList(
  name: (typeof WORD_LISTS)[number],
  codes: readonly string[],
  project: Project,
  flags: SomeOptions,
): void {
  const inFile = new Set(codes.flatMap((code) => pathsIn(projectOptions(project, code)[name])));
  const unread = [...inFile].filter((path) => !pathsIn(flags[name]).includes(path));
  if (unread.length > 0)
    warn(`${flagOf(name)} takes the place of the project's ${unread.map(displayPath).join(', ')}.`);
}
