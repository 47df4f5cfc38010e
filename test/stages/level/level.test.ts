import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openSqlite } from '../../../pipeline/store/database/sqlite.ts';
import { succeed } from '../../support/cli.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { EXPORTS, snapshot, tempDir } from '../../support/files.ts';

test('examples that an earlier picker chose are renewed, though no option changed', async () => {
  const dir = tempDir({ 'list.txt': spanishList(300) });
  const command = `build --lang es ${QUICK} --input list.txt`;
  await succeed(dir, command);
  const fresh = snapshot(join(dir, 'out/es'), EXPORTS);
  const database = openSqlite(join(dir, 'out/es/corpus.sqlite'));
  expect(database.prepare('DELETE FROM examples WHERE position > 1').run().changes).toBeGreaterThan(0);
  database.close();

  await succeed(dir, command);
  expect(snapshot(join(dir, 'out/es'), EXPORTS)).toEqual(fresh);
});
