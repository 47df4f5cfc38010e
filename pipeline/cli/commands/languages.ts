import { formatBytes, plural } from '../../format.ts';
import { LANGUAGES } from '../../language/languages.ts';
import { findLanguage } from '../../language/lookup.ts';
import { sourcesFor } from '../../stages/download/sources/named.ts';
import { type BuildChoice, builtLanguages } from '../builds.ts';
import { alignColumns, print, printJson, tell } from '../output.ts';

function describeSource({ name, files, bytes }: ReturnType<typeof sourcesFor>[number]): string {
  if (name !== 'google' && !bytes) return name;
  return `${name} (${bytes ? formatBytes(bytes) : plural(files, 'shard')})`;
}

export function languages({ lang, out, json }: BuildChoice & { json?: boolean }): void {
  const built = builtLanguages(out);
  const rows = (lang ? [findLanguage(lang)] : LANGUAGES).map((language) => ({
    code: language.code,
    name: language.name,
    built: built.includes(language.code),
    sources: sourcesFor(language),
  }));
  if (json) {
    printJson(rows);
    return;
  }
  print(
    ...alignColumns(
      rows.map((row) => [row.code, `${row.name}${row.built ? ' *' : ''}`, row.sources.map(describeSource).join(', ')]),
    ),
  );
  tell('\nThe first source is the default, and * marks what is built. Any other language code works');
  tell('with subtitles, leipzig:CORPUS or --input.');
}
