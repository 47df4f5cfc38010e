import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** `OUT/.work/LANG`: where the build of `OUT/LANG` keeps what is not finished. Its lock is beside it, as `LANG.lock`. */
export function workFolderOf(results: string): string {
  const within = (parent: string): string => join(parent, '.work', basename(results));
  const [inside, beside] = [within(results), within(dirname(results))];
  // Around a container's volume, the disk may be read-only, and is gone with the container.
  const isMountPoint = existsSync(results) && statSync(results).dev !== statSync(dirname(results)).dev;
  return existsSync(`${inside}.lock`) || (isMountPoint && !existsSync(`${beside}.lock`)) ? inside : beside;
}
