/** Saved work carries the version of the code that made it. Raise one when a change alters that work's results. */
export const VERSIONS = {
  /** The counts of text and lists. Shards and starters do not pass those readers. */
  readers: 2,
  /** The counts of a blend. */
  blending: 1,
  /** All that prune saves: accepted words, names, offensive words and verdicts. */
  pruning: 4,
  /** What is kept of a glossary, and the meanings that are chosen from it. */
  glossary: 1,
} as const;
