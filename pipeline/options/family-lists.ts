import { usageError } from '../errors.ts';
import { matureEntries, offensiveEntries } from '../model/offensive-entries.ts';
import { pathsIn } from './option-types.ts';
import type { Settings } from './settings.ts';

/** Throws if a family option has no list to go by, since the pack would only claim to be fit for children. */
export function requireFamilyLists({ language, preset, hideMature, refuseOffensive, glossary }: Settings): void {
  // A glossary's labels give --refuse-offensive something to go by, though too little for a family pack.
  const hasLabels = pathsIn(glossary).length > 0 && preset !== 'family';
  const lacks = [
    hideMature && matureEntries(language).length === 0 && 'mature',
    refuseOffensive && !hasLabels && offensiveEntries(language).length === 0 && 'offensive',
  ].filter((kind) => kind !== false);
  if (lacks.length === 0) return;
  const ownFlag = lacks[0] === 'mature' ? '--hide-mature' : '--refuse-offensive';
  const flag = preset === 'family' ? '--preset family' : ownFlag;
  throw usageError(
    `${language.name} has no list of ${lacks.join(' or ')} words, so ${flag} cannot keep them out.`,
    `Bring the words in a --language-file (field ${lacks.join(' and ')}), or leave ${flag} out and give your own to --hide and --deny.`,
  );
}
