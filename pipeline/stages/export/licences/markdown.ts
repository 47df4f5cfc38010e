/** Text on one line, with nothing left that Markdown or a table would take for markup. */
export function escaped(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_<[\]&~|#$]/g, '\\$&');
}

export function link(url: string): string {
  return `<${url.replace(/[\s<>]/g, encodeURIComponent)}>`;
}

/** The fence is longer than any run of backticks in the text. */
export function verbatim(text: string): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}text\n${text.replace(/\r\n?/g, '\n').trim()}\n${fence}`;
}
