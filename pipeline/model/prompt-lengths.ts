/** `2-4` is 2, 3 and 4. Anything out of that range is none. */
export function parsePromptLengths(lengths: unknown): number[] {
  const [, first, last = first] = /^([2-4])(?:[-–]([2-4]))?$/.exec(String(lengths)) ?? [];
  return [2, 3, 4].filter((length) => length >= Number(first) && length <= Number(last));
}
