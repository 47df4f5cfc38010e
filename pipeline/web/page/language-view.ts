import { once } from '../../games/open-pack.ts';
import { freshSeed } from '../../games/random.ts';
import { NOTICE_FILE, type SiteLanguage, sitePath } from '../site-data.ts';
import type { Query } from './address.ts';
import { el, tabList } from './dom.ts';
import { openSitePack, readPuzzleWords } from './files.ts';
import { label } from './labels.ts';
import { recall, remember } from './memory.ts';
import { download } from './notice.ts';
import { Rounds } from './rounds.ts';
import { soloPanel } from './solo-panel.ts';
import { choiceOf, idOf } from './solo-saves.ts';
import { findPanel, insertPanel, phrasePanel } from './solver-panels.ts';
import { targetPanel, today } from './target-panel.ts';

const TABS = ['play', 'target', 'insert', 'find', 'phrase'] as const;
type Tab = (typeof TABS)[number];

export interface View {
  open(wanted: Partial<Query>): HTMLElement[];
  query(): Query;
}

/** The meanings' licence asks for a credit beside them, so theirs is not folded away. */
function creditsOf({ code, credits, glossaries, hasNotice }: SiteLanguage): HTMLElement[] {
  const lines = credits.map((credit) => el('p', { lang: 'en' }, credit));
  if (hasNotice) lines.push(el('p', {}, el('a', { href: sitePath(code, NOTICE_FILE) }, label('licences'))));
  return [
    ...glossaries.map(({ credit, license, url }) =>
      el(
        'p',
        { className: 'help' },
        `${label('meanings')} `,
        el('a', { href: url, lang: 'en' }, credit),
        ` (${license})`,
      ),
    ),
    el('details', { hidden: lines.length === 0 }, el('summary', {}, label('credits')), ...lines),
  ];
}

/** The games of one language. A panel is made, and its files fetched, when its tab is first chosen. */
export function languageView(language: SiteLanguage, onChange: () => void): View {
  const { code } = language;
  const pack = once(() => openSitePack(language));
  const words = once(async () => readPuzzleWords(await pack()));
  const solo = new Rounds(`play.${code}`, recall(`play.${code}.current`) ?? freshSeed());
  const keepCurrent = (): void => remember(`play.${code}.current`, solo.id);
  solo.addEventListener('change', keepCurrent);
  keepCurrent();
  let day = today();
  const target = new Rounds(`target.${code}`, day);
  for (const each of [solo, target]) each.addEventListener('change', onChange);

  /** A phone keeps a page open overnight. Whoever comes back to the day's grid gets the new day's. */
  function catchUp(): void {
    if (day === today()) return;
    const wasDaily = target.id === day;
    day = today();
    target.start(wasDaily ? day : target.id);
  }
  for (const event of ['visibilitychange', 'focus']) addEventListener(event, catchUp);

  const contents: Record<Tab, (panel: HTMLElement) => Promise<HTMLElement[]>> = {
    play: async (panel) => soloPanel(await download(panel, pack), solo),
    target: async (panel) => targetPanel(await download(panel, words), target),
    insert: async (panel) => insertPanel(await download(panel, words)),
    find: async (panel) => findPanel(await download(panel, pack), await download(panel, words)),
    phrase: async (panel) => phrasePanel(await download(panel, pack)),
  };
  const panels = new Map<Tab, HTMLElement>();
  const frame = el('div');
  let tab: Tab = 'play';

  async function select(name: Tab): Promise<void> {
    tab = name;
    catchUp();
    onChange();
    const panel = panels.get(name) ?? el('section', { role: 'tabpanel', id: 'panel', ariaLabel: label(name) });
    frame.replaceChildren(panel);
    if (panels.has(name)) return;
    panels.set(name, panel);
    panel.append(...(await contents[name](panel)));
    // Someone who is stepping through the tabs or languages by keyboard keeps their place.
    if (document.activeElement === document.body) panel.querySelector<HTMLElement>('#guess')?.focus();
  }

  return {
    query() {
      // The day's grid has no seed in its address, so a bookmark of it opens each day's.
      const grid = tab === 'target' && target.id !== today() && { seed: target.id };
      return { lang: code, tab, ...(tab === 'play' ? choiceOf(solo.id) : grid) };
    },
    open(wanted) {
      tab = TABS.find((name) => name === wanted.tab) ?? 'play';
      if (wanted.seed && tab === 'play') solo.start(idOf(wanted));
      if (wanted.seed && tab === 'target') target.start(wanted.seed);
      return [tabList(TABS, label, tab, select), frame, ...creditsOf(language)];
    },
  };
}
