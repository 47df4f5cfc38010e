export type Seed = string | number;

/** Numbers in [0, 1) from a seed. Daily puzzles rest on this sequence, so it must never change. */
export function seededRandom(seed: Seed): () => number {
  let state = 0x811c9dc5;
  for (const character of String(seed).normalize()) state = Math.imul(state ^ character.codePointAt(0)!, 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}

/** Short enough to tell a friend. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}
