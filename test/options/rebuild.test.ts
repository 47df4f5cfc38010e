/** Walks the options' table. A new switch is tried by itself; any other option needs a line in `CHANGES`. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { OPTION_GROUPS } from '../../pipeline/options/options.ts';
import { buildMiniature, copyOf, MINIATURE, miniatureProject } from '../support/miniature.ts';
import { type Mirror, startMirror } from '../support/mirror.ts';

const PLAYED = ['mai', 'ais', 'iso', 'son', 'jar', 'ard', 'rdi', 'din', 'fen', 'tre', 'dro', 'rog'];
const FILES = {
  'other.csv': 'word,count\nventre,90\nmarteau,50\nmaison,20\n',
  'wide.csv': 'word,word2,count,total\nventre,maison,90,1\nmarteau,jardin,50,7\nmaison,table,20,9\n',
  'talk.csv': 'id,text,reply\n1,Un ventre et un marteau.,Une maison et un jardin.\n2,Le ventre.,La maison.\n',
  'latin.csv': Buffer.from('word,count\nventre,90\nfenêtre,50\nmarteau,20\n', 'latin1'),
  'lines.txt': 'ventre\nmarteau\nmaison\n',
  'years.tsv': 'ventre\t1900,50,1\t2000,10,1\nmarteau\t1900,5,1\t2000,70,1\n',
  'list.txt': 'maison\njardins\nzzyzx\n',
  'meanings.csv': 'word,meaning\nmaison,house\njardins,gardens\n',
  'plays.csv': `prompt,solved,tries\n${PLAYED.map((prompt, i) => `${prompt},${20 + 30 * i},400`).join('\n')}\n`,
  'terms.txt': 'Some terms.',
  'own-french.json': JSON.stringify({ ...JSON.parse(MINIATURE['french.json']), contractions: [] }),
};

let mirror: Mirror;
const fromMirror = () => ({ input: undefined, source: 'subtitles', mirror: mirror.url });

/** For each option: the other options of both builds, and the value that the second build gives it. */
const CHANGES = {
  lang: [{ languageFile: undefined, dictionary: 'none', keepOffensive: true }, 'it'],
  languageFile: [{}, 'own-french.json'],
  source: [fromMirror, 'google'],
  input: [{}, 'other.csv'],
  blend: [{ input: undefined, blend: ['a/fr=1', 'b/fr=1'] }, ['a/fr=1', 'b/fr=9']],
  format: [{ input: 'lines.txt', format: 'ranked' }, 'text'],
  encoding: [{ input: 'latin.csv', encoding: 'windows-1252' }, 'windows-1250'],
  wordColumn: [{ input: 'wide.csv', wordColumn: 1, countColumn: 3 }, 2],
  countColumn: [{ input: 'wide.csv', wordColumn: 1, countColumn: 3 }, 4],
  textColumn: [{ input: 'talk.csv', textColumn: 'text' }, 'reply'],
  years: [{ input: 'years.tsv' }, '1950-2019'],
  mirror: [fromMirror, () => `${mirror.url}/`],
  minWordCount: [{}, 3000],
  minTrigraphCount: [{}, 5000],
  minLength: [{}, 7],
  dictionary: [{}, 'list.txt'],
  allow: [{}, 'list.txt'],
  deny: [{}, 'list.txt'],
  hide: [{}, 'list.txt'],
  anyLetters: [{ dictionary: 'none' }, true],
  keepFragments: [{ dictionary: 'none' }, true],
  keepNumerals: [{ dictionary: 'none' }, true],
  glossary: [{}, 'meanings.csv'],
  levels: [{}, 3],
  promptLength: [{}, '2-3'],
  vocabulary: [{}, 3],
  pin: [{}, 'b/fr'],
  maxMove: [{ pin: 'b/fr' }, 1],
  plays: [{}, 'plays.csv'],
  grading: [{}, 'log'],
  everyday: [{ minZipf: 5 }, 'other.csv'],
  minZipf: [{}, 8],
  preset: [{}, 'family'],
  credit: [{}, 'A school'],
  license: [{}, 'CC0-1.0'],
  notice: [{}, 'terms.txt'],
  out: [{}, 'elsewhere'],
  raw: [{}, 'elsewhere'],
  until: [{ until: 'count', out: 'elsewhere' }, 'export'],
  jobs: [{}, 1],
  downloads: [{}, 1],
  retries: [{}, 1],
  stallTimeout: [{}, 5],
};
/** These say how to work, and must not change the result. */
const WITHOUT_EFFECT = [...Object.keys(OPTION_GROUPS.Running), 'mirror', 'skipBadRows', 'refreshGlossary'];

const resolved = (value) => (typeof value === 'function' ? value() : value);
const withoutSettings = ({ 'manifest.json': _, 'report.html': __, ...results }) => results;
let built: { project: string; files: object };

beforeAll(async () => {
  const shards = [0, 1, 2, 3, 4, 5].map((n) => [`20200217/fre/1-0000${n}-of-00006.gz`, gzipSync(FILES['years.tsv'])]);
  mirror = await startMirror({ ...Object.fromEntries(shards), 'fr/fr_full.txt': Buffer.from('maison 9\njardin 5\n') });
  const project = miniatureProject(FILES);
  await buildMiniature(project, { out: 'a' });
  await buildMiniature(project, { out: 'b', input: 'other.csv' });
  built = { project, ...(await buildMiniature(project)) };
});
afterAll(() => mirror.close());

async function freshBuild(project, options) {
  for (const folder of ['out', 'elsewhere']) rmSync(join(project, folder), { recursive: true, force: true });
  // Only these options may be in the cache's key, so the others are not worth a listing each.
  if (Object.keys(options).some((name) => name in OPTION_GROUPS.Pruning)) {
    rmSync(join(project, 'raw'), { recursive: true, force: true });
  }
  return (await buildMiniature(project, options)).files;
}

test.each(Object.values(OPTION_GROUPS).flatMap(Object.entries))(
  'a rebuild with another %s equals a fresh build',
  async (name, { type }) => {
    const [common, value] = CHANGES[name] ?? (type.typedAs === 'switch' ? [{}, true] : []);
    expect(value, `CHANGES has no line for ${name}`).toBeDefined();
    const project = copyOf(built.project);
    const first = resolved(common);
    const before = Object.keys(first).length > 0 ? (await buildMiniature(project, first)).files : built.files;
    const options = { ...first, [name]: resolved(value) };

    const rebuilt = (await buildMiniature(project, options)).files;
    if (WITHOUT_EFFECT.includes(name) && name !== 'until') return expect(rebuilt).toEqual(before);
    expect(withoutSettings(rebuilt), 'the option should change something').not.toEqual(withoutSettings(before));
    expect(rebuilt).toEqual(await freshBuild(project, options));
  },
);

test.each(['dictionary', 'allow', 'deny', 'hide'])('a rebuild notices an edit of the file of --%s', async (name) => {
  const project = copyOf(built.project);
  const options = { [name]: 'list.txt' };
  const before = (await buildMiniature(project, options)).files;
  writeFileSync(join(project, 'list.txt'), 'homme\nfenêtre\ndupont\n');
  const rebuilt = (await buildMiniature(project, options)).files;
  expect(rebuilt).not.toEqual(before);
  expect(rebuilt).toEqual(await freshBuild(project, options));
});
