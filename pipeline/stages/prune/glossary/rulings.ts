/** What a glossary knows beats what the other rules guessed from a word's spelling and capitals. */
import { offensiveTest } from '../../../language/offensive.ts';
import { isWord, normalize } from '../../../language/word.ts';
import { isCurrent, nounBehindVerb, type WordReading } from '../../../model/glossary.ts';
import type { GlossaryRuling } from '../../../store/database/glossary-tables.ts';
import { yieldToEvents } from '../../context.ts';
import type { Hiding } from '../filters/hiding.ts';
import type { Pruning } from '../pruning.ts';
import { verdictRule } from './verdicts.ts';

const WORDS_BETWEEN_YIELDS = 10_000;

/** What is not to be shown, by the lists of the language and of the user. */
export interface Unshown {
  offensive: string[];
  hidings: Hiding[];
}

/** Changes the table `verdicts`, and returns what is not to be shown, with what the glossary adds. */
export async function applyRulings(pruning: Pruning, listed: Unshown): Promise<Unshown> {
  const { settings, draft, counts, dictionary, glossary, lists, examinedFrom } = pruning;
  if (glossary.volumes.length === 0) return listed;
  const { corpus, prune } = draft;
  const tables = corpus.glossary;
  const lookup = await glossary.openLookup();
  const isListed = offensiveTest(settings.language, new Set(listed.offensive));
  const rule = verdictRule(settings, counts.details, dictionary.exists, (word) => prune.countOf(word));
  const rulings: (GlossaryRuling & { word: string })[] = [];
  const offensive = new Map<string, string>();
  const givesOffence = ({ usage, lemma }: WordReading): boolean =>
    usage === 'offensive' || (isCurrent(usage) && isListed(normalize(lemma, settings.language)));
  const isOffensive = (word: string, readings: WordReading[]): boolean =>
    givesOffence(readings[0]!) && givesOffence(nounBehindVerb(readings, word) ?? readings[0]!);

  const hiddenForms = listed.hidings.map(() => new Set<string>());
  let seen = 0;
  for (const examined of tables.examined(examinedFrom)) {
    if (++seen % WORDS_BETWEEN_YIELDS === 0) await yieldToEvents(pruning);
    const { word, verdict: was } = examined;
    const found = lookup.find(word);
    if (!found) continue;
    const [verdict, source] = [rule(examined, found.readings), found.volume.source.name];
    if (verdict !== was) rulings.push({ word, source, was, verdict });
    if (isOffensive(word, found.readings)) offensive.set(word, source);
    const lemma = normalize(found.readings[0]!.lemma, settings.language);
    listed.hidings.forEach(({ reason, hides }, i) => {
      if (hides(lemma) && (reason === 'by-request' || !lists.allowed.includes(word))) hiddenForms[i]!.add(word);
    });
  }
  // These are accepted though the corpus lacks them, and a solver could list them.
  for (const word of glossary.volumes.flatMap((volume) => volume.doubtfulWords()).filter(isWord)) {
    const found = lookup.find(word);
    if (found && isOffensive(word, found.readings)) offensive.set(word, found.volume.source.name);
  }

  const news = settings.keepOffensive ? [] : [...offensive].filter(([word]) => !isListed(word));
  tables.applyRulings([
    ...rulings,
    ...news.map(([word, source]) => ({ word, source, was: null, verdict: 'offensive' })),
  ]);
  return {
    offensive: [...listed.offensive, ...news.map(([word]) => word)],
    hidings: listed.hidings.map((hiding, i) => withForms(hiding, hiddenForms[i]!)),
  };
}

/** No affix rule leads from `ir` to `fuimos`, but a glossary does. */
function withForms(hiding: Hiding, forms: ReadonlySet<string>): Hiding {
  return {
    ...hiding,
    forms: new Set([...hiding.forms, ...forms]),
    hides: (word) => forms.has(word) || hiding.hides(word),
  };
}
