type Child = Node | string;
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

export function wordInput(properties: Partial<HTMLInputElement> = {}): HTMLInputElement {
  // A phone's keyboard would otherwise suggest the answer.
  const input = el('input', { autocomplete: 'off', autocapitalize: 'none', spellcheck: false, ...properties });
  input.setAttribute('autocorrect', 'off');
  return input;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return el('label', {}, label, control);
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return el('button', { type: 'button', onclick }, label);
}

export function form(fields: HTMLElement[], submitLabel: string, submit: () => void): HTMLFormElement {
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };
  return el('form', { onsubmit }, ...fields, el('button', { type: 'submit' }, submitLabel));
}

export function wordList(words: readonly string[], found?: ReadonlySet<string>): HTMLElement {
  return el(
    'ul',
    { className: 'words' },
    ...words.map((word) => el('li', { className: found?.has(word) ? 'found' : '' }, word)),
  );
}

/** A place for what the game says, which screen readers announce. */
export function feedbackArea(): { element: HTMLElement; show(isRight: boolean, lines: string[]): void } {
  const element = el('div', { className: 'feedback', role: 'status' });
  const show = (isRight: boolean, lines: string[]): void => {
    element.className = `feedback ${isRight ? 'right' : 'wrong'}`;
    element.replaceChildren(...lines.map((line) => el('p', {}, line)));
  };
  return { element, show };
}

/** Tabs that arrow keys move between. */
export function tabs(panels: [label: string, content: HTMLElement[]][]): HTMLElement[] {
  const sections = panels.map(([ariaLabel, content], index) =>
    el('section', { role: 'tabpanel', id: `panel-${index}`, ariaLabel }, ...content),
  );
  const buttons = panels.map(([label], index) => {
    const tab = el('button', { type: 'button', role: 'tab', onclick: () => select(index) }, label);
    tab.setAttribute('aria-controls', `panel-${index}`);
    tab.onkeydown = ({ key }) => {
      const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[key];
      if (next !== undefined) select((next + panels.length) % panels.length).focus();
    };
    return tab;
  });
  function select(chosen: number): HTMLElement {
    for (const [index, tab] of buttons.entries()) {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      sections[index]!.hidden = index !== chosen;
    }
    return buttons[chosen]!;
  }
  select(0);
  return [el('div', { role: 'tablist' }, ...buttons), ...sections];
}
