import { CorpusError } from '../../errors.ts';
import { button, el, form, submitKey } from './dom.ts';
import { label, spoken } from './labels.ts';
import { wordList } from './widgets.ts';

const RESULTS_AT_A_TIME = 300;

/** A common prompt is in a million forms. Counting stops this far past those shown, so that the page never stalls. */
const COUNTED_AHEAD = 5000;

export type Solution = Iterable<string>;

/** Stands in for a solution that would end a round, until the player agrees to that. */
export interface Spoiler {
  warning: string;
  reveal(): Solution;
}

interface Puzzle {
  lang: string;
  fields: HTMLElement[];
  /** Says what the form takes, for a question that is something else. */
  complaint: string;
  solve(): Solution | Spoiler;
  item?(result: string): HTMLElement;
}

/** A form, and below it the results. */
export function solver({ lang, fields, complaint, solve, item = (text) => el('li', {}, text) }: Puzzle): HTMLElement[] {
  const summary = el('p', { role: 'status' });
  const output = el('div', { className: 'results' });

  function show(className: string, textContent: string, ...below: HTMLElement[]): void {
    Object.assign(summary, { className, textContent });
    output.replaceChildren(...below);
  }

  function list(solution: Solution): void {
    const rest = solution[Symbol.iterator]();
    const results: string[] = [];
    let next = rest.next();
    const items = wordList(lang, []);
    const more = button(label('showMore'), showMore);
    function showMore(): void {
      const shown = items.children.length;
      const wanted = shown + RESULTS_AT_A_TIME;
      for (; !next.done && results.length < wanted + COUNTED_AHEAD; next = rest.next()) results.push(next.value);
      items.append(...results.slice(shown, wanted).map(item));
      more.hidden = results.length <= wanted;
      summary.textContent = label('results', { count: results.length.toLocaleString(spoken) + (next.done ? '' : '+') });
    }
    show('help', '', items, more);
    showMore();
  }

  function submit(): void {
    try {
      const answer = solve();
      if (Symbol.iterator in answer) list(answer);
      else
        show(
          'complaint',
          answer.warning,
          button(label('giveUp'), () => list(answer.reveal())),
        );
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      show('complaint', complaint);
    }
  }
  return [form([...fields, submitKey(label('solve'))], submit), summary, output];
}
