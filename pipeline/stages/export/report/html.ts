/** Markup that is safe as it stands. Only `html` and `trusted` make it. */
export class Html {
  constructor(readonly text: string) {}
}

type Piece = Html | string | number | readonly Piece[];

function render(piece: Piece): string {
  if (piece instanceof Html) return piece.text;
  if (typeof piece === 'object') return piece.map(render).join('');
  return String(piece).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes whatever is put into it, so corpus text stays text. */
export function html(markup: TemplateStringsArray, ...pieces: Piece[]): Html {
  return new Html(markup.reduce((text, part, index) => text + render(pieces[index - 1]!) + part));
}

/** For the project's own styles and scripts. */
export function trusted(text: string): Html {
  return new Html(text);
}

/** JSON that cannot close the script element around it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
