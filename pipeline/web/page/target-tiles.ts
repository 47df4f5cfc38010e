import type { PuzzleWords } from '../../games/puzzles/puzzle-words.ts';
import { CENTRE, onTiles, tilesFor } from '../../games/puzzles/target.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import { normalize } from '../../language/word.ts';
import { el, key } from './dom.ts';
import { label } from './labels.ts';

/** The nine tiles and the delete key, which spell into `input`. `draw` marks the tiles that its word uses. */
export function tileKeys(
  { language, rules }: PuzzleWords,
  letters: readonly string[],
  input: HTMLInputElement,
  submit: HTMLElement,
): { grid: HTMLElement; erase: HTMLElement; draw(): void } {
  let used: number[] = [];

  function draw(): void {
    used = tilesFor(onTiles(rules, normalize(input.value.trim(), language)), letters, used);
    for (const [place, tile] of tiles.entries()) tile.ariaDisabled = String(used.includes(place));
  }

  function spell(word: string, { pointerType }: PointerEvent): void {
    input.value = word;
    draw();
    // Enter now sends the word. After a touch, the input's focus would raise a keyboard over the tiles.
    if (pointerType && document.activeElement !== input)
      (pointerType === 'mouse' ? input : submit).focus({ preventScroll: true });
  }

  const tiles = letters.map((letter, place) =>
    key(letter, (event) => {
      if (used.includes(place)) return;
      used.push(place);
      spell(input.value + letter, event);
    }),
  );
  Object.assign(tiles[CENTRE]!, { className: 'centre', ariaLabel: label('centreTile', { letter: letters[CENTRE]! }) });
  const erase = key('⌫', (event) => {
    const typed = lettersOf(input.value);
    spell((typed.length > 0 ? typed : [...input.value]).slice(0, -1).join(''), event);
  });
  erase.ariaLabel = label('erase');
  input.oninput = draw;
  draw();
  return { grid: el('div', { className: 'tiles grid', lang: language.code }, ...tiles), erase, draw };
}
