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

/** A path as the user would type it. */
export function displayPath(path: string): string {
  const fromUser = relative(userFolder(), resolve(path));
  return fromUser.startsWith('..') ? resolve(path) : fromUser || '.';
}

/** How to run a build from where the user is. */
export function buildCommand(): string {
  return isNpmScript() ? 'npm run build-corpus --' : 'trigraphs build';
}
