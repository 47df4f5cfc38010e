/** What a glossary knows beats what the other rules guessed from a word's spelling and capitals. */
import { offensiveTest } from '../../../language/offensive.ts';
import { isWord, normalize } from '../../../language/word.ts';
import { type Glossary, isCurrent, nounBehindVerb, type Reading } from '../../../model/glossary.ts';
import type { GlossaryRuling } from '../../../store/database/glossary-tables.ts';
import type { CountDetails } from '../../../store/database/steps.ts';
import { type Build, yieldToEvents } from '../../context.ts';
import type { Hiding } from '../filters/hiding.ts';
import { verdictRule } from './verdicts.ts';

const WORDS_BETWEEN_YIELDS = 10_000;

/** What is not to be shown, by the lists of the language and of the user. */
export interface Unshown {
  offensive: string[];
  hidings: Hiding[];
}

export interface Facts extends Unshown {
  counts: CountDetails;
  examinedFrom: number;
  hasDictionary: boolean;
  allowed: readonly string[];
}

/** The verdicts are saved for later builds, which may have another glossary. So its rulings are taken back first. */
export async function undoRulings({ workspace }: Build): Promise<void> {
  (await workspace.draft()).corpus.glossary.undoRulings();
}

/** Changes the table `verdicts`, and returns what is not to be shown, with what the glossary adds. */
export async function applyRulings(build: Build, glossary: Glossary, facts: Facts): Promise<Unshown> {
  if (glossary.volumes.length === 0) return facts;
  const { settings, workspace } = build;
  const { corpus, prune } = await workspace.draft();
  const tables = corpus.glossary;
  const lookup = await glossary.openLookup();
  const isListed = offensiveTest(settings.language, new Set(facts.offensive));
  const rule = verdictRule(settings, facts.counts, facts.hasDictionary, (word) => prune.countOf(word));
  const rulings: (GlossaryRuling & { word: string })[] = [];
  const offensive = new Map<string, string>();
  const givesOffence = ({ usage, lemma }: Reading): boolean =>
    usage === 'offensive' || (isCurrent(usage) && isListed(normalize(lemma, settings.language)));
  const isOffensive = (word: string, readings: Reading[]): boolean =>
    givesOffence(readings[0]!) && givesOffence(nounBehindVerb(readings, word) ?? readings[0]!);

  const hiddenForms = facts.hidings.map(() => new Set<string>());
  let seen = 0;
  for (const examined of tables.examined(facts.examinedFrom)) {
    if (++seen % WORDS_BETWEEN_YIELDS === 0) await yieldToEvents(build);
    const { word, verdict: was } = examined;
    const found = lookup.find(word);
    if (!found) continue;
    const [verdict, source] = [rule(examined, found.readings), found.volume.source.name];
    if (verdict !== was) rulings.push({ word, source, was, verdict });
    if (isOffensive(word, found.readings)) offensive.set(word, source);
    const lemma = normalize(found.readings[0]!.lemma, settings.language);
    facts.hidings.forEach(({ reason, hides }, i) => {
      if (hides(lemma) && (reason === 'by-request' || !facts.allowed.includes(word))) hiddenForms[i]!.add(word);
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
    offensive: [...facts.offensive, ...news.map(([word]) => word)],
    hidings: facts.hidings.map((hiding, i) => withForms(hiding, hiddenForms[i]!)),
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
