/** What Trígrafos says, in each language that it speaks. `{name}` marks a value. */
import { de } from './messages/de.ts';
import { en } from './messages/en.ts';
import { es } from './messages/es.ts';
import { fr } from './messages/fr.ts';
import { it } from './messages/it.ts';
import { pt } from './messages/pt.ts';
import { ru } from './messages/ru.ts';

export type MessageKey = keyof typeof en;

const MESSAGES = { en, es, fr, it, pt, de, ru };

export type Translator<Key extends string> = (key: Key, values?: Record<string, string | number>) => string;

/** The part of a table that serves `lang`: `pt` for `pt-BR`, and `en` where the table lacks the language. */
export function spokenFor(table: object, lang: string): string {
  const base = lang.replace(/-.*/, '');
  return Object.hasOwn(table, base) ? base : 'en';
}

export function translator<Key extends string>(
  table: Record<string, Record<Key, string>>,
  lang: string,
): Translator<Key> {
  const messages = table[spokenFor(table, lang)]!;
  return (key, values = {}) => messages[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function gameMessages(lang: string): Translator<MessageKey> {
  return translator(MESSAGES, lang);
}
