import { accentFolder } from '../language/lookup.ts';
import { forEachTrigraph } from '../language/trigraphs.ts';
import { parsePromptLengths } from '../model/prompt-lengths.ts';
import type { Unigram } from '../store/database/corpus-database.ts';
import { type Build, yieldToEvents } from './context.ts';

const WORDS_BETWEEN_YIELDS = 50_000;

/** Visits each kept word of answer length, commonest first, with its trigraphs and the position of each. */
export async function forEachKeptWord(
  build: Build,
  stage: 'prune' | 'level',
  visit: (answer: Unigram, trigraphs: string[], positions: number[]) => void,
): Promise<void> {
  const { settings, workspace, reporter } = build;
  const fold = accentFolder(settings.language, settings.foldAccents);
  const { corpus } = await workspace.draft();
  const lengths = parsePromptLengths(settings.promptLength);
  let visited = 0;
  for (const answer of corpus.words(settings.minLength)) {
    const [trigraphs, positions]: [string[], number[]] = [[], []];
    forEachTrigraph(fold(answer.word), lengths, (trigraph, position) => {
      trigraphs.push(trigraph);
      positions.push(position);
    });
    visit(answer, trigraphs, positions);
    if (++visited % WORDS_BETWEEN_YIELDS > 0) continue;
    reporter.progress(stage, visited, undefined, 'words');
    await yieldToEvents(build);
  }
}
