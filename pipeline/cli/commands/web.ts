import { join } from 'node:path';
import { displayPath } from '../../io/paths.ts';
import { builtLanguages, findBuiltLanguage } from '../../store/built-pack.ts';
import { noBuildError } from '../../store/database/corpus-database.ts';
import { serveSite } from '../../web/serve.ts';
import { writeSite } from '../../web/site.ts';
import { type BuildChoice, chooseLanguage, hasPack, requirePack, warn } from '../builds.ts';
import { print } from '../output.ts';

export async function web(options: BuildChoice & { site?: string; serve?: boolean; port: number }): Promise<void> {
  const { lang, out, site = join(out, 'web') } = options;
  const codes =
    lang?.split(',').map((code) => findBuiltLanguage(code, out).code) ??
    builtLanguages(out).filter((code) => hasPack(out, code));
  if (codes.length === 0) throw noBuildError(chooseLanguage(options), out);
  for (const code of codes) await requirePack(findBuiltLanguage(code, out), out);

  await writeSite(out, codes, site, warn);
  print(
    `The site has ${codes.join(', ')}. Open ${displayPath(join(site, 'index.html'))}, or put its folder on any static host.`,
  );
  if (options.serve) print(`Serving it at ${await serveSite(site, options.port)} (Ctrl-C stops).`);
}
