import { expect, test } from 'vitest';
import { spanish } from '../../pipeline/language/records/spanish.ts';
import { Deriver } from '../../pipeline/stages/dictionary/listing/derived.ts';

/** A verb is told by having a gerund and many forms. */
const verb = (forms) => `${forms}${' x'.repeat(12)}`;

test.each([
  [verb('mantener manteniendo'), 'mantenlo manténmelo', 'manténlo mantenmelo'],
  [verb('proponer proponiendo'), 'proponlo propónselo', 'propónlo'],
  [verb('deshacer deshaciendo'), 'deshazlo desházmelo', 'desházlo'],
  [verb('prestar prestando presta prestaste prestada'), 'préstamelo', 'prestásteme prestádame'],
  [verb('olvidar olvidando olvide'), 'olvídelo', 'olvidelo'],
  [verb('decir diciendo digamos'), 'digámoselo digámoslo digámonos', 'digámosselo digámosnos digámosse'],
  ['dar', 'darle dárselo', 'dárle'],
  ['joven jóvenes', 'jovencísimo', 'jovenísimo'],
])('the rules take %s', (forms, right, wrong) => {
  const derived = new Deriver(spanish).derive(forms.split(' '));
  const made = derived.flatMap(({ stems, endings }) => stems.flatMap((stem) => endings.map((ending) => stem + ending)));
  const found = `${right} ${wrong}`.split(' ').filter((word) => made.includes(word));
  expect(found.join(' ')).toBe(right);
});
