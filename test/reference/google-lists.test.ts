/** The default build, on lists of Google's real counts. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GOOGLE_LISTS, serveGoogleLists } from '../../bench/google-lists.ts';
import { succeed } from '../support/cli.ts';
import { query, tempDir } from '../support/files.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

const FIRST_EXAMPLES = 'SELECT trigraph, level, word FROM trigraphs JOIN examples USING (trigraph) WHERE position = 1';
/** Only jargon or a dead form answers these. */
const UNFAIR = { es: 'beh', fr: 'ayâ' };

/** The rows of the README's table, as the query above gives them. */
function promptsInReadme(lang) {
  const column = ['en', 'es'].indexOf(lang);
  const rows = [...readFileSync('README.md', 'utf8').matchAll(/^\| (\d+) +\|(.*)\|(.*)\|$/gm)];
  expect(rows).toHaveLength(3);
  return rows.flatMap(([, level, ...cells]) =>
    Array.from(cells[column]?.matchAll(/`(.+?)` (\p{L}+)/gu) ?? [], ([, prompt, word]) => [
      prompt,
      Number(level),
      word,
    ]),
  );
}

describe.skipIf(skipsSample('data/google'))('lists of Google counts', () => {
  test.each(GOOGLE_LISTS)('%s keeps nine prompts in ten, with those that the README shows', async (lang) => {
    const mirror = await serveGoogleLists(join(SHARED, 'data/google'));
    onTestFinished(mirror.close);
    const dir = tempDir();
    const promptsWith = async (options) => {
      await succeed(dir, `build --lang ${lang} --mirror ${mirror.url} --everyday ${options}`);
      return query(join(dir, 'out', lang), FIRST_EXAMPLES);
    };
    const [byBooks, fair] = [await promptsWith('none'), await promptsWith('bundled')];
    expect(fair.length / byBooks.length).toBeGreaterThan(0.9);
    expect(fair).toEqual(expect.arrayContaining(promptsInReadme(lang)));
    const hasUnfair = (prompts) => prompts.some(([trigraph]) => trigraph === UNFAIR[lang]);
    expect([hasUnfair(byBooks), hasUnfair(fair)]).toEqual([lang in UNFAIR, false]);
  });
});
