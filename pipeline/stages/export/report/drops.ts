/** The part of the report that accounts for all that was left out. */
import { formatCount, plural } from '../../../format.ts';
import type { Language } from '../../../language/languages.ts';
import { alphabetPattern } from '../../../language/lookup.ts';
import type { Drop, Manifest } from '../../../model/pack.ts';
import { describeRule } from '../../../model/rules.ts';
import { type Html, html } from './html.ts';

/** These three share letters that look alike: the `ο` of `yοu` is Greek. */
const LOOKALIKE_SCRIPTS = ['Latin', 'Greek', 'Cyrillic'];

function nameLetter(letter: string): string {
  const script = LOOKALIKE_SCRIPTS.find((name) => new RegExp(`\\p{Script=${name}}`, 'u').test(letter));
  const codes = [...letter].map((part) => `U+${part.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`);
  return `${script ? `${script} ` : ''}${letter} (${codes.join(' ')})`;
}

function card(title: string, size: string, reason: Html, more: Html | string = ''): Html {
  return html`<li><div><b>${title}</b> <span>${size}</span></div>
<p>${reason}</p>
${more}</li>`;
}

function dropCard({ rule, unit, entries, examples }: Drop, language: Language): Html {
  const { because, keptBy } = describeRule(rule);
  const alphabet = alphabetPattern(language);
  const isForeign = (letter: string): boolean => rule === 'alphabet' && !alphabet.test(letter);
  const spelt = examples.map((example) => example.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []);
  const words = spelt.map(
    (letters) =>
      html`<bdi>${letters.map((letter) => (isForeign(letter) ? html`<mark>${letter}</mark>` : letter))}</bdi> `,
  );
  const foreign = [...new Set(spelt.flat().filter(isForeign))].map(nameLetter);
  return card(
    rule,
    plural(entries, unit),
    html`Because ${because}. ${keptBy ? html`See <code>${keptBy}</code>.` : ''}`,
    html`<p class="words" lang="${language.code}">${words}</p>${foreign.length > 0 ? html`<p>Marked: ${foreign.join(', ')}.</p>` : ''}`,
  );
}

export function dropsSection({ totals, dropped }: Manifest, merged: number, language: Language): Html {
  const droppedWords = dropped.reduce((sum, { unit, entries }) => sum + (unit === 'word' ? entries : 0), 0);
  const [kept, lost, joined] = [totals.wordsKept, droppedWords, merged].map(formatCount);
  const cardsOf = (wanted: Drop['unit']): Html[] =>
    dropped.filter(({ unit }) => unit === wanted).map((drop) => dropCard(drop, language));
  const mergedCard = card(
    'merged',
    plural(merged, 'word'),
    html`Because it is a second spelling or an elided form, whose count went to its word. See <code>--keep-spellings</code> and <code>--keep-elisions</code>.`,
  );
  return html`<h2>What was dropped</h2>
<p id="balance">${plural(totals.wordsCounted, 'word')} counted = ${kept!} kept + ${lost!} dropped + ${joined!} merged.</p>
<ul class="drops">${cardsOf('row')}${cardsOf('word')}${merged > 0 ? mergedCard : ''}${cardsOf('trigraph')}</ul>`;
}
