/** What the page remembers between visits. Where the browser refuses to store it, it lasts for this visit. */
const unsaved = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`trigraphs.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | number): void {
  try {
    localStorage.setItem(`trigraphs.${key}`, String(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, String(value));
  }
}

/** The rest of each key that begins with `prefix`. */
export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(/^trigraphs\./, ''));
  } catch {
    // The unsaved ones are all that there are.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Another tab may play on, even while this page is put aside for the Back button. */
export function whenMemoryChanges(listener: () => void): void {
  addEventListener('storage', listener);
  addEventListener('pageshow', listener);
}
