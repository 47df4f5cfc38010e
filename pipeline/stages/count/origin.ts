import { fingerprint } from '../../io/files.ts';
import { languageToJson } from '../../language/stored.ts';
import type { Step } from '../../store/database/steps.ts';
import type { Build } from '../context.ts';

/** Saves the language's record and the corpus's credit with the counts, so that readers and blends have them too. */
export async function recordOrigin(
  { settings, workspace, reporter }: Build,
  counted: Step<'count'>,
): Promise<Step<'count'>> {
  const record = languageToJson(settings.language);
  if (workspace.steps.language?.details.record !== record) {
    await workspace.saveStep('language', { fingerprint: fingerprint(record), details: { record } });
  }

  const { source } = counted.details;
  const { credit = source.credit, license = source.license, inputs } = settings;
  if (credit === source.credit && license === source.license) return counted;
  if (inputs.length === 0) {
    reporter.warn('--credit and --license are for your own --input, and are ignored. --notice adds any text.');
    return counted;
  }
  const details = { ...counted.details, source: { ...source, credit, license } };
  return workspace.saveStep('count', { ...counted, details });
}
