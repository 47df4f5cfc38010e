import { type OpenPack, openPack } from '../../games/open-pack.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { showableTest } from '../../games/puzzles/showable.ts';
import { languageFromJson } from '../../language/stored.ts';
import type { PackRules } from '../../model/pack.ts';
import { PUZZLES_FILE, type PuzzlesFile, sitePath } from '../site-data.ts';
import { el } from './dom.ts';

/** The value that one of the site's data scripts holds. */
export function readScript<Content>(src: string): Promise<Content> {
  const script: HTMLScriptElement & { content?: Content } = el('script', { src });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.content) resolve(script.content);
      else reject(new Error(`${src} is missing or damaged`));
    };
    document.head.append(script);
  });
}

export function openSitePack(code: string): Promise<OpenPack> {
  return openPack((file) => readScript(sitePath(code, file)));
}

export interface SiteWords extends PuzzleWords {
  rules: PackRules;
  /** The corpus's words, commonest first. */
  ranked: readonly string[];
}

export async function readPuzzleWords(pack: OpenPack): Promise<SiteWords> {
  const [accepted, file] = await Promise.all([
    pack.answers(),
    readScript<PuzzlesFile>(sitePath(pack.lang, PUZZLES_FILE)),
  ]);
  const language = languageFromJson(file.language);
  const isListed = showableTest(language, file);
  const ranked = file.ranked.split('\n');
  // Puzzles only compare frequencies, so a word's place from the end serves as its count.
  const counts = new Map(ranked.map((word, index) => [word, ranked.length - index]));
  return {
    language,
    rules: pack.rules,
    accepted,
    ranked,
    countOf: (word) => (isListed(word) ? (counts.get(word) ?? 0) : undefined),
    familiar: () => file.familiar.split('\n'),
  };
}
