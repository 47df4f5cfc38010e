import { spokenFor, type Translator, translator } from '../../games/messages.ts';
import { de } from './labels/de.ts';
import { en, type Label } from './labels/en.ts';
import { es } from './labels/es.ts';
import { fr } from './labels/fr.ts';
import { it } from './labels/it.ts';
import { pt } from './labels/pt.ts';
import { ru } from './labels/ru.ts';

const LABELS = { de, en, es, fr, it, pt, ru };

export type Labels = Translator<Label>;

export function pageLabels(lang: string): Labels {
  return translator(LABELS, lang);
}

/** The language that the page speaks to a player of `lang`. */
export function interfaceLanguage(lang: string): string {
  return spokenFor(LABELS, lang);
}
