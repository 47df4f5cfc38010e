import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphChecksum } from '../../pipeline/games/pack-files.ts';
import { GraphBuilder, graphOf } from '../../pipeline/graph/graph-builder.ts';
import { containing, foldingTo, listedWords } from '../../pipeline/graph/patterns.ts';
import { ANY_WORD, WordGraph } from '../../pipeline/graph/word-graph.ts';
import { foldAccents } from '../../pipeline/language/accents.ts';
import { compareCodePoints } from '../../pipeline/language/word.ts';
import { countAccepted } from '../../pipeline/stages/prune/accepted-counts.ts';

const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'abáœeo-𐐨'), minLength, maxLength });
const words = fc.array(text(1, 7), { maxLength: 40 });
const FOLDING = { á: 'a', œ: 'oe' };
const fold = (word) => foldAccents(word, FOLDING);
const sorted = (list) => [...new Set(list)].sort(compareCodePoints);
const holds = (...args) => fc.assert(fc.property(...args), { seed: 11, numRuns: 200 });

test('a graph answers as a plain set does', () => {
  holds(words, text(1, 3), fc.integer({ min: 1, max: 5 }), (list, part, minLength) => {
    const [graph, all] = [graphOf(list), sorted(list)];
    const long = all.filter((word) => [...word].length >= minLength);
    expect(graph.matching(ANY_WORD)).toEqual(all);
    expect([graph.has(part), graph.size(minLength)]).toEqual([all.includes(part), long.length]);
    for (const set of [graph, listedWords(all)]) {
      expect(set.matching(foldingTo(fold(part), FOLDING))).toEqual(all.filter((word) => fold(word) === fold(part)));
      expect(set.matching(containing(part, FOLDING, minLength))).toEqual(
        long.filter((word) => fold(word).includes(part)),
      );
    }
    const prompts = sorted([fold(part), 'ab', 'oe', 'aba']);
    expect([...countAccepted(graph, prompts, fold, minLength)]).toEqual(
      prompts.map((prompt) => long.filter((word) => fold(word).includes(prompt)).length),
    );
  });
});

test('however a set is put together, it has one text', () => {
  holds(words, words, words, (stems, endings, unwanted) => {
    const builder = new GraphBuilder();
    const product = builder.join([builder.paradigm(stems, builder.words(endings))]);
    const both = builder.union(product, builder.load(graphOf(stems)));
    const expected = [...stems, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
    const plain = new GraphBuilder();
    expect(builder.toText(builder.without(both, builder.words(unwanted)))).toBe(
      plain.toText(plain.words(sorted(expected).filter((word) => !unwanted.includes(word)))),
    );
  });
});

test("the manual's example is what the builder writes", () => {
  const builder = new GraphBuilder();
  const nodes = builder.toText(builder.words(['hats', 'cat', 'hat', 'cats']));
  expect(readFileSync('docs/word-graph.md', 'utf8')).toContain(
    `"checksum": ${graphChecksum(nodes)}, "nodes": "${nodes}"`,
  );
});

test('compounds join marked parts, up to a number, unless they are barred', () => {
  const graph = graphOf('apfel apfel+ baum baum+ baum= saft= baumbaum! arbeits+'.split(' '));
  const candidates = 'apfelbaum apfelbaumsaft baumapfel baumbaum saft arbeits apfelapfelbaumsaft'.split(' ');
  expect(candidates.filter((word) => graph.has(word, 3))).toEqual(['apfelbaum', 'apfelbaumsaft']);
  expect(graph.matching(ANY_WORD)).toEqual(['apfel', 'baum']);
});

test('a look-up and a search agree on compounds', () => {
  const letters = (maxLength) => fc.string({ unit: fc.constantFrom(...'a𐐨'), minLength: 1, maxLength });
  const entry = fc.tuple(letters(3), fc.constantFrom('', '+', '=', '!')).map((parts) => parts.join(''));
  holds(fc.array(entry, { minLength: 10, maxLength: 25 }), letters(6), fc.nat(3), (list, word, joins) => {
    const [graph, maxParts] = [graphOf(list), joins + 1];
    expect(graph.has(word, maxParts)).toBe(graph.matching(foldingTo(word, {}), { maxParts }).length > 0);
  });
});

test('any text is refused, or read as a finite set', () => {
  holds(fc.string({ unit: fc.constantFrom(...'ab01.,#'), maxLength: 14 }), (nodes) => {
    let graph: WordGraph;
    try {
      graph = new WordGraph(nodes);
    } catch (error) {
      return /no node|no end|after its end/.test(error.message);
    }
    return graph.matching(ANY_WORD).length === graph.size(0);
  });
});
