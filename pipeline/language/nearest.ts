function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const letter of a) {
    const above = row;
    row = [above[0]! + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(above[j + 1]! + 1, row[j]! + 1, above[j]! + (letter === b[j] ? 0 : 1)));
    }
  }
  return row[b.length]!;
}

/** The candidate that `typed` most likely meant: one that it begins, or else one within two edits. */
export function nearest(typed: string, candidates: readonly string[]): string | undefined {
  const begun = typed.length > 1 && candidates.find((candidate) => candidate.startsWith(typed));
  if (begun) return begun;
  return candidates
    .map((candidate) => ({ candidate, distance: editDistance(typed, candidate) }))
    .filter(({ distance }) => distance <= Math.min(2, typed.length - 1))
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
