/** The labels of the languages in records/more-languages.ts. The others have theirs beside their record. */
import { ca } from './offensive-labels/ca.ts';
import { cs } from './offensive-labels/cs.ts';
import { da } from './offensive-labels/da.ts';
import { el } from './offensive-labels/el.ts';
import { fi } from './offensive-labels/fi.ts';
import { hi } from './offensive-labels/hi.ts';
import { hu } from './offensive-labels/hu.ts';
import type { OffensiveLabels } from './offensive-labels/labels.ts';
import { nb } from './offensive-labels/nb.ts';
import { nl } from './offensive-labels/nl.ts';
import { pl } from './offensive-labels/pl.ts';
import { ro } from './offensive-labels/ro.ts';
import { sv } from './offensive-labels/sv.ts';
import { tr } from './offensive-labels/tr.ts';
import { uk } from './offensive-labels/uk.ts';

export const OFFENSIVE_LABELS: Record<string, OffensiveLabels> = {
  ca,
  cs,
  da,
  el,
  fi,
  hi,
  hu,
  nb,
  nl,
  pl,
  ro,
  sv,
  tr,
  uk,
  nn: nb,
};
