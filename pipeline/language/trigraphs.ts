/** Every run of three letters, repeats included: `banana` gives `ban`, `ana`, `nan`, `ana`. */
export function trigraphsOf(word: string): string[] {
  const trigraphs: string[] = [];
  let first = '';
  let second = '';
  for (const letter of word) {
    const third = letter === '-' || letter === "'" ? '' : letter;
    if (first && second && third) trigraphs.push(first + second + third);
    first = second;
    second = third;
  }
  return trigraphs;
}

export function isTrigraph(text: string): boolean {
  return /^[\p{L}\p{M}]{3}$/u.test(text);
}
