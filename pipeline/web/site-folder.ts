import { readRecord } from '../store/publish/file-record.ts';
import { OwnedFolder } from '../store/publish/owned-folder.ts';
import { filesOfOlderSite } from '../store/upgrade.ts';

const STEM = 'trigraphs-site';

/** Where a site goes. Whatever else the folder holds is left alone. */
export function siteFolder(dir: string): OwnedFolder {
  return new OwnedFolder(dir, { flag: '--site', stem: STEM, recognise: () => filesOfOlderSite(dir) });
}

export function isSiteFile(dir: string, name: string): boolean {
  return Object.hasOwn(readRecord(dir, STEM), name);
}
