import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { isFile } from '../io/files.ts';
import { FileRecord } from '../store/publish/file-record.ts';
import { OwnedFolder } from '../store/publish/owned-folder.ts';

const STEM = 'trigraphs-site';
const LANGUAGES = 'data/languages.js';
const DATA_NAME = /^data\/(languages|[a-z]{2,3}(-[A-Z\d]\w+)*(\/(manifest|graph|puzzles|levels\/\d+))?)\.js$/;
const DATA_START = /^(globalThis\.trigraph(Data|Languages)|document\.currentScript\.content) = /;

/** Where a site goes. Whatever else the folder holds is left alone. */
export function siteFolder(dir: string): OwnedFolder {
  return new OwnedFolder(dir, { flag: '--site', stem: STEM, recognise: () => filesOfOlderSite(dir) });
}

export function isSiteFile(dir: string, name: string): boolean {
  return Object.hasOwn(new FileRecord(dir, STEM).read(), name);
}

/** Older sites had no record, or only a hidden one that a copy loses. Their data scripts are unmistakable. */
function filesOfOlderSite(dir: string): string[] {
  const isDataScript = (name: string): boolean =>
    DATA_NAME.test(name) && isFile(join(dir, name)) && DATA_START.test(readFileSync(join(dir, name), 'utf8'));
  if (!isDataScript(LANGUAGES)) return [];
  const scripts = readdirSync(join(dir, 'data'), { recursive: true, encoding: 'utf8' })
    .map((file) => `data/${file.replaceAll(sep, '/')}`)
    .filter(isDataScript);
  const notices = scripts.flatMap((name) => /^.+\/(?=manifest\.js$)/.exec(name)?.[0].concat('NOTICE.md') ?? []);
  return [...scripts, ...notices, 'index.html', 'style.css', 'app.js'];
}
