import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, start } from '../support/cli.ts';
import { tempDir } from '../support/files.ts';

const DRIVER = Number.parseInt(process.versions.node, 10) < 22 ? 'better-sqlite3' : 'better-sqlite3-13';

test('a driver without its binary, as a skipped install script leaves it, is explained', async () => {
  const dir = tempDir({ 'package.json': '{"type": "module"}' });
  for (const name of ['dist/errors.js', 'dist/store/database/sqlite.js', `node_modules/${DRIVER}/package.json`]) {
    cpSync(join(ROOT, name), join(dir, name));
  }
  cpSync(join(ROOT, 'node_modules', DRIVER, 'lib'), join(dir, 'node_modules', DRIVER, 'lib'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/bindings'), join(dir, 'node_modules/bindings'));
  const program = `
    const { openSqlite } = await import('./dist/store/database/sqlite.js');
    try { openSqlite(':memory:') } catch ({ code, message, hint }) { console.log(code, message, hint) }`;
  const { stdout } = await start(process.execPath, ['--input-type=module', '--eval', program], { cwd: dir }).ended;
  expect(stdout).toMatch(/^bad-database better-sqlite3 is not installed for Node .*(npm rebuild|Install again).*\n$/);
});
