import { LANGUAGES_SCRIPT, type SiteLanguage } from '../site-data.ts';
import { el } from './dom.ts';
import { readScript } from './files.ts';
import { interfaceLanguage, pageLabels } from './labels.ts';
import { type Address, languageView, type View } from './language-view.ts';
import { recall, remember } from './memory.ts';
import { download } from './widgets.ts';

const app = document.getElementById('app')!;
const picker = document.querySelector('select')!;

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

async function start(): Promise<void> {
  const address: Address = Object.fromEntries(new URLSearchParams(location.search));
  const wishes = [address.lang, recall('language'), ...navigator.languages];
  const label = pageLabels(wishes.find(Boolean)?.toLowerCase() ?? 'en');
  const languages = await download(app, label, () => readScript<SiteLanguage[]>(LANGUAGES_SCRIPT));
  const views = new Map<string, View>();
  let shown: View;

  function writeAddress(): void {
    history.replaceState(null, '', `?${new URLSearchParams(shown.address())}`);
  }

  function show(language: SiteLanguage, wanted: Partial<Address>): void {
    const { code } = language;
    shown = views.get(code) ?? languageView(language, writeAddress);
    views.set(code, shown);
    picker.value = code;
    picker.ariaLabel = pageLabels(code)('language');
    document.documentElement.lang = interfaceLanguage(code);
    app.replaceChildren(...shown.open(wanted));
  }

  picker.append(...languages.map(({ code, name }) => el('option', { value: code, lang: code }, name)));
  picker.onchange = () => {
    remember('language', picker.value);
    show(languages[picker.selectedIndex]!, { tab: shown.address().tab });
  };
  show(chooseLanguage(languages, wishes), address);
}

void start();
