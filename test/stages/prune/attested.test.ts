import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANY_WORD, WordGraph } from '../../../pipeline/graph/word-graph.ts';
import { succeed } from '../../support/cli.ts';
import { query, tempDir } from '../../support/files.ts';

async function graphs(lang, aff, entries, corpus) {
  const dir = tempDir({
    'own.aff': `SET UTF-8\n${aff}`,
    'own.dic': `9\n${entries.replaceAll(' ', '\n')}\n`,
    'list.txt': corpus.replaceAll(/(\S+) ?/g, '$1 50\n'),
    'deny.txt': 'gatos\n',
  });
  const options = '--dictionary own.dic --deny deny.txt --keep-offensive --until prune';
  await succeed(dir, `build --lang ${lang} --input list.txt ${options}`);
  const rows = query(join(dir, 'out', lang), 'SELECT name, nodes FROM word_graphs');
  return Object.fromEntries(rows.map(([name, nodes]) => [name, new WordGraph(nodes)]));
}

test.concurrent('a form that only a rule makes is accepted, and attested once the corpus has it', async () => {
  const { accepted, attested, capitalized } = await graphs(
    'es',
    'SFX S Y 1\nSFX S 0 s .\n',
    'gato/S mesa/S hno/S',
    'mesilla',
  );
  expect(attested.matching(ANY_WORD)).toEqual(['gato', 'mesa', 'mesas', 'mesilla']);
  expect(['gatazo', 'mesilla', 'gatos', 'hnos', 'hnazo'].filter((word) => accepted.has(word))).toEqual([
    'gatazo',
    'mesilla',
    'hnos',
  ]);
  expect(capitalized.size()).toBe(0);
});

test.concurrent('a German entry that does not inflect needs the corpus, and nouns keep their capital', async () => {
  const aff = 'SFX N Y 1\nSFX N 0 n .\nSFX E Y 1\nSFX E 0 e .\n';
  const entries = 'Tasche/N Reise/N reise/N Grün Caen nsec oft grün/E';
  const { accepted, attested, capitalized } = await graphs('de', aff, entries, 'oft reisetasche');
  expect(attested.matching(ANY_WORD).join(' ')).toBe('grün grüne oft reise reisen reisetasche tasche taschen');
  expect(accepted.has('nsec')).toBe(true);
  const words = 'caen grün oft reise reisen reisetasche tasche taschen täschlein'.split(' ');
  expect(words.filter((word) => !capitalized.has(word))).toEqual(['grün', 'oft', 'reisen']);
  expect(capitalized.has('tasche=')).toBe(true);
});

test.concurrent('a form that only a rule makes is not attested by a commoner word that lacks its accent', async () => {
  const entries = 'credo/S crédito solo/S sólito';
  const corpus = 'crédito crédito credito solito solito sólito';
  const { attested } = await graphs('es', 'SFX S Y 1\nSFX S 0 s .\n', entries, corpus);
  expect(['credito', 'solito'].filter((word) => attested.has(word))).toEqual(['solito']);
});
