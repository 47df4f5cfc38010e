/** Reads every real Wiktionary sample, in each of its languages. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readDump } from '../../dist/stages/meanings/wiktionary/dump.js';
import { VolumeFile, VolumeWriter } from '../../dist/store/volume-file.js';
import { findLanguage } from '../../pipeline/language/lookup.ts';
import { normalize } from '../../pipeline/language/word.ts';
import { buildIn, buildWith, corpusOf } from '../stages/meanings/support.ts';
import { succeed } from '../support/cli.ts';
import { query, readJson, tempDir } from '../support/files.ts';
import { startMirror } from '../support/mirror.ts';
import { inChunks } from '../support/read.ts';
import { SHARED, skipsSample } from '../support/shared.ts';

const pathOf = (name) => join(SHARED, 'data/wiktionary', `${name}.jsonl.gz`);
const read = (name) => gunzipSync(readFileSync(pathOf(name)));
const sample = (edition) => read(`${['el', 'nl', 'pl'].includes(edition) ? 'more' : 'real'}-${edition}-edition`);

describe.skipIf(skipsSample('data/wiktionary'))('real Wiktionary entries', () => {
  test.each(['english', 'de', 'es', 'fr', 'it', 'pt', 'ru', 'el', 'nl', 'pl'])(
    'the %s edition is read whole',
    async (edition) => {
      const bytes = sample(edition);
      const entries = bytes
        .toString()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      for (const code of new Set(entries.map((entry) => entry.lang_code))) {
        const language = findLanguage(code, () => true);
        const writer = new VolumeWriter(join(tempDir(), 'volume.sqlite'));
        const glossLanguage = await readDump({ name: edition, chunks: inChunks(bytes) }, language, writer, expect.fail);
        await writer.finish({ glossLanguage });
        writer.close();

        const volume = await VolumeFile.open(writer.path);
        const wanted = entries.filter((entry) => entry.lang_code === code);
        expect([glossLanguage, volume.details.entries]).toEqual([edition.slice(0, 2), wanted.length]);
        const senses = wanted.flatMap(({ word }) =>
          volume.entries(normalize(word, language)).flatMap((it) => it.senses),
        );
        expect(senses.length).toBeGreaterThanOrEqual(wanted.length);
        expect(senses.filter(({ gloss }) => gloss?.length > 100 || /^inflection of|mancante/.test(gloss))).toEqual([]);
        expect([...volume.currentWords()].filter((word) => /table-tags|-conj|-n?decl/.test(word))).toEqual([]);
        volume.close();
      }
    },
  );

  test.each([
    ['english', 'es', 'vivíamos', 'vivir', /^to live; to be alive$/],
    ['english', 'fr', 'chambres', 'chambre', /^a room$/],
    ['english', 'de', 'füchse', 'Fuchs', /^fox/],
    ['english', 'de', 'basen', 'Base', /^base/],
    ['english', 'de', 'fahrer', 'Fahrer', /^driver/],
    ['english', 'ru', 'снегами', 'снег', /^snow$/],
    ['english', 'la', 'cogitare', 'cogito', /^to think$/],
    ['de', 'de', 'garagen', 'Garage', /^Raum zum/],
    ['es', 'es', 'comiendo', 'comer', /^Ingerir o tomar alimentos$/],
    ['fr', 'fr', 'avatars', 'avatar', /incarnations/],
    ['it', 'it', 'mangiando', 'mangiare', /^nutrirsi/],
    ['pt', 'pt', 'dormiram', 'dormir', /^entrar em estado de sono$/],
    ['ru', 'ru', 'продолжаем', 'продолжать', /^делать начатое/],
  ])('in the %s edition, %s %s is a form of %s', async (edition, lang, word, lemma, gloss) => {
    const { meanings } = await buildWith(sample(edition), word, { lang });
    expect(meanings[word]).toEqual([lemma, expect.any(String), expect.stringMatching(gloss)]);
  });

  test('nested senses and pointers give their everyday meanings', async () => {
    const words = ['goma', 'muy', 'hacer', 'les', 'venir', 'casita'];
    const { meanings } = await buildWith(read('spanish-nested-senses'), words.join(' '), { minLength: 3 });
    const firstWords = words.map((word) => meanings[word][2].split(/,| \(/)[0]);
    expect(firstWords).toEqual(['rubber', 'very', 'to do', 'to them', 'to come', 'small house']);
  });

  test('an extract of release 71f2720 opens whole, though its dump is gone', async () => {
    const dir = tempDir({ 'corpus.csv': corpusOf('gobernador progreso inquilino') });
    const extract = 'raw/glossaries/wiktionary-en/es.sqlite';
    const bytes = readFileSync(join(SHARED, 'released/71f2720/taught', extract));
    mkdirSync(dirname(join(dir, extract)), { recursive: true });
    writeFileSync(join(dir, extract), bytes);
    const mirror = await startMirror({});
    onTestFinished(() => mirror.close());
    const { meanings } = await buildIn(dir, { glossary: 'wiktionary', mirror: mirror.url, keepOffensive: true });
    expect(
      Object.values(meanings)
        .map(([, , gloss]) => gloss)
        .sort(),
    ).toEqual(['governor', 'progress', 'tenant']);
    expect([mirror.requests, readFileSync(join(dir, extract))]).toEqual([[], bytes]);
  });

  test("the whole French glossary explains the starter's examples", async () => {
    const dir = tempDir();
    await succeed(dir, ['build', '--lang', 'fr', '--source', 'starter', '--glossary', pathOf('french-converted')]);
    const { explained, examples } = readJson(dir, 'out/fr/manifest.json').glossary;
    expect(explained / examples).toBeGreaterThan(0.99);
    const lemmas = Object.fromEntries(query(join(dir, 'out/fr'), 'SELECT word, lemma FROM meanings'));
    const words = ['sommes', 'travaux', 'utilisé', 'laisse', 'porte', 'yeux'];
    expect(words.map((word) => lemmas[word])).toEqual(['être', 'travail', 'utiliser', 'laisser', 'porte', 'œil']);
  });
});
