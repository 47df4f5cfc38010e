/** The words that a dictionary spells out as sequences of flags. Dutch counts this way: `drieën` + `twintig`. */
import { END, type GraphBuilder, NOTHING, type Node } from '../../../graph/graph-builder.ts';
import type { Inflector } from './affixes.ts';

export function wordsOfCompoundRules(builder: GraphBuilder, inflector: Inflector): Node {
  const { compoundRules } = inflector.rules;
  if (compoundRules.length === 0) return NOTHING;
  const parts = new Map(compoundRules.flat().map((flag) => [flag, { inner: [] as string[], last: [] as string[] }]));
  for (const entry of inflector.entries()) {
    for (const flag of inflector.isForbidden(entry) ? [] : entry.flags) {
      parts.get(flag)?.inner.push(entry.headword);
      parts.get(flag)?.last.push(entry.headword, ...inflector.suffixedForms(entry));
    }
  }
  const prepend = (endings: Node, flag: string): Node =>
    builder.join(parts.get(flag)![endings === END ? 'last' : 'inner'].map((stem) => ({ stem, endings })));
  return compoundRules.reduce((words, flags) => builder.union(words, flags.reduceRight(prepend, END)), NOTHING);
}
