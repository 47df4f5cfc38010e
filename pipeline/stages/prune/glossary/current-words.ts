/** A glossary's current words and their forms, which a game accepts. */
import { GraphBuilder, NOTHING } from '../../../graph/graph-builder.ts';
import { isWord } from '../../../language/word.ts';
import type { Glossary } from '../../../model/glossary.ts';
import { shapeRules } from '../../../model/rules.ts';
import { type Build, yieldToEvents } from '../../context.ts';

/** A language may have millions of forms, which would not fit in memory as strings. */
const WORDS_PER_BATCH = 50_000;

/** The text of their graph. They stay apart from the dictionaries' words, whose cache they must not enter. */
export async function currentWords(build: Build, { volumes }: Glossary): Promise<string> {
  const { settings } = build;
  const [builder, faultOf] = [new GraphBuilder(), shapeRules(settings.language, settings)];
  const batch: string[] = [];
  let all = NOTHING;
  for (const [index, volume] of volumes.entries()) {
    const earlier = volumes.slice(0, index);
    for (const word of volume.currentWords()) {
      if (!isWord(word) || faultOf(word) || earlier.some((other) => other.entries(word).length > 0)) continue;
      if (batch.push(word) < WORDS_PER_BATCH) continue;
      all = builder.union(all, builder.words(batch.splice(0)));
      await yieldToEvents(build);
    }
  }
  return builder.toText(builder.union(all, builder.words(batch)));
}
