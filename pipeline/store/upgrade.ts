/** The one place that knows what earlier releases stored. */
import type { Manifest } from '../model/pack.ts';

/** The first release had only prompts of three letters, and did not say so. */
export function upgradeManifest(manifest: Manifest): Manifest {
  const { settings, rules } = manifest;
  return { ...manifest, settings: { promptLength: '3', ...settings }, rules: { promptLengths: [3], ...rules } };
}
