export type Child = Node | string;
type Tags = HTMLElementTagNameMap;

/** Makes an element. Strings become text nodes, so no word is ever read as markup. */
export function el<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function help(text: string): HTMLElement {
  return el('p', { className: 'help' }, text);
}

export function wordInput(properties: Partial<HTMLInputElement> = {}): HTMLInputElement {
  // A phone's keyboard would otherwise suggest the answer.
  const input = el('input', {
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: false,
    dir: 'auto',
    ...properties,
  });
  input.setAttribute('autocorrect', 'off');
  return input;
}

const predecessors = new Map<string, { value: string }>();

/** The page is made anew in each language of the instructions. A control takes over the text of the last of its name. */
export function keepingText<Control extends { value: string }>(name: string, control: Control): Control {
  control.value = (predecessors.get(name) ?? control).value;
  predecessors.set(name, control);
  return control;
}

/** Without what a phone or a thumb adds around a word, such as a full stop. */
export function typedWord({ value }: HTMLInputElement): string {
  return /\p{L}(.*[\p{L}\p{M}])?/u.exec(value)?.[0] ?? '';
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return el('label', {}, el('span', {}, label), control);
}

export const DOUBLE_TAP_MS = 500;
const FINGER_WOBBLE_PX = 16;

/** The second half of a double tap must not press whatever the first half has put under the finger. */
export function ignoreStrayTaps(): void {
  let last: MouseEvent | undefined;
  function screen(tap: MouseEvent): void {
    const isByKeyboard = tap.detail === 0;
    if (isByKeyboard) return;
    const isSecondHalf =
      last &&
      tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < FINGER_WOBBLE_PX;
    if (isSecondHalf && tap.target !== last?.target) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  }
  addEventListener('click', screen, { capture: true });
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return el('button', { type: 'button', onclick }, label);
}

/** A button that leaves the focus where it is. Losing it, even for a moment, would close a phone's keyboard. */
export function key(label: string, onclick: ((event: PointerEvent) => void) | null = null): HTMLButtonElement {
  return el('button', { type: 'button', onclick, onmousedown: (event) => event.preventDefault() }, label);
}

export function submitKey(label: string): HTMLButtonElement {
  return Object.assign(key(label), { type: 'submit' });
}

export function form(controls: HTMLElement[], submit: () => void): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return el('form', { onsubmit }, ...controls);
}

export type Tone = 'right' | 'wrong' | 'hint';

/** A place for what the game says, which screen readers announce. It is kept in view, together with the `tiles`. */
export function feedbackArea(tiles: HTMLElement): { element: HTMLElement; show(tone: Tone, ...lines: Child[]): void } {
  const element = el('div', { className: 'feedback', role: 'status' });
  const follow = (): void => {
    if (document.activeElement?.id === 'guess' && element.offsetHeight > 0) keepInView(tiles, element);
  };
  // Meanings may come late, and a phone's keyboard may rise.
  new ResizeObserver(() => element.hasChildNodes() && follow()).observe(element);
  visualViewport!.addEventListener('resize', follow);
  const show = (tone: Tone, ...lines: Child[]): void => {
    element.className = `feedback ${tone}`;
    element.replaceChildren(...lines.map((line) => (typeof line === 'string' ? el('p', {}, line) : line)));
    if (lines.length > 0) keepInView(tiles, element);
  };
  return { element, show };
}

/**
 * Scrolls to the end of `last`, but never past the top of `first`. Unlike `scrollIntoView`, this knows how much of the
 * screen a phone's keyboard covers.
 */
function keepInView(first: HTMLElement, last: HTMLElement): void {
  const { offsetTop, height } = visualViewport!;
  const hiddenBelow = Math.max(0, last.getBoundingClientRect().bottom - offsetTop - height);
  scrollBy(0, Math.min(Math.ceil(hiddenBelow), Math.floor(first.getBoundingClientRect().top - offsetTop)));
}

/** Tabs that arrow keys move between. */
export function tabList<Name extends string>(
  names: readonly Name[],
  labelOf: (name: Name) => string,
  chosen: Name,
  onSelect: (name: Name) => void,
): HTMLElement {
  const tabs = names.map((name, index) => {
    const tab = el('button', { type: 'button', role: 'tab', onclick: () => select(index) }, labelOf(name));
    tab.setAttribute('aria-controls', 'panel');
    tab.onkeydown = ({ key }) => {
      const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
      if (next !== undefined) select((next + names.length) % names.length).focus();
    };
    return tab;
  });
  function select(selected: number): HTMLElement {
    for (const [index, tab] of tabs.entries()) {
      tab.ariaSelected = String(index === selected);
      tab.tabIndex = index === selected ? 0 : -1;
    }
    onSelect(names[selected]!);
    return tabs[selected]!;
  }
  select(names.indexOf(chosen));
  return el('div', { role: 'tablist' }, ...tabs);
}
