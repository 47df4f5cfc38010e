/**
 * Model-labelled corrections to the public lists of offensive words (naughty-words and cuss), which miss
 * much and also list `martillo` (hammer) and `cerveja` (beer). docs/filters.md says what counts as offensive.
 */
import { ca } from './offensive-labels/ca.ts';
import { cs } from './offensive-labels/cs.ts';
import { da } from './offensive-labels/da.ts';
import { de } from './offensive-labels/de.ts';
import { el } from './offensive-labels/el.ts';
import { en } from './offensive-labels/en.ts';
import { es } from './offensive-labels/es.ts';
import { fi } from './offensive-labels/fi.ts';
import { fr } from './offensive-labels/fr.ts';
import { hi } from './offensive-labels/hi.ts';
import { hu } from './offensive-labels/hu.ts';
import { it } from './offensive-labels/it.ts';
import type { OffensiveLabels } from './offensive-labels/labels.ts';
import { nb } from './offensive-labels/nb.ts';
import { nl } from './offensive-labels/nl.ts';
import { pl } from './offensive-labels/pl.ts';
import { pt } from './offensive-labels/pt.ts';
import { ro } from './offensive-labels/ro.ts';
import { ru } from './offensive-labels/ru.ts';
import { sv } from './offensive-labels/sv.ts';
import { tr } from './offensive-labels/tr.ts';
import { uk } from './offensive-labels/uk.ts';

export type { OffensiveLabels };

export const OFFENSIVE_LABELS: Record<string, OffensiveLabels> = {
  ca,
  cs,
  da,
  de,
  el,
  en,
  es,
  fi,
  fr,
  hi,
  hu,
  it,
  nb,
  nl,
  pl,
  pt,
  ro,
  ru,
  sv,
  tr,
  uk,
  nn: nb,
};
