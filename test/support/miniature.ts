/** A language with a dictionary of a few words, installed as a package, so that a whole build takes a moment. */
import { cpSync } from 'node:fs';
import { buildCorpus } from '../../dist/index.js';
import { snapshot, tempDir } from './files.ts';
import { inFolder } from './in-process.ts';

const ENTRIES = `maison/S jardin/S homme/S cœur/S fenêtre/S voiture/S chanter/V tuer/V meurtre/S drogue/S salope/S
  ventre/S tue-mouche/S arme/S armer/V armée/S table/S marteau Dupont`;

export const MINIATURE = {
  'node_modules/dictionary-mini/package.json': JSON.stringify({ version: '1.0.0', license: 'MIT' }),
  'node_modules/dictionary-mini/index.aff': `SET UTF-8
SFX S Y 1
SFX S 0 s .
SFX V Y 3
SFX V r 0 er
SFX V er ons er
SFX V er ée er
`,
  'node_modules/dictionary-mini/index.dic': `19\n${ENTRIES.split(/\s+/).join('\n')}\n`,
  'french.json': JSON.stringify({ code: 'fr', dictionaries: ['dictionary-mini'], contractions: ['ab', 'cd', 'table'] }),
  'words.csv': `word,count
maison,9000
Maison,3000
jardins,8000
homme,7000
l'homme,900
coeurs,6000
fenêtre,5000
chantons,4000
meurtres,3500
tuons,3200
drogue,3000
antidrogue,2900
salopes,2800
armée,2700
armes,2600
table,2500
Dupont,900
xxviii,800
maison-maison,700
señor,600
zzyzx,500
ab,400
cd,300
voiture,1
`,
};

export function miniatureProject(files = {}) {
  return tempDir({ ...MINIATURE, ...files });
}

export function copyOf(project) {
  const copy = tempDir();
  cpSync(project, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

/** Gives the checksums of the exported files. */
export function buildMiniature(project, options = {}) {
  return inFolder(project, async () => {
    const warnings = [];
    const { dir } = await buildCorpus({
      lang: 'fr',
      languageFile: 'french.json',
      input: 'words.csv',
      levels: 2,
      onEvent: (event) => event.type === 'warning' && warnings.push(event.message),
      ...options,
    });
    return { dir, warnings, files: snapshot(dir, /\.(json|csv|html|md)$/) };
  });
}
