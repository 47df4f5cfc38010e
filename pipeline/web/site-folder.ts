import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFile } from '../io/files.ts';
import { OwnedFolder } from '../store/publish/owned-folder.ts';

/** Where a site goes. Whatever else the folder holds is left alone. */
export function siteFolder(dir: string): OwnedFolder {
  return new OwnedFolder(dir, '--site', () => unrecordedSite(dir), '.trigraphs-site');
}

/** Version 0.1 kept no record of its files, but its data scripts are unmistakable. */
function unrecordedSite(dir: string): string[] {
  if (!existsSync(join(dir, 'data/languages.js'))) return [];
  const scripts = readdirSync(join(dir, 'data'))
    .map((file) => `data/${file}`)
    .filter((name) => /^data\/(languages|[a-z]{2,3}(-[A-Z\d]\w+)*)\.js$/.test(name))
    .filter((name) => isFile(join(dir, name)))
    .filter((name) => /^globalThis\.trigraph(Data|Languages) = /.test(readFileSync(join(dir, name), 'utf8')));
  return scripts.includes('data/languages.js') ? [...scripts, 'index.html', 'style.css', 'app.js'] : [];
}
