import { homedir } from 'node:os';
import { relative, resolve } from 'node:path';

/** Whether this process is one of this package's own npm scripts. */
export function isNpmScript(): boolean {
  return /^(build-corpus|trigraphs)$/.test(process.env.npm_lifecycle_event ?? '');
}

/** Where the user typed the command. `npm run` moves to the package's root, and leaves this in INIT_CWD. */
function userFolder(): string {
  return (isNpmScript() && process.env.INIT_CWD) || process.cwd();
}

export function resolveUserPath(path: string): string {
  return resolve(userFolder(), path);
}

/** Writes the home folder as `~` wherever a path in the text begins with it, since it has the user's name in it. */
export function withoutHome(text: string): string {
  const home = homedir().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return home.length > 1 ? text.replace(new RegExp(`(?<![\\w./])${home}(?![\\p{L}\\d_-]|\\.\\w)`, 'gu'), '~') : text;
}

/** A path as the user would type it. */
export function displayPath(path: string): string {
  const whole = resolve(path);
  const fromUser = relative(userFolder(), whole) || '.';
  // From above the home folder, the way down would lead through the user's name.
  const entersHome = withoutHome(whole) !== whole && withoutHome(userFolder()) === userFolder();
  return fromUser.startsWith('..') || entersHome ? withoutHome(whole) : fromUser;
}

/** How to run a build from where the user is. */
export function buildCommand(): string {
  return isNpmScript() ? 'npm run build-corpus --' : 'trigraphs build';
}
