import { expect, test } from 'vitest';
import { graphOf } from '../../pipeline/graph/graph-builder.ts';
import { withCapitals } from '../../pipeline/web/page/capitals.ts';

const nouns = graphOf(['stern', 'stern=']);
const accepted = graphOf(['stern', 'stern=', 'stern+', 'gestern', 'see+', 'klar', 'klar=']);

test.each([
  ['a noun', 'Stern'],
  ['a compound that ends in a noun', 'Seestern'],
  ['a compound that only begins with one', 'sternklar'],
  ["a word that happens to end in a noun's letters", 'gestern'],
  ['no word at all', 'zzstern'],
])('%s is shown as %s', (_, shown) => {
  expect(withCapitals(nouns, accepted, 2)(shown.toLowerCase())).toBe(shown);
});
