import { gameMessages, spokenFor, translator } from '../../games/messages.ts';
import { de } from './labels/de.ts';
import { en } from './labels/en.ts';
import { es } from './labels/es.ts';
import { fr } from './labels/fr.ts';
import { it } from './labels/it.ts';
import { pt } from './labels/pt.ts';
import { ru } from './labels/ru.ts';

export const LABELS = { de, en, es, fr, it, pt, ru };

/** The language of the interface, which need not be the one that is played. */
export let spoken = 'en';
/** The page's own words. */
export let label = translator(LABELS, spoken);
/** The words that the page shares with the terminal. */
export let say = gameMessages(spoken);

export function speak(lang: string): void {
  spoken = spokenFor(LABELS, lang);
  label = translator(LABELS, spoken);
  say = gameMessages(spoken);
  document.documentElement.lang = spoken;
}
