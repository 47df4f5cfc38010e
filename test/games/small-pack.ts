import { graphChecksum } from '../../pipeline/games/pack-files.ts';
import { GraphBuilder } from '../../pipeline/graph/graph-builder.ts';

export const WORDS = [
  'canción',
  'cantábamos',
  'canto',
  'pequeño',
  'campana',
  'campaña',
  'hotel',
  'constructor',
  'vida',
];
export const LEVELS = [['can', 'anc', 'ció', 'ant', 'ábam'], ['equ', 'eño', 'aña', 'amp'], [], ['ote', 'uct', 'mos']];
const MEANINGS = {
  cantábamos: { lemma: 'cantar', pos: 'verb', gloss: 'to sing' },
  canto: { lemma: 'canto', pos: 'noun', gloss: 'a song; a Canto of a poem' },
  hotel: { lemma: 'hotel', pos: null, gloss: 'hotel' },
};

/** The files of a Spanish pack with meanings. Only its graph has `facilísimo`. */
export function packFiles(levels = LEVELS) {
  const head = { format: 1, lang: 'es' };
  const builder = new GraphBuilder();
  const nodes = builder.toText(builder.words([...WORDS, 'facilísimo']));
  const files = {
    'manifest.json': {
      ...head,
      rules: { minLength: 5, locale: 'es', foldAccents: false, accentFolding: { á: 'a', í: 'i', ó: 'o' } },
      levels: levels.map(({ length }, i) => ({ level: i + 1, file: `levels/0${i + 1}.json`, trigraphs: length })),
      glossary: { files: levels.map((_, i) => `meanings/0${i + 1}.json`) },
      stamps: { 'graph.json': 'g' },
    },
    'words.json': { ...head, words: WORDS },
    'graph.json': { ...head, nodes, checksum: graphChecksum(nodes), stamp: 'g' },
  };
  for (const [i, prompts] of levels.entries()) {
    const trigraphs = prompts.map((trigraph) => ({ trigraph, examples: WORDS.filter((w) => w.includes(trigraph)) }));
    const shown = trigraphs.flatMap(({ examples }) => examples);
    const meanings = Object.fromEntries(Object.entries(MEANINGS).filter(([word]) => shown.includes(word)));
    files[`levels/0${i + 1}.json`] = { ...head, level: i + 1, trigraphs };
    files[`meanings/0${i + 1}.json`] = { ...head, level: i + 1, meanings };
  }
  return files;
}

/** A reader of those files, which notes what it was asked for in `fetched`. */
export function readerOf(files = packFiles()) {
  const fetched = [];
  return Object.assign((file) => fetched.push(file) && files[file], { fetched });
}
