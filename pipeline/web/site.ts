import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Warn } from '../errors.ts';
import { GRAPH_FILE, graphChecksum, PackFiles, parsePackFile } from '../games/pack-files.ts';
import { FAMILIAR_WORDS } from '../games/puzzles/puzzle-words.ts';
import { GraphBuilder } from '../graph/graph-builder.ts';
import { NO_WORDS, type Pattern, WordGraph } from '../graph/word-graph.ts';
import { capitalize } from '../language/word.ts';
import { standInsOf } from '../model/guess-rules.ts';
import type { GraphFile } from '../model/pack.ts';
import { type CorpusDatabase, openCorpus } from '../store/database/corpus-database.ts';
import { showableGraph } from '../store/showable-words.ts';
import {
  CAPITALS_FILE,
  LANGUAGES_SCRIPT,
  NOTICE_FILE,
  PUZZLES_FILE,
  type PuzzlesFile,
  type SiteLanguage,
  scriptOf,
  sitePath,
} from './site-data.ts';
import { siteFolder } from './site-folder.ts';

const STATIC_FILES = ['index.html', 'style.css', 'app.js'];

/** A pack from before the graph gets one here, with the short words that the puzzles need. */
async function graphFor(pack: PackFiles, corpus: CorpusDatabase): Promise<GraphFile> {
  const { lang, rules } = pack.manifest;
  const isShort: Pattern<number> = {
    start: 0,
    step: (length) => (length + 1 < rules.minLength ? length + 1 : undefined),
    accepts: () => true,
  };
  const builder = new GraphBuilder();
  const nodes = builder.toText(builder.words([...(await pack.words()), ...corpus.acceptedWords().matching(isShort)]));
  const checksum = graphChecksum(nodes);
  return { format: 1, lang, nodes, checksum, stamp: checksum.toString(16) };
}

function puzzlesOf(corpus: CorpusDatabase): PuzzlesFile {
  const { code, name, plurals, prefersMarkedSpelling } = corpus.language;
  const showable = showableGraph(corpus);
  const graph = new WordGraph(showable);
  const lines = (words: string[]): string => words.filter((word) => graph.has(word)).join('\n');
  return {
    language: { code, name, standIns: standInsOf(corpus.language), plurals, prefersMarkedSpelling },
    showable,
    ranked: lines(Array.from(corpus.words(), ({ word }) => word)),
    familiar: lines(corpus.showableWords(FAMILIAR_WORDS)),
  };
}

/** Adds one language's files to `files`. Each is read as a game would read it, so a damaged one is refused here. */
async function addLanguage(out: string, code: string, files: Map<string, string>): Promise<SiteLanguage> {
  const dir = join(out, code);
  const contents = new Map<string, unknown>();
  const pack = await PackFiles.open((file) =>
    contents.set(file, parsePackFile(readFileSync(join(dir, file), 'utf8'))).get(file),
  );
  const { format, lang, rules, levels, stamps, settings, sources, wordLists, glossary } = pack.manifest;
  for (const level of levels) await Promise.all([pack.level(level), pack.meanings(level.level)]);

  const corpus = openCorpus({ lang: code, out });
  const { capitalizesNouns = false } = corpus.language;
  try {
    if (capitalizesNouns) contents.set(CAPITALS_FILE, corpus.graphText('capitalized') ?? NO_WORDS);
    if (!(await pack.graph())) contents.set(GRAPH_FILE, await graphFor(pack, corpus));
    contents.set(PUZZLES_FILE, puzzlesOf(corpus));
  } finally {
    corpus.close();
  }
  contents.delete('words.json');
  // The whole manifest would publish the names of the user's own files.
  contents.set('manifest.json', {
    format,
    lang,
    rules,
    levels,
    settings: { keepNames: settings.keepNames },
    glossary: glossary && { files: glossary.files },
    stamps: { ...stamps, [GRAPH_FILE]: (contents.get(GRAPH_FILE) as GraphFile).stamp },
  });
  for (const [file, content] of contents) files.set(sitePath(code, file), scriptOf(JSON.stringify(content)));

  const hasNotice = existsSync(join(dir, NOTICE_FILE));
  if (hasNotice) files.set(sitePath(code, NOTICE_FILE), readFileSync(join(dir, NOTICE_FILE), 'utf8'));
  return {
    code,
    name: capitalize(new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code),
    credits: [...sources.filter(({ url }) => url), ...wordLists].map(({ credit, license }) => `${credit} (${license})`),
    glossaries: (glossary?.sources ?? [])
      .filter(({ url }) => url)
      .map(({ credit, license, url }) => ({ credit, license, url })),
    hasNotice,
    capitalizesNouns,
  };
}

/** Writes the site for these built languages. */
export async function writeSite(out: string, codes: readonly string[], site: string, warn: Warn): Promise<void> {
  const files = new Map<string, string>();
  const languages: SiteLanguage[] = [];
  for (const code of codes) languages.push(await addLanguage(out, code, files));
  files.set(LANGUAGES_SCRIPT, scriptOf(JSON.stringify(languages)));
  for (const file of STATIC_FILES) files.set(file, readFileSync(new URL(`./static/${file}`, import.meta.url), 'utf8'));
  siteFolder(site).replaceAll(files, warn);
}
