import { join } from 'node:path';
import { buildCorpus } from '../../../dist/index.js';
import { openSqlite } from '../../../pipeline/store/database/sqlite.ts';
import { QUICK, spanishList } from '../../support/corpus.ts';
import { tempDir } from '../../support/files.ts';

export const BUILD = `build --lang es --input list.txt --jobs 1 ${QUICK}`;

/** A folder with a small list. `build` does what BUILD does, in this process, and resolves to its warnings. */
export function project(files = {}) {
  const dir = tempDir({ 'list.txt': spanishList(400), ...files });
  const results = join(dir, 'out/es');
  async function build({ onEvent, ...options } = {}) {
    const events = [];
    await buildCorpus({
      ...{ lang: 'es', input: join(dir, 'list.txt'), out: join(dir, 'out'), levels: 3 },
      ...{ dictionary: 'none', keepOffensive: true, jobs: 1, ...options },
      onEvent: (event) => events.push(event) && onEvent?.(event),
    });
    return events.flatMap((event) => (event.type === 'warning' ? [event.message] : []));
  }
  const connect = (options = {}) => openSqlite(join(results, 'corpus.sqlite'), options);
  return { dir, results, build, connect };
}

export async function builtProject(sql = '') {
  const built = project();
  await built.build();
  built.connect().exec(sql).close();
  return built;
}
