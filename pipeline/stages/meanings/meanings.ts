/** Fills the table `meanings`. It follows pruning, since a hidden word may be neither a lemma nor part of a gloss. */
import { fingerprint } from '../../io/files.ts';
import {
  type Glossary,
  isCurrent,
  type Lesson,
  nounBehindVerb,
  plainText,
  type WordReading,
} from '../../model/glossary.ts';
import type { Meaning } from '../../model/pack.ts';
import type { Step } from '../../store/database/steps.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { type Decency, openDecency } from './choosing/decency.ts';
import { type Lookup, openLookup } from './choosing/lookup.ts';
import { UsualSense } from './choosing/usual-sense.ts';

const WORDS_BETWEEN_YIELDS = 5000;

type Explained = [word: string, meaning: Meaning, source: string];

export async function defineWords(
  build: Build,
  pruned: Step<'prune'>,
  glossary: Glossary,
  lesson: Lesson | undefined,
): Promise<void> {
  const { workspace, reporter } = build;
  const sources = [...(lesson?.source ? [lesson.source] : []), ...glossary.volumes.map(({ source }) => source)];
  const saved = workspace.steps.meanings;
  const taught = sources.length > 0 ? [...(lesson?.words ?? [])] : [];
  const key = fingerprint(pruned.fingerprint, glossary.fingerprint, sources, taught);
  if (saved?.fingerprint === key || (sources.length === 0 && !saved?.details.sources.length)) return;

  const { corpus } = await workspace.draft();
  const rows: Explained[] = [];
  if (sources.length > 0) {
    const [lookup, decency] = [await openLookup(build, glossary.volumes), await openDecency(build, glossary.volumes)];
    const words = new Set([...taught.map(([word]) => word), ...Array.from(corpus.words(), ({ word }) => word)]);
    const usual = new UsualSense(build.settings.lang, (word) => corpus.word(word), words.size);
    let done = 0;
    for (const word of words) {
      const row = explainAsTaught(word, lesson, lookup, decency) ?? explain(word, lookup, decency, usual);
      if (row) rows.push(asPlainText(row));
      if (++done % WORDS_BETWEEN_YIELDS > 0) continue;
      reporter.progress('level', done, words.size, 'words');
      await yieldToEvents(build);
    }
  }
  corpus.glossary.replaceMeanings(rows);
  await workspace.saveStep('meanings', { fingerprint: key, details: { sources } });
}

/** A glossary is a stranger's text, and every part of a meaning is printed. */
function asPlainText([word, { lemma, pos, gloss }, source]: Explained): Explained {
  return [word, { lemma: plainText(lemma), pos: pos && plainText(pos), gloss: plainText(gloss) }, source];
}

function explainAsTaught(
  word: string,
  lesson: Lesson | undefined,
  lookup: Lookup,
  decency: Decency,
): Explained | undefined {
  const meaning = lesson?.words.get(word);
  if (!meaning || !lesson?.source || !decency.allowsLemma(meaning.lemma, word)) return undefined;
  return [word, { ...meaning, pos: meaning.pos ?? lookup.onlyPosOf(meaning.lemma) }, lesson.source.name];
}

function explain(word: string, lookup: Lookup, decency: Decency, usual: UsualSense): Explained | undefined {
  // The other senses of an offensive word would mislead: `merde` does not mostly mean "break a leg".
  const isFit = ({ usage, lemma }: WordReading): boolean => usage !== 'offensive' && decency.allowsLemma(lemma, word);
  for (const readings of lookup.readingsByVolume(word)) {
    const reading = isFit(readings[0]!) || decency.isHidden(word) ? readings[0] : nounBehindVerb(readings, word);
    if (!reading || !isFit(reading)) return undefined;
    const { lemma, pos, usage, senses, volume } = reading;
    const shown = senses.map((sense) => ({ ...sense, gloss: decency.glossOf(sense, volume) }));
    const gloss = isCurrent(usage) && usual.glossOf(word, { ...reading, senses: shown });
    if (gloss) return [word, { lemma, pos: pos ?? lookup.onlyPosOf(lemma), gloss }, volume.source.name];
  }
  return undefined;
}
