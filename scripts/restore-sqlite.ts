/**
 * better-sqlite3 13 ships its binaries, and tells npm to build nothing. A lock file does not record that, so
 * `npm ci` runs node-gyp all the same, and drops the optional package where there is no Python or make.
 */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (Number.parseInt(process.versions.node, 10) >= 22 && !existsSync('node_modules/better-sqlite3-13')) {
  execSync('npm install --ignore-scripts --no-save --no-audit --no-fund', { stdio: 'inherit' });
}
