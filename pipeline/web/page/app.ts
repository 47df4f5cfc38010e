import { translator } from '../../games/messages.ts';
import { capitalize } from '../../language/word.ts';
import { LANGUAGES_SCRIPT, type SiteLanguage } from '../site-data.ts';
import { addressOf, type Query, readQuery } from './address.ts';
import { el, ignoreStrayTaps } from './dom.ts';
import { readScript } from './files.ts';
import { LABELS, label, speak, spoken } from './labels.ts';
import { languageView, type View } from './language-view.ts';
import { recall, remember } from './memory.ts';
import { download } from './notice.ts';

const app = document.getElementById('app')!;
const playedPicker = document.querySelector<HTMLSelectElement>('#language')!;
const spokenPicker = document.querySelector<HTMLSelectElement>('#interface')!;

/** `ES` and `es-MX` get `es`, and `pt` gets `pt-BR`, where the site has nothing nearer. */
function chooseLanguage(languages: SiteLanguage[], wishes: (string | undefined)[]): SiteLanguage {
  const baseOf = (code: string): string => code.replace(/-.*/, '');
  for (const wish of wishes.map((code) => code?.trim().toLowerCase().replace('_', '-') ?? '')) {
    const found =
      languages.find(({ code }) => code.toLowerCase() === wish) ??
      languages.find(({ code }) => baseOf(code) === baseOf(wish));
    if (found) return found;
  }
  return languages[0]!;
}

/** It is labelled in the browser's language, so that a beginner who can read nothing else here still finds it. */
function fillSpokenPicker(): void {
  const browserLabel = translator(LABELS, navigator.language);
  document
    .querySelector('.spoken span')!
    .replaceWith(el('span', { lang: navigator.language }, browserLabel('interface')));
  for (const code of Object.keys(LABELS)) {
    const name = capitalize(new Intl.DisplayNames([code], { type: 'language' }).of(code)!);
    spokenPicker.append(el('option', { value: code, lang: code }, name));
  }
}

async function start(): Promise<void> {
  const query = readQuery();
  const wishes = [query.lang, recall('language'), ...navigator.languages];
  if (query.ui) remember('interface', query.ui.toLowerCase());
  speak(recall('interface') ?? wishes.find(Boolean)?.toLowerCase() ?? 'en');
  fillSpokenPicker();
  const languages = await download(app, () => readScript<SiteLanguage[]>(LANGUAGES_SCRIPT));
  const views = new Map<string, View>();
  let shown: View;

  function writeAddress(): void {
    history.replaceState(null, '', addressOf(shown.query()));
  }

  function show(language: SiteLanguage, wanted: Partial<Query>): void {
    const { code } = language;
    remember('language', code);
    speak(recall('interface') ?? code);
    shown = views.get(code) ?? languageView(language, writeAddress);
    views.set(code, shown);
    Object.assign(playedPicker, { value: code, ariaLabel: label('language') });
    spokenPicker.value = spoken;
    app.replaceChildren(...shown.open(wanted));
  }

  playedPicker.append(...languages.map(({ code, name }) => el('option', { value: code, lang: code }, name)));
  playedPicker.onchange = () => show(languages[playedPicker.selectedIndex]!, { tab: shown.query().tab });
  spokenPicker.onchange = () => {
    remember('interface', spokenPicker.value);
    views.clear();
    show(languages[playedPicker.selectedIndex]!, shown.query());
  };
  show(chooseLanguage(languages, wishes), query);
}

ignoreStrayTaps();
void start();
