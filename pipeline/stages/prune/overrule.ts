/** The second step of pruning: a glossary may overrule a verdict, and `--allow` and `--deny` overrule both. */
import { chooseHidings } from './filters/hiding.ts';
import { applyRulings, type Unshown } from './glossary/rulings.ts';
import type { Pruning } from './pruning.ts';

/** A glossary changes `verdicts`. The user's words go into `overrides`, which the next step applies. */
export async function overrule(pruning: Pruning): Promise<Unshown> {
  const { settings, draft, dictionary, lists } = pruning;
  const listed = { offensive: await dictionary.offensiveWords(), hidings: await chooseHidings(pruning) };
  const unshown = await applyRulings(pruning, listed);
  draft.prune.clear('overrides');
  draft.prune.addOffensive(unshown.offensive);
  draft.prune.addOverrides(lists.allowed, true, settings.lowercaseOnly);
  draft.prune.addOverrides(lists.denied, false, settings.lowercaseOnly);
  return unshown;
}
