import { accentFolder } from '../language/lookup.ts';
import { trigraphsOf } from '../language/trigraphs.ts';
import type { Unigram } from '../store/corpus-database.ts';
import { type Build, yieldToEvents } from './context.ts';

const WORDS_BETWEEN_YIELDS = 50_000;

/** Visits each kept word of answer length, commonest first, with its trigraphs. */
export async function forEachAnswer(
  build: Build,
  stage: 'prune' | 'level',
  visit: (answer: Unigram, trigraphs: string[]) => void,
): Promise<void> {
  const { settings, workspace, reporter } = build;
  const fold = accentFolder(settings.language, settings.foldAccents);
  const { corpus } = await workspace.draft();
  let visited = 0;
  for (const answer of corpus.words(settings.minLength)) {
    visit(answer, trigraphsOf(fold(answer.word)));
    if (++visited % WORDS_BETWEEN_YIELDS > 0) continue;
    reporter.progress(stage, visited, undefined, 'words');
    await yieldToEvents(build);
  }
}
