// Inlined into report.html, where it fills and filters the table of prompts.
const PAGE_ROWS = 30;
const ids = ['search', 'level', 'prompts', 'shown', 'absent', 'more', 'data'];
const [search, level, body, shown, absent, more, data] = ids.map((id) => document.getElementById(id));
const { rows, dropped, folding, lengths, locale, minLength } = JSON.parse(data.textContent);

/** `cion` finds `ción`, and `oeu` finds `œu`. The vowel signs of Indian scripts are no accents, and stay. */
const fold = (text) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^ -~]/gu, (letter) => folding[letter] ?? letter);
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

/** Why the letters that were searched for are not in the table. */
function explainAbsence(typed) {
  const isMeant = (trigraph) => (typed === fold(typed) ? fold(trigraph) : trigraph) === typed;
  if (!lengths.includes(typed.match(/\p{L}/gu)?.length) || /[^\p{L}\p{M}]/u.test(typed)) return '';
  const meant = rows.filter(([trigraph]) => isMeant(trigraph));
  const notes = [
    ...meant.filter((row) => !isInLevel(row)).map((row) => `“${row[0]}” is in level ${row[1]}.`),
    ...dropped.flatMap(({ because, keptBy, trigraphs }) =>
      trigraphs
        .split(' ')
        .filter(isMeant)
        .map((trigraph) => `“${trigraph}” was dropped because ${because}.${keptBy ? ` See ${keptBy}.` : ''}`),
    ),
  ];
  if (meant.length + notes.length === 0) return `“${typed}” is in no kept word of ${minLength} or more letters.`;
  return notes.join(' ');
}

const isInLevel = (row) => level.value === '' || row[1] === Number(level.value);

function show(limit) {
  const typed = search.value.trim().toLocaleLowerCase(locale).normalize();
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
  absent.textContent = explainAbsence(typed);
  shown.textContent = `${body.rows.length} of ${found.size.toLocaleString('en')} prompts`;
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
