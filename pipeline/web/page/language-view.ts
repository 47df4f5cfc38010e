import { once } from '../../games/open-pack.ts';
import { freshSeed } from '../../games/random.ts';
import { NOTICE_FILE, type SiteLanguage, sitePath } from '../site-data.ts';
import { el, tabList } from './dom.ts';
import { openSitePack, readPuzzleWords } from './files.ts';
import { label } from './labels.ts';
import { recall, remember } from './memory.ts';
import { download } from './notice.ts';
import { Rounds } from './rounds.ts';
import { soloPanel } from './solo-panel.ts';
import { findPanel, insertPanel, phrasePanel } from './solver-panels.ts';
import { targetPanel, today } from './target-panel.ts';

const TABS = ['play', 'target', 'insert', 'find', 'phrase'] as const;
type Tab = (typeof TABS)[number];

/** The page's query: `lang`, `tab` and the `seed` of that tab's round. */
export type Address = Record<string, string>;

export interface View {
  open(wanted: Partial<Address>): HTMLElement[];
  address(): Address;
}

function creditsOf({ code, credits, hasNotice }: SiteLanguage): HTMLElement {
  const lines = credits.map((credit) => el('p', { lang: 'en' }, credit));
  if (hasNotice) lines.push(el('p', {}, el('a', { href: sitePath(code, NOTICE_FILE) }, label('licences'))));
  return el('details', { hidden: lines.length === 0 }, el('summary', {}, label('credits')), ...lines);
}

/** The games of one language. A panel is made, and its files fetched, when its tab is first chosen. */
export function languageView(language: SiteLanguage, onChange: () => void): View {
  const { code } = language;
  const pack = once(() => openSitePack(code));
  const words = once(async () => readPuzzleWords(await pack()));
  const solo = new Rounds(`play.${code}`, recall(`play.${code}.current`) ?? freshSeed());
  const keepCurrent = (): void => remember(`play.${code}.current`, solo.seed);
  solo.addEventListener('change', keepCurrent);
  keepCurrent();
  const target = new Rounds(`target.${code}`, today());
  const rounds: Partial<Record<Tab, Rounds>> = { play: solo, target };
  for (const each of [solo, target]) each.addEventListener('change', onChange);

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
    address() {
      const seed = rounds[tab]?.seed;
      // The day's grid has no seed in its address, so a bookmark of it opens each day's.
      const isDaily = tab === 'target' && seed === today();
      return { lang: code, tab, ...(seed && !isDaily && { seed }) };
    },
    open(wanted) {
      tab = TABS.find((name) => name === wanted.tab) ?? 'play';
      if (wanted.seed) rounds[tab]?.start(wanted.seed);
      return [tabList(TABS, label, tab, select), frame, creditsOf(language)];
    },
  };
}
