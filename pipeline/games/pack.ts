import { CorpusError, messageOf } from '../errors.ts';
import type { Writing } from '../language/word.ts';
import type { LevelFile, Manifest, PackRules, Prompt, WordsFile } from '../model/pack.ts';

/** One language's exported files, as a game uses them. */
export interface Pack {
  lang: string;
  rules: PackRules;
  /** `levels[0]` is level 1. */
  levels: readonly (readonly Prompt[])[];
  /** Commonest first. */
  words: ReadonlySet<string>;
}

/** Returns the parsed JSON of a file, given its path inside the pack. */
export type PackReader = (file: string) => unknown;

export function writingOf({ locale }: PackRules): Writing {
  return { code: locale };
}

function damaged(file: string, problem: string): CorpusError {
  return new CorpusError(
    'bad-pack',
    `The pack is damaged: ${file} ${problem}.`,
    'Build it again, or copy the whole of its folder.',
  );
}

const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === 'string');

function fetchFrom(folder: string | URL): PackReader {
  return async (file) => {
    const response = await fetch(`${String(folder).replace(/\/$/, '')}/${file}`);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.json();
  };
}

/** Loads a pack from the URL of its folder, or through a reader of your own. */
export async function loadPack(source: string | URL | PackReader): Promise<Pack> {
  const read = typeof source === 'function' ? source : fetchFrom(source);

  async function load<File extends { format: 1 }>(file: string, isSound: (content: File) => boolean): Promise<File> {
    let content: File | undefined;
    try {
      content = (await read(file)) as File | undefined;
    } catch (error) {
      throw damaged(file, `cannot be read (${messageOf(error).replace(/\s+/g, ' ')})`);
    }
    if (Number(content?.format) > 1) {
      throw new CorpusError('bad-pack', `${file} has the newer format ${content?.format}.`, 'Upgrade trigraph-corpus.');
    }
    if (content?.format !== 1 || !isSound(content)) throw damaged(file, 'does not hold what it should');
    return content;
  }

  const { lang, rules, levels } = await load<Manifest>(
    'manifest.json',
    ({ lang, rules, levels }) =>
      isStrings([lang, rules?.locale]) &&
      Number.isInteger(rules.minLength) &&
      rules.accentFolding instanceof Object &&
      Array.isArray(levels) &&
      levels.length > 0 &&
      levels.every((level) => /^levels\/\d+\.json$/.test(level?.file)),
  );
  const isPrompt = (prompt: Prompt): boolean => typeof prompt?.trigraph === 'string' && isStrings(prompt.examples);
  const [{ words }, ...files] = await Promise.all([
    load<WordsFile>(
      'words.json',
      (content) => content.lang === lang && isStrings(content.words) && content.words.length > 0,
    ),
    ...levels.map(({ file, level }) =>
      load<LevelFile>(
        file,
        (content) =>
          content.lang === lang &&
          content.level === level &&
          Array.isArray(content.trigraphs) &&
          content.trigraphs.every(isPrompt),
      ),
    ),
  ]);
  return { lang, rules, levels: files.map(({ trigraphs }) => trigraphs), words: new Set(words) };
}
