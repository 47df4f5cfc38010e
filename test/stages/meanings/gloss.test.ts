import { expect, test } from 'vitest';
import { shortGloss } from '../../../pipeline/stages/meanings/wiktionary/gloss.ts';
import { usageOf } from '../../../pipeline/stages/meanings/wiktionary/labels.ts';

test.each([
  ['Ciudad que es capital₆, rica en CO₂.', 'Ciudad que es capital, rica en CO₂'],
  ['A small boat.', 'A small boat'],
  ['bat (animal)', 'bat (animal)'],
  ['swarm of bees, wasps etc.', 'swarm of bees, wasps etc.'],
  ['regiment [from c. 1400]', 'regiment'],
  ['to go [+ a (place) = to]', 'to go'],
  ['(uncountable) sign (all meanings)', 'sign'],
  ['(used for emphasis)', '(used for emphasis)'],
  ['A tool for digging. It has a long handle.', 'A tool for digging'],
  ['kettle (a pot (often of metal) with a lid and a spout, in which water is boiled)', 'kettle'],
  [
    'big, large, great, huge, enormous, vast, immense, gigantic, colossal',
    'big, large, great, huge, enormous, vast, immense, gigantic',
  ],
  ['a\u001b[2J\nb\u202e', 'a [2J b'],
])('%j is shown as %j', (definition, gloss) => expect(shortGloss(definition)).toBe(gloss));

test('a long sentence is cut between words', () => {
  expect(shortGloss(`In old tales, ${'a very large bird '.repeat(9)}`)).toMatch(
    /^In old tales, .{70,85} (a|very|large|bird)…$/,
  );
});

test.each([
  [['transitive', 'Mexico'], 'everyday'],
  [['ethnic-slur'], 'offensive'],
  [['vulgar-slang'], 'offensive'],
  [['sometimes-offensive'], 'slang'],
  [['offensive', 'sometimes'], 'slang'],
  [['mildly', 'vulgar'], 'slang'],
  [['reflexive', 'sometimes', 'vulgar'], 'offensive'],
  [['offensive', 'slur', 'sometimes'], 'offensive'],
  [['obsolete-outside-Switzerland'], 'rare'],
  [['archaeology'], 'everyday'],
  [['vulgar', 'archaic'], 'obsolete'],
])('the tags %j make a sense %s', (tags, usage) => expect(usageOf(tags)).toBe(usage));
