/** A program written against release 71f2720. It prints what printed.txt holds. Adapt them only by the changelog's upgrade steps. */
import { type BuildOptions, buildCorpus, openCorpus, readPack } from 'trigraph-corpus';
import { checkGuess, Game } from 'trigraph-corpus/game';

const show = (label: string, ...values: unknown[]) => console.log(label, JSON.stringify(values));
const { writeFileSync } = await import('node:fs' as string);

const pack = await readPack('out/es');
const game = new Game(pack, { seed: 'monday' });
for (let turn = 0; turn < 4; turn++) game.guess(game.prompt!.examples[0]!);
game.pass();
const restored = Game.restore(pack, JSON.parse(JSON.stringify(game)));
show('restored', restored.score, restored.level, restored.turns, restored.prompt?.trigraph === game.prompt?.trigraph);

writeFileSync('hide.txt', 'camino\n');
writeFileSync('meanings.csv', 'word,meaning\ncanción,song\n');
const options: BuildOptions = { lang: 'es', input: 'list.txt', out: 'own', dictionary: 'none', levels: 1, minZipf: 0 };
const { manifest } = await buildCorpus({ ...options, keepOffensive: true, hide: 'hide.txt', glossary: 'meanings.csv' });
show('build', manifest?.settings.hide, manifest?.glossary?.explained, manifest?.totals.prompts);
show('hidden', checkGuess(await readPack('own/es'), 'cam', 'camino'));

const corpus = openCorpus({ lang: 'es', out: 'own' });
show('corpus', corpus.word('camino')?.hidden, corpus.meaning('canción')?.gloss);
corpus.close();
