interface Fault {
  /** Matches the path that is about to be replaced or deleted. */
  at: RegExp;
  skip?: number;
  /** In place of being killed, the build is refused this many times, as Windows refuses for an open file. */
  refusals?: number;
  /** In place of that, this file appears. */
  create?: string;
  /** In place of that, it is noted in this file, and so is every flush. */
  trace?: string;
}

/** Options that start a command with fault.mjs, which kills it at the chosen moment. */
export function withFault(fault: Fault) {
  const env = {
    NODE_OPTIONS: `--import ${new URL('fault.mjs', import.meta.url)}`,
    TRIGRAPHS_FAULT: JSON.stringify({ ...fault, at: fault.at.source }),
  };
  return { env };
}
