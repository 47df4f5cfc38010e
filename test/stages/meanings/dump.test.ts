/** The traps of wiktextract's format. */
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildCorpus } from '../../../dist/index.js';
import { sift } from '../../../pipeline/stages/meanings/wiktionary/sift.ts';
import { zip } from '../../support/archives.ts';
import { CLI, ROOT, start } from '../../support/cli.ts';
import { tempDir } from '../../support/files.ts';
import { buildWith, corpusOf, entry, formOf, jsonLines, refusalOf, tagged } from './support.ts';

const VENTANA = entry('ventana', 'noun', ['window'], ['ventanas']);

describe('a Spanish dump', async () => {
  const reversed = (line) => Object.fromEntries(Object.entries(line).reverse());
  const { meanings, accepts, said } = await buildWith(
    [
      { title: 'ventanna', redirect: 'ventana', lang_code: 'es' },
      { title: 'Ventana', redirect: 'ventana', pos: 'hard-redirect' },
      reversed(entry('cantar', 'verb', ['to sing'], ['cantábamos', 'cantado'])),
      entry('camino', 'noun', ['fireplace'], [], { lang_code: 'it' }),
      entry('window', 'noun', ['a pane'], [], {
        lang_code: 'en',
        translations: [{ lang_code: 'es', word: 'ventana' }],
      }),
      entry('camino', 'noun', ['road'], [], { translations: [{ lang_code: 'en', word: 'road' }] }),
      entry('cuarto', 'noun', [{ glosses: ['a space, such as:', 'a room.'] }]),
      entry('botella', 'noun', [{ tags: ['no-gloss'] }, 'bottle']),
      entry('callado', 'adj', [{}]),
      entry('reciba', 'verb', [formOf('recebir', 'obsolete'), formOf('recibir')]),
      entry('recebir', 'verb', ['to receive, of old']),
      entry('recibir', 'verb', ['to receive']),
      entry('fablaba', 'verb', [formOf('fablar')]),
      entry('fablar', 'verb', [tagged('to speak', 'obsolete')], ['fablamos']),
      entry('cantadas', 'verb', [formOf('cantada')]),
      entry('cantada', 'verb', [formOf('cantar')]),
      entry(
        'comer',
        'verb',
        ['to eat'],
        [
          { form: 'es-conj', tags: ['inflection-template'] },
          { form: 'no-table-tags', tags: ['table-tags'] },
          { form: 'segunda', tags: ['class'] },
          { form: 'haber comido', tags: ['infinitive'] },
          { form: 'haber', tags: ['auxiliary'] },
          { form: 'comiere', tags: ['archaic'] },
          { form: 'comiendo', tags: ['gerund'] },
        ],
      ),
      entry('avión', 'noun', [tagged('martin', 'outdated'), tagged('swift', 'dated'), 'aeroplane']),
      entry('guita', 'noun', [tagged('money', 'slang')]),
      entry('cantante', 'noun', [{ ...formOf('cantar', 'agent'), glosses: ['agent noun of cantar; singer'] }]),
      entry('sicología', 'noun', ['Alternative spelling of psicología']),
      entry('psicología', 'noun', ['psychology']),
      entry('ventanuco', 'noun', ['synonym of ventana']),
      entry('ventaba', 'noun', [
        { glosses: ['Misspelling of ventana'], tags: ['misspelling'], alt_of: [{ word: 'ventana' }] },
      ]),
      entry('dptos', 'noun', [tagged('departments', 'abbreviation')]),
      entry('profe', 'noun', [tagged('teacher', 'abbreviation', 'clipping')]),
      entry('ciclo', 'noun', [formOf('cíclico')]),
      entry('cíclico', 'noun', [formOf('ciclo')]),
      entry('constructor', 'noun', ['builder']),
      VENTANA,
    ],
    `cantábamos camino window cuarto botella callado reciba fablaba cantadas avión guita cantante sicología ventanuco
    ciclo constructor ventanas`,
  );

  test.each([
    ['keys come in any order, and a form leads to its lemma', 'cantábamos', ['cantar', 'verb', 'to sing']],
    ['the same word in another language is passed over', 'camino', ['camino', 'noun', 'road']],
    ["a translation's lang_code is not the entry's", 'window', undefined],
    ['glosses run from parent to child', 'cuarto', ['cuarto', 'noun', 'a room']],
    ['a sense may have no gloss', 'botella', ['botella', 'noun', 'bottle']],
    ['an entry may have none', 'callado', undefined],
    ['the first form_of may be obsolete', 'reciba', ['recibir', 'verb', 'to receive']],
    ['an obsolete lemma gives no meaning', 'fablaba', undefined],
    ['a form may be the form of a form', 'cantadas', ['cantar', 'verb', 'to sing']],
    ['editions say outdated or dated', 'avión', ['avión', 'noun', 'aeroplane']],
    ['slang will do, where there is nothing else', 'guita', ['guita', 'noun', 'money']],
    ['an agent noun has a meaning of its own', 'cantante', ['cantante', 'noun', 'singer']],
    ['a pointer may be mere text', 'sicología', ['psicología', 'noun', 'psychology']],
    ['a synonym stays its own lemma', 'ventanuco', ['ventanuco', 'noun', 'window']],
    ['entries may point at each other', 'ciclo', undefined],
    ['a word may be named as a property of objects is', 'constructor', ['constructor', 'noun', 'builder']],
  ])('%s', (_, word, meaning) => expect(meanings[word]).toEqual(meaning));

  test('current words and their forms are accepted, though the corpus lacks them', () => {
    const words = ['comer', 'comiendo', 'cantado', 'cantada', 'psicología', 'profe', 'ventana'];
    expect(words.filter(accepts)).toEqual(words);
  });

  test("a table's machinery, obsolete words, misspellings, abbreviations and redirects are not", () => {
    const words = [
      'es-conj',
      'no-table-tags',
      'segunda',
      'haber',
      'comiere',
      'fablar',
      'fablamos',
      'ventaba',
      'dptos',
      'ventanna',
    ];
    expect(words.filter(accepts)).toEqual([]);
  });

  test('no line counts as malformed', () => expect(said).not.toContain('malformed'));
});

test.each([
  ['ru', 'берёза', 'берё́за', 'берёза́ми', 'березами', 'березе'],
  ['uk', 'країна', 'краї́на', 'краї́нами', 'країнами', 'країні'],
  ['la', 'cogito', 'cōgitō', 'cōgitāre', 'cogitare', 'cogitas'],
  ['it', 'parlare', 'parlàre', 'parlerò', 'parlerò', 'parlavo'],
])('%s loses the marks that only a dictionary writes', async (lang, word, marked, form, listed, pointing) => {
  const more = { lang_code: lang };
  const entries = [entry(word, 'noun', ['it'], [form], more), entry(pointing, 'noun', [formOf(marked)], [], more)];
  const { meanings } = await buildWith(entries, `${listed} ${pointing}`, { lang });
  expect(meanings).toEqual({ [listed]: [word, 'noun', 'it'], [pointing]: [word, 'noun', 'it'] });
});

test('a region takes its language, and the credit names the edition', async () => {
  const line = entry('janela', 'noun', ['abertura'], [], { lang_code: 'pt', lang: 'Português' });
  const { meanings, manifest } = await buildWith([line], 'janela', { lang: 'pt-BR' });
  expect(meanings.janela[2]).toBe('abertura');
  expect(manifest.glossary.sources).toMatchObject([{ license: 'CC BY-SA 4.0', url: 'https://pt.wiktionary.org' }]);
});

test.each([
  ['pl', 'pl', 'język polski', 'herbata', 'napój'],
  ['el', 'el', 'Greek', 'θάλασσα', 'το νερό της γης'],
  ['es', 'it', 'Italiano', 'acqua', 'El líquido que se bebe.'],
  ['it', 'it', 'Italiano', 'acqua', 'il liquido che si beve'],
  ['en', 'el', 'Greek', 'θάλασσα', 'sea'],
])('a file is credited to the %s edition, if %s is called %s', async (edition, lang, name, word, gloss) => {
  const { manifest } = await buildWith([entry(word, 'noun', [gloss], [], { lang_code: lang, lang: name })], word, {
    lang,
  });
  expect(manifest.glossary.sources[0].url).toBe(`https://${edition}.wiktionary.org`);
});

test('the sifter keeps the same lines, wherever the chunks end', async () => {
  const lines = [
    '{"word": "a", "lang_code": "es"}',
    '{"lang_code":"es","word":"b","senses":[{"glosses":["}]"]}]}\r',
    '{"lang_code": "en", "translations": [{"lang_code": "es", "word": "say \\"{\\""}, {"lang_code": "es"}]}',
    '{"lang_code": "est"}',
    '{"translations": [{"lang_code": "es"}], "lang_code" : "es"}',
    '{"lang_code": "en", "word": "cut',
  ];
  const kept = [];
  expect(sift(Buffer.from(`${lines.join('\n')}\n`), ['es'], (_, index) => kept.push(index + 1))).toBe(6);
  expect(kept).toEqual([1, 2, 5, 6]);
});

test('long lines, and more of them than one chunk holds, are read in their order', async () => {
  const long = (gloss) => entry('ventana', 'noun', [gloss], [], { etymology_text: 'ñ'.repeat(200_000) });
  const entries = [...Array.from({ length: 12 }, (_, i) => long(`window ${i}`)), entry('puerta', 'noun', ['door'])];
  const { meanings } = await buildWith(gzipSync(jsonLines(entries)), 'ventana puerta');
  expect([meanings.ventana[2], meanings.puerta[2]]).toEqual(['window 0', 'door']);
});

describe('bad input', () => {
  const good = jsonLines([VENTANA]);

  test('a last line that is malformed, but has its line break, is no sign of a cut', async () => {
    expect((await buildWith(`${good}${good.trim()},\n`, 'ventana')).said).toContain('Skipped 1 malformed line');
  });

  test('a few malformed lines are skipped and tallied', async () => {
    const bad = [
      '{"word": "puerta", "lang_code": "es", "pos"',
      'not JSON',
      '{"word": 7, "lang_code": "es", "pos": "noun"}',
      '{"word": "mesa", "lang_code": "es", "pos": "noun", "senses": [null]}',
      '{"word": "mesa", "lang_code": "es", "pos": "noun", "forms": "mesas"}',
      '{"word": "ni\xf1o", "lang_code": "es", "pos": "noun"}',
    ];
    const dump = Buffer.concat([
      Buffer.from(`\ufeff${good}\n`),
      Buffer.from(`${bad.join('\n')}\n${good.trim()}`, 'latin1'),
    ]);
    const { said, meanings } = await buildWith(dump, 'ventana');
    expect(said).toMatch(/Skipped 6 malformed lines of .*glossary.jsonl. The first is line 3/);
    expect(meanings.ventana[2]).toBe('window');
  });

  test.each([
    ['a line past the limit is refused', 130e6, 1, /dump.gz, line 2: .*longer than the limit of 8.0 MB/],
    ['a gloss just within it is cut short', 7.9e6, 0, /2 entries/],
  ])('%s, in little memory', async (_, bytes, status, message) => {
    const [before, after] = jsonLines([entry('puerta', 'noun', ['@'])]).split('@');
    const part = gzipSync('door (a '.repeat(100_000 / 8));
    const dump = Buffer.concat([gzipSync(good + before), ...Array(bytes / 100_000).fill(part), gzipSync(after)]);
    const cwd = tempDir({ 'dump.gz': dump, 'corpus.csv': corpusOf('puerta ventana') });
    const build = 'build --lang es --input corpus.csv --dictionary none --keep-offensive --levels 1 --glossary dump.gz';
    const node = ['--max-old-space-size=100', '--import', `${ROOT}/bench/report-peak.mjs`];
    const result = await start(process.execPath, [...node, CLI, ...build.split(' ')], { cwd }).ended;
    expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
    expect(Number(/peak (\d+)/.exec(result.stderr)[1]) / 1024).toBeLessThan(250);
  });

  test.each([
    ['no word of the language', jsonLines([{ ...VENTANA, lang_code: 'it' }]), /no Spanish word.*Check --lang/],
    ['a cut line', good + good.slice(0, 40), /truncated: it ends in the middle of line 2.*again/],
    [
      'a cut archive',
      gzipSync(good.repeat(50)).subarray(0, -12),
      /truncated or corrupt gzip.*Download or copy it again/,
    ],
    ['indented JSON', JSON.stringify([VENTANA, VENTANA], null, 1), /malformed.*one entry on each line/],
    ['nothing', '', /no meanings.*columns word and meaning/],
  ])('a dump with %s is refused', async (_, dump, message) => {
    expect(await refusalOf(buildWith(dump, 'ventana'))).toMatch(message);
  });
});

test('a build stops in the middle of an archive that is read from the disk', async () => {
  const flawed = `${jsonLines([VENTANA])}{flawed\n`;
  const dir = tempDir({ 'dumps.zip': zip({ 'first.jsonl': flawed, 'second.jsonl': flawed }) });
  const [glossary, out, raw] = ['dumps.zip', 'out', 'raw'].map((name) => join(dir, name));
  const controller = new AbortController();
  const warnings = [];
  function onEvent({ type, message }) {
    if (type !== 'warning') return;
    warnings.push(message);
    controller.abort(new Error('stopped'));
  }
  const building = buildCorpus({
    lang: 'es',
    source: 'starter',
    glossary,
    out,
    raw,
    onEvent,
    signal: controller.signal,
  });
  await expect(building).rejects.toThrow('stopped');
  expect(warnings).toEqual([expect.stringContaining('first.jsonl')]);
});
