// Inlined into report.html, where it fills and filters the table of prompts.
const PAGE_ROWS = 30;
const ids = ['search', 'level', 'table', 'prompts', 'shown', 'absent', 'more', 'data'];
const [search, level, table, body, shown, absent, more, data] = ids.map((id) => document.getElementById(id));
const { rows, trigraphFates, wordFates, folding, lang, lengths, locale, minLength } = JSON.parse(data.textContent);

/** By the language's own rules: `cion` finds `ción`, but Spanish `ñ` is a letter of its own. */
const fold = (text) => text.replace(/[^ -~]/gu, (letter) => folding[letter] ?? letter);
const prompts = rows.map((row) => ({ row, prompt: fold(row[0]), examples: fold(row.at(-1)) }));

/** The text in pieces, with a mark around each stretch that folds to `wanted`. */
function highlight(text, wanted) {
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  const letterAt = letters.flatMap((letter, index) => Array(fold(letter).length).fill(index));
  const folded = fold(text);
  const pieces = [];
  let done = 0;
  for (let at = wanted ? folded.indexOf(wanted) : -1; at >= 0; at = folded.indexOf(wanted, at + wanted.length)) {
    const [start, end] = [Math.max(done, letterAt[at]), letterAt[at + wanted.length - 1] + 1];
    const mark = document.createElement('mark');
    mark.textContent = letters.slice(start, end).join('');
    pieces.push(letters.slice(done, start).join(''), mark);
    done = end;
  }
  return [...pieces, letters.slice(done).join('')];
}

/** What became of an entry that was left out. The page knows those only by their FNV-1a checksums. */
function fateOf(entry, fates) {
  const sum = entry.split('').reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return Object.keys(fates).find((fate) => fates[fate].includes(` ${(sum >>> 0).toString(36)} `));
}

/** Why the letters that were searched for are not in the table as a prompt. */
function explainPrompt(typed) {
  const fate = fateOf(typed, trigraphFates);
  const meant = rows.filter(([trigraph]) => (typed === fold(typed) ? fold(trigraph) : trigraph) === typed);
  const notes = meant.filter((row) => !isInLevel(row)).map((row) => `“${row[0]}” is in level ${row[1]}.`);
  if (fate) return [`“${typed}” was ${fate}`, ...notes];
  return meant.length > 0 ? notes : [`“${typed}” is in no kept word of ${minLength} or more letters.`];
}

function explainAbsence(typed, isFound) {
  const isPrompt = lengths.includes(typed.match(/\p{L}/gu)?.length) && !/[^\p{L}\p{M}]/u.test(typed);
  const notes = isPrompt ? explainPrompt(typed) : [];
  const fate = fateOf(typed, wordFates);
  if (fate) notes.push(`The word “${typed}” was ${fate}`);
  if (notes.length > 0 || isFound || typed === '') return notes.join(' ');
  if (prompts.some(({ examples }) => examples.includes(fold(typed)))) return `“${typed}” is only in other levels.`;
  return `No example has “${typed}”. To learn whether it was kept, run: trigraphs why ${typed} --lang ${lang}`;
}

const isInLevel = (row) => level.value === '' || row[1] === Number(level.value);

function show(limit) {
  const typed = search.value.trim().toLocaleLowerCase(locale).normalize().replace(/[‘’]/g, "'");
  const wanted = fold(typed);
  const inLevel = prompts.filter(({ row }) => isInLevel(row));
  const found = new Set([
    ...inLevel.filter(({ row }) => row[0] === typed),
    ...inLevel.filter(({ prompt }) => prompt.includes(wanted)),
    ...inLevel.filter(({ examples }) => examples.includes(wanted)),
  ]);
  body.replaceChildren();
  for (const { row } of [...found].slice(0, limit)) {
    const line = body.insertRow();
    for (const value of row) {
      const pieces = typeof value === 'string' ? highlight(value, wanted) : [value?.toLocaleString('en') ?? '–'];
      line.insertCell().append(...pieces);
    }
  }
  absent.textContent = explainAbsence(typed, found.size > 0);
  table.hidden = found.size === 0;
  const total = `${found.size.toLocaleString('en')} prompt${found.size === 1 ? '' : 's'}`;
  shown.textContent = table.hidden ? 'No prompt to show.' : `${body.rows.length.toLocaleString('en')} of ${total}`;
  more.hidden = found.size <= limit;
}

// The filters live in the address, so that Back and a copied link bring them back with their table.
function readFilters() {
  const filters = new URLSearchParams(location.hash.slice(1));
  for (const control of [search, level]) control.value = filters.get(control.id) ?? '';
  show(PAGE_ROWS);
}

for (const control of [search, level]) {
  control.addEventListener('input', () => {
    history.replaceState(null, '', `#${new URLSearchParams({ search: search.value, level: level.value })}`);
    show(PAGE_ROWS);
  });
}
more.addEventListener('click', () => show(body.rows.length + 10 * PAGE_ROWS));
addEventListener('hashchange', readFilters);
readFilters();
