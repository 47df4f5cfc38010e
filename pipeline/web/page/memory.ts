/** What the page remembers between visits. Private windows may refuse, and then it forgets. */

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`trigraphs.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | number): void {
  try {
    localStorage.setItem(`trigraphs.${key}`, String(value));
  } catch {}
}
