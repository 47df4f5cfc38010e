/** Fills `word_counts` from finished builds, in place of counting. */
import { existsSync } from 'node:fs';
import { plural } from '../../format.ts';
import { fingerprint } from '../../io/files.ts';
import { compareCodePoints } from '../../language/word.ts';
import type { Credit } from '../../model/corpus.ts';
import type { CountedWord } from '../../store/database/blend-tables.ts';
import type { BlendedSource, Step, WordTotals } from '../../store/database/steps.ts';
import { VERSIONS } from '../../versions.ts';
import { showsCase } from '../case.ts';
import { type Build, yieldToEvents } from '../context.ts';
import { blendedFolders, type Part, withParts } from './blend-parts.ts';
import { setCountsAside } from './finished-counts.ts';

const WORDS_BETWEEN_YIELDS = 50_000;
const BLEND: Credit = { name: 'blend', credit: 'A blend of finished builds', license: 'Those of its sources', url: '' };

/** Nothing is blended under `--until download`. */
export async function blend(build: Build): Promise<Step<'count'> | undefined> {
  const { settings, workspace, reporter } = build;
  const folders = blendedFolders(settings);
  const request = fingerprint(folders.map(({ dir, weight }) => `${dir}=${weight}`).sort());
  const saved = settings.recount ? undefined : workspace.steps.count;
  if (settings.until === 'download') return undefined;
  if (saved?.details.request === request && folders.some(({ dir }) => !existsSync(dir))) {
    reporter.warn('A --blend folder is gone. Going on with the counts that were blended earlier.');
    return saved;
  }

  const done = reporter.begin('count');
  const step = await withParts(build, folders, async (parts) => {
    const recipe = parts.map(({ counted, source, weight }) => [counted.fingerprint, source.totals, weight]);
    const key = fingerprint(VERSIONS.blending, settings.lang, recipe);
    const totals: WordTotals = saved?.fingerprint === key ? saved.details : await fillWordCounts(build, parts);
    return workspace.saveStep('count', {
      fingerprint: key,
      details: {
        ...totals,
        source: BLEND,
        blended: creditsOf(parts),
        request,
        read: settings.read,
        countsEstimated: parts.some(({ counted }) => counted.details.countsEstimated),
        files: [],
        drops: [],
      },
    });
  });
  done(`${plural(step.details.words, 'word')}, blended from ${plural(folders.length, 'build')}`);
  return step;
}

const weightOf = (parts: readonly Part[]): number => parts.reduce((sum, { weight }) => sum + weight, 0);

/** A blend of blends credits the corpora that were counted. */
function creditsOf(parts: readonly Part[]): BlendedSource[] {
  return parts.flatMap(({ weight, counted: { details } }) => {
    const files = details.files.map(({ name, bytes, sha256 }) => ({ name, bytes, sha256 }));
    return (details.blended ?? [{ ...details.source, files, share: 1 }]).map((source) => ({
      ...source,
      share: (source.share * weight) / weightOf(parts),
    }));
  });
}

async function fillWordCounts(build: Build, parts: readonly Part[]): Promise<WordTotals> {
  setCountsAside(build);
  const draft = await build.workspace.draft();
  draft.count.clear();
  const totals: WordTotals = { words: 0, occurrences: 0, lowercaseOccurrences: 0 };
  let visited = 0;
  for (const [word, rows] of sideBySide(parts)) {
    const [count, lowercaseCount, seenWithCase] = mix(parts, rows);
    if (count > 0) {
      draft.blend.add(word, count, lowercaseCount, seenWithCase);
      totals.words++;
      totals.occurrences += count;
      totals.lowercaseOccurrences += lowercaseCount;
    }
    if (++visited % WORDS_BETWEEN_YIELDS > 0) continue;
    build.reporter.progress('count', visited, undefined, 'words');
    await yieldToEvents(build);
  }
  return totals;
}

/** Every word in code point order, with its row in each build that has it. One row of each is held at a time. */
function* sideBySide(parts: readonly Part[]): Generator<[string, (CountedWord | undefined)[]]> {
  const cursors = parts.map(({ source, counted }) =>
    source.words(!counted.details.blended && showsCase(source.totals)),
  );
  try {
    const heads = cursors.map((cursor): CountedWord | undefined => cursor.next().value);
    for (;;) {
      let word: string | undefined;
      for (const head of heads) if (head && (!word || compareCodePoints(head[0], word) < 0)) word = head[0];
      if (word === undefined) return;
      const rows = heads.map((head) => (head?.[0] === word ? head : undefined));
      for (const [i, row] of rows.entries()) if (row) heads[i] = cursors[i]!.next().value;
      yield [word, rows];
    }
  } finally {
    for (const cursor of cursors) cursor.return?.();
  }
}

/**
 * The weighted mean of a word's occurrences per billion. The share of it that is in lower case comes only from
 * builds that show case: subtitle lists have `london`, and would outvote the books' `London`.
 */
function mix(
  parts: readonly Part[],
  rows: readonly (CountedWord | undefined)[],
): [count: number, lowercaseCount: number, seenWithCase: number] {
  let [all, withCase, inLowercase, seenWithCase] = [0, 0, 0, 0];
  for (const [i, row] of rows.entries()) {
    if (!row) continue;
    const [, count, lowercaseCount, seen] = row;
    const { weight, source } = parts[i]!;
    const weighted = (occurrences: number): number => weight * ((occurrences * 1e9) / source.totals.occurrences);
    all += weighted(count);
    if (seen === 0) continue;
    withCase += weighted(count);
    inLowercase += weighted(lowercaseCount);
    seenWithCase += seen;
  }
  const count = Math.round(all / weightOf(parts));
  return [count, withCase > 0 ? Math.round((count * inLowercase) / withCase) : count, seenWithCase];
}
