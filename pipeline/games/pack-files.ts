/** Reads the files of a pack, and refuses any that is damaged or belongs to another build. */
import { CorpusError, messageOf } from '../errors.ts';
import { WordGraph } from '../graph/word-graph.ts';
import type { GraphFile, LevelFile, Manifest, Meaning, MeaningsFile, Prompt, WordsFile } from '../model/pack.ts';
import type { Meanings } from './meanings.ts';

/** Returns the parsed JSON of a file, given its path inside the pack. */
export type PackReader = (file: string) => unknown;

export const GRAPH_FILE = 'graph.json';

export function damaged(file: string, problem: string): CorpusError {
  return new CorpusError(
    'bad-pack',
    `The pack is damaged: ${file} ${problem}.`,
    'Build it again, or copy the whole of its folder.',
  );
}

/** FNV-1a over UTF-16 code units. Unlike the browser's own hashes, it also works on a page without HTTPS. */
export function graphChecksum(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');
const isPrompt = (prompt: Prompt): boolean => typeof prompt?.trigraph === 'string' && isStrings(prompt.examples);
const isMeaning = (meaning: Meaning): boolean => isStrings([meaning?.lemma, meaning?.gloss, meaning?.pos ?? '']);

/** The text of a pack's file as JSON. An editor may have saved it with a byte order mark. */
export function parsePackFile(text: string): unknown {
  return JSON.parse(text.replace(/^\ufeff/, ''));
}

function fetchFrom(folder: string | URL): PackReader {
  return async (file) => {
    const url = `${String(folder).replace(/\/$/, '')}/${file}`;
    const notThere = (problem: string): CorpusError =>
      new CorpusError(
        'bad-pack',
        `${url} ${problem}.`,
        "Check the connection, and that the pack's folder is served at that address. With Vite, it goes in public/.",
      );
    let text: string;
    try {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      text = await response.text();
    } catch (error) {
      throw notThere(`cannot be read (${messageOf(error)})`);
    }
    // A development server answers every unknown address with the application's own page.
    if (/^\s*</.test(text)) throw notThere('gave an HTML page, and not JSON');
    return parsePackFile(text);
  };
}

async function readFile<File extends { format: 1 }>(
  read: PackReader,
  file: string,
  isSound: (content: File) => boolean,
): Promise<File> {
  let content: File | undefined;
  try {
    content = (await read(file)) as File | undefined;
  } catch (error) {
    if (error instanceof CorpusError) throw error;
    throw damaged(file, `cannot be read (${messageOf(error).replace(/\s+/g, ' ')})`);
  }
  if (Number(content?.format) > 1) {
    throw new CorpusError('bad-pack', `${file} has the newer format ${content?.format}.`, 'Upgrade trigraph-corpus.');
  }
  if (content?.format !== 1 || !isSound(content)) throw damaged(file, 'does not hold what it should');
  return content;
}

export class PackFiles {
  private constructor(
    private readonly read: PackReader,
    readonly manifest: Manifest,
  ) {}

  static async open(source: string | URL | PackReader): Promise<PackFiles> {
    const read = typeof source === 'function' ? source : fetchFrom(source);
    const manifest = await readFile<Manifest>(
      read,
      'manifest.json',
      ({ lang, rules, levels, glossary }) =>
        isStrings([lang, rules?.locale]) &&
        Number.isInteger(rules.minLength) &&
        rules.accentFolding instanceof Object &&
        Array.isArray(levels) &&
        levels.length > 0 &&
        levels.every((level) => /^levels\/\d+\.json$/.test(level?.file)) &&
        (!glossary || levels.every((_, index) => /^meanings\/\d+\.json$/.test(glossary.files?.[index] ?? ''))),
    );
    return new PackFiles(read, manifest);
  }

  async level({ file, level }: Manifest['levels'][number]): Promise<Prompt[]> {
    const isSound = (content: LevelFile): boolean =>
      content.level === level && Array.isArray(content.trigraphs) && content.trigraphs.every(isPrompt);
    return (await this.member(file, isSound)).trigraphs;
  }

  /** Only a pack that has no graph needs it, and only such a pack is sure to have it. */
  async words(): Promise<string[]> {
    return (await this.member<WordsFile>('words.json', ({ words }) => isStrings(words) && words.length > 0)).words;
  }

  async meanings(level: number): Promise<Meanings> {
    const file = this.manifest.glossary?.files[level - 1];
    if (!file) return {};
    const isSound = (content: MeaningsFile): boolean =>
      content.level === level && content.meanings instanceof Object && Object.values(content.meanings).every(isMeaning);
    return (await this.member(file, isSound)).meanings;
  }

  /** A pack from before the graph has none. */
  async graph(): Promise<{ nodes: string; words: WordGraph } | undefined> {
    if (!this.manifest.stamps?.[GRAPH_FILE]) return undefined;
    const isSound = ({ nodes, checksum }: GraphFile): boolean =>
      typeof nodes === 'string' && graphChecksum(nodes) === checksum;
    const { nodes } = await this.member(GRAPH_FILE, isSound);
    try {
      return { nodes, words: new WordGraph(nodes) };
    } catch (error) {
      throw damaged(GRAPH_FILE, `is malformed (${messageOf(error)})`);
    }
  }

  private async member<File extends Pick<WordsFile, 'format' | 'lang' | 'stamp'>>(
    file: string,
    isSound: (content: File) => boolean,
  ): Promise<File> {
    const { lang, stamps } = this.manifest;
    const content = await readFile<File>(this.read, file, (found) => found.lang === lang && isSound(found));
    if (content.stamp !== stamps?.[file]) throw damaged(file, 'is from another build than manifest.json');
    return content;
  }
}
