import leven from 'leven';

/** The candidate that `typed` most likely meant: one that it begins, or else one within two edits. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const begun = typed.length > 1 && candidates.find((candidate) => candidate.startsWith(typed));
  if (begun) return begun;
  return candidates
    .map((candidate) => ({ candidate, distance: leven(typed, candidate) }))
    .filter(({ distance }) => distance <= Math.min(2, typed.length - 1))
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
