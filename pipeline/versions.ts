/**
 * Saved work carries the version of the code that made it. Raise one when a change alters that work's results.
 * Pruning and choosing meanings need none, since they are quick to redo and take a digest of their own code.
 */
export const VERSIONS = {
  /** The counts of text and lists. Shards and starters do not pass those readers. */
  readers: 4,
  /** The counts of a blend. */
  blending: 1,
  /** What is kept of a dump. An older extract serves on where its dump is gone. */
  glossary: 2,
} as const;
