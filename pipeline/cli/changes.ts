/** What changed between two packs. */
import { isDeepStrictEqual } from 'node:util';
import type { LevelPrompt } from '../games/draw.ts';
import { compareCodePoints } from '../language/word.ts';
import type { Manifest, Meaning } from '../model/pack.ts';
import { type BuiltPack, optionsOf } from '../store/built-pack.ts';
import { changedAnswers } from './answer-changes.ts';

interface Change<Value> {
  from: Value;
  to: Value;
}

export type FieldChange = { name: string } & Change<unknown>;
export type MeaningChange = { word: string } & Change<Meaning | null>;

export type PackChanges = Awaited<ReturnType<typeof changesBetween>>;

/** This is what `diff --json` prints. */
export async function changesBetween(before: BuiltPack, after: BuiltPack) {
  const promptsOnlyIn = (pack: BuiltPack, other: BuiltPack): { trigraph: string; level: number }[] =>
    [...pack.prompts.values()].flatMap(({ trigraph, level }) =>
      other.prompts.has(trigraph) ? [] : { trigraph, level },
    );
  const changed = <Value>(valueIn: (prompt: LevelPrompt) => Value): ({ trigraph: string } & Change<Value>)[] =>
    [...before.prompts].flatMap(([trigraph, prompt]) => {
      const [from, to] = [valueIn(prompt), valueIn(after.prompts.get(trigraph) ?? prompt)];
      return isDeepStrictEqual(from, to) ? [] : { trigraph, from, to };
    });
  const [wasShown, isShown] = [shownWords(before), shownWords(after)];
  return {
    settings: changedFields(settingsOf(before.manifest), settingsOf(after.manifest)),
    rules: changedFields(before.manifest.rules, after.manifest.rules),
    /** The lists, glossaries and corpora behind the packs, with their digests. */
    files: changedFields(digestsOf(before.manifest), digestsOf(after.manifest)),
    /** The words that are an example in only one of the packs. */
    shown: {
      added: [...isShown].filter((word) => !wasShown.has(word)),
      removed: [...wasShown].filter((word) => !isShown.has(word)),
    },
    /** Of the words that the new pack shows. */
    meanings: changedMeanings(isShown, await before.meanings(), await after.meanings()),
    added: promptsOnlyIn(after, before),
    removed: promptsOnlyIn(before, after),
    moved: changed(({ level }) => level),
    examples: changed(({ examples }) => examples),
    ...(await changedAnswers(before, after)),
    /** The manifest's fields that differ. It has a stamp of each other file, so the packs are the same if none does. */
    manifest: changedFields(before.manifest, after.manifest).map(({ name }) => name),
  };
}

/** A field that is absent is switched off. */
function changedFields(before: Record<string, unknown>, after: Record<string, unknown>): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .map((name) => ({ name, from: before[name] ?? null, to: after[name] ?? null }))
    .filter(({ from, to }) => (from || to) && !isDeepStrictEqual(from, to));
}

const settingsOf = ({ settings, glossary }: Manifest): Record<string, unknown> =>
  optionsOf(settings, glossary?.sources);

function digestsOf({ lists = [], glossary, sources = [] }: Manifest): Record<string, string> {
  const files = [
    ...lists,
    ...(glossary?.sources ?? []).map((source) => ({ ...source, option: 'glossary' })),
    ...sources.flatMap((source) => source.files.map((file) => ({ ...file, option: source.name }))),
  ];
  return Object.fromEntries(files.map(({ option, name, sha256 }) => [`${option} ${name}`, sha256]));
}

function shownWords({ prompts }: BuiltPack): Set<string> {
  return new Set([...prompts.values()].flatMap(({ examples }) => examples).sort(compareCodePoints));
}

function changedMeanings(
  words: ReadonlySet<string>,
  before: ReadonlyMap<string, Meaning>,
  after: ReadonlyMap<string, Meaning>,
): MeaningChange[] {
  return [...words]
    .map((word) => ({ word, from: before.get(word) ?? null, to: after.get(word) ?? null }))
    .filter(({ from, to }) => !isDeepStrictEqual(from, to));
}
