import { offensiveTest } from '../../language/offensive.ts';
import { offensiveEntries } from '../../model/offensive-entries.ts';
import type { CorpusDatabase } from '../../store/database/corpus-database.ts';

/**
 * Whether a prompt is an offensive word itself. Hiding one word too many costs nothing, while a prompt such as `ero`
 * has hundreds of good answers. So only an entry, a root or a glossary bans a prompt, and no form that a rule made.
 */
export function offensivePromptTest(corpus: CorpusDatabase): (prompt: string) => boolean {
  const { language, glossary } = corpus;
  const isOffensive = offensiveTest(language, new Set(corpus.offensiveWords()));
  const isEntry = offensiveTest(language, new Set(offensiveEntries(language)));
  const isTagged = (word: string): boolean => glossary.rulings(word).some(({ verdict }) => verdict === 'offensive');
  return (prompt) => isOffensive(prompt) && (isEntry(prompt) || isTagged(prompt));
}
