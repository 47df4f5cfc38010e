import { type OpenPack, openPack } from '../../games/open-pack.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { showableWords } from '../../games/puzzles/showable.ts';
import { WordGraph } from '../../graph/word-graph.ts';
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
}

export async function readPuzzleWords(pack: OpenPack): Promise<SiteWords> {
  const [accepted, file] = await Promise.all([
    pack.answers(),
    readScript<PuzzlesFile>(sitePath(pack.lang, PUZZLES_FILE)),
  ]);
  const { rules } = pack;
  const showable = new WordGraph(file.showable);
  const [ranked, familiar] = [file.ranked.split('\n'), file.familiar.split('\n')];
  return { ...showableWords({ language: file.language, rules, accepted, showable, ranked, familiar }), rules };
}
