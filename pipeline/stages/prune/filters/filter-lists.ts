import { fingerprint, readPackageJson } from '../../../io/files.ts';
import { NAME_PACKAGES } from '../../dictionary/name-lists.ts';

/** Changes with any list of names or of offensive words, so that pruning is then redone. */
export function filterListsVersion(): string {
  const packages = ['naughty-words', 'cuss', 'dictionary-en', ...NAME_PACKAGES];
  const versions = packages.map((name) => readPackageJson<{ version: string }>(name, 'package.json').version);
  // The names of countries come with Node.
  return fingerprint(packages, versions, process.versions.cldr);
}
