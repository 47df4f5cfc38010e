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

/** Another tab may play on, even while this page is put aside for the Back button. */
export function whenMemoryChanges(listener: () => void): void {
  addEventListener('storage', listener);
  addEventListener('pageshow', listener);
}
