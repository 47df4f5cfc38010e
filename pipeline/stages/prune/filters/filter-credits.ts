import { readPackageJson } from '../../../io/files.ts';
import type { Credit } from '../../../model/corpus.ts';
import { NAME_PACKAGES } from '../../../model/name-lists.ts';
import type { Settings } from '../../../options/settings.ts';

/** The packages whose lists of offensive words and of names these settings consult. */
export function filterCredits({ keepOffensive, keepNames, dictionary }: Settings): Credit[] {
  const offensive = keepOffensive ? [] : ['naughty-words', 'cuss'];
  const names = keepNames || dictionary === 'none' ? [] : NAME_PACKAGES;
  return [...offensive, ...names].map((name) => {
    const { version, license } = readPackageJson<{ version: string; license: string }>(name, 'package.json');
    const credit = offensive.includes(name) ? 'A list of offensive words' : 'Lists of names';
    return { name: `${name}@${version}`, credit, license, url: `https://www.npmjs.com/package/${name}` };
  });
}
