import type { Pack } from '../../games/pack.ts';
import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { baseCode } from '../../language/lookup.ts';
import { languageFromJson } from '../../language/stored.ts';
import type { SiteData, SiteGlobals } from '../site-data.ts';
import { el, tabs } from './dom.ts';
import { pageLabels } from './labels.ts';
import { recall, remember } from './memory.ts';
import { soloPanel } from './solo-panel.ts';
import { findPanel, insertPanel, phrasePanel } from './solver-panels.ts';
import { targetPanel } from './target-panel.ts';

const site = globalThis as unknown as SiteGlobals;
const query = new URLSearchParams(location.search);
const app = document.getElementById('app')!;
const picker = document.querySelector('select')!;

function puzzleWordsOf(data: SiteData, pack: Pack): PuzzleWords {
  const short = new Set(data.shortWords.split('\n'));
  const unlisted = new Set(data.unlisted.split('\n'));
  // Puzzles only compare frequencies, so a word's place from the end serves as its count.
  const counts = new Map(data.ranked.split('\n').map((word, index, all) => [word, all.length - index]));
  return {
    language: languageFromJson(data.language),
    text: `${data.shortWords}\n${data.words}`,
    countOf: (word) =>
      (pack.words.has(word) || short.has(word)) && !unlisted.has(word) ? (counts.get(word) ?? 0) : undefined,
    familiar: () => data.familiar.split('\n'),
  };
}

function show(data: SiteData): void {
  const { lang, rules, levels, credits } = data;
  const label = pageLabels(lang);
  const pack: Pack = { lang, rules, levels, words: new Set(data.words.split('\n')) };
  const known = puzzleWordsOf(data, pack);
  const seed = query.get('seed') ?? undefined;
  document.documentElement.lang = lang;
  app.replaceChildren(
    ...tabs([
      [label('play'), soloPanel(pack, seed)],
      [label('target'), targetPanel(known, seed)],
      [label('insert'), insertPanel(known)],
      [label('find'), findPanel(pack, known)],
      [label('phrase'), phrasePanel(known.language)],
    ]),
    el(
      'details',
      { hidden: credits.length === 0 },
      el('summary', {}, label('credits')),
      ...credits.map((credit) => el('p', { lang: 'en' }, credit)),
    ),
  );
  // Someone who is stepping through the languages by keyboard keeps their place.
  if (document.activeElement !== picker) document.getElementById('guess')?.focus();
}

function load(code: string): void {
  const say = (text: string): void => app.replaceChildren(el('p', { className: 'help centred', role: 'status' }, text));
  const script = el('script', { src: `data/${code}.js` });
  script.onload = script.onerror = () => {
    script.remove();
    if (picker.value !== code) return;
    if (site.trigraphData?.lang === code) show(site.trigraphData);
    else say(`data/${code}.js is missing or damaged. Run "trigraphs web" again, and copy the whole folder.`);
  };
  picker.value = code;
  say('…');
  document.head.append(script);
}

const codes = site.trigraphLanguages.map(({ code }) => code);
picker.append(...site.trigraphLanguages.map(({ code, name }) => el('option', { value: code }, name)));
picker.onchange = () => {
  remember('language', picker.value);
  load(picker.value);
};
const wishes = [
  query.get('lang'),
  recall('language'),
  ...navigator.languages.flatMap((code) => [code, baseCode(code)]),
];
load(wishes.find((code) => code && codes.includes(code)) ?? codes[0]!);
