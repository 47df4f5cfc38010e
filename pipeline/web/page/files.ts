import { type OpenPack, once, openPack } from '../../games/open-pack.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { showableWords } from '../../games/puzzles/showable.ts';
import { WordGraph } from '../../graph/word-graph.ts';
import type { PackRules } from '../../model/pack.ts';
import { CAPITALS_FILE, PUZZLES_FILE, type PuzzlesFile, type SiteLanguage, sitePath } from '../site-data.ts';
import { type Spell, withCapitals } from './capitals.ts';
import { el } from './dom.ts';

/** For each download that is under way, the means to ask for it once more. */
const underWay = new Set<() => void>();

/** The first requests stay open, since a slow download cannot be told from a stalled one. */
export function repeatRequests(): void {
  for (const repeat of underWay) repeat();
}

/** The value that one of the site's data scripts holds. */
export function readScript<Content>(path: string): Promise<Content> {
  return new Promise((resolve, reject) => {
    function request(src: string): void {
      const script: HTMLScriptElement & { content?: Content } = el('script', { src });
      script.onload = script.onerror = () => {
        script.remove();
        underWay.delete(repeat);
        if (script.content) resolve(script.content);
        else reject(new Error(`${path} is missing or damaged`));
      };
      document.head.append(script);
    }
    // Under the same address, a browser would wait for the stalled request.
    const repeat = (): void => request(`${path}?${Date.now()}`);
    underWay.add(repeat);
    request(path);
  });
}

export interface SitePack extends OpenPack {
  capitalizesNouns: boolean;
  spell(): Promise<Spell>;
}

export async function openSitePack({ code, capitalizesNouns }: SiteLanguage): Promise<SitePack> {
  const pack = await openPack((file) => readScript(sitePath(code, file)));
  const spell = once(async (): Promise<Spell> => {
    if (!capitalizesNouns) return (word) => word;
    const [nouns, accepted] = await Promise.all([readScript<string>(sitePath(code, CAPITALS_FILE)), pack.answers()]);
    return withCapitals(new WordGraph(nouns), accepted, pack.rules.maxCompoundParts);
  });
  return { ...pack, capitalizesNouns, spell };
}

export interface SiteWords extends PuzzleWords {
  rules: PackRules;
  spell: Spell;
}

export async function readPuzzleWords(pack: SitePack): Promise<SiteWords> {
  const [accepted, spell, file] = await Promise.all([
    pack.answers(),
    pack.spell(),
    readScript<PuzzlesFile>(sitePath(pack.lang, PUZZLES_FILE)),
  ]);
  const { rules } = pack;
  const showable = new WordGraph(file.showable);
  const [ranked, familiar] = [file.ranked.split('\n'), file.familiar.split('\n')];
  return { ...showableWords({ language: file.language, rules, accepted, showable, ranked, familiar }), rules, spell };
}
