// Inlined into report.html, where it fills and filters the table of prompts.
const PAGE_ROWS = 30;
const [search, level, body, shown, more, data] = ['search', 'level', 'prompts', 'shown', 'more', 'rows'].map((id) =>
  document.getElementById(id),
);
const rows = JSON.parse(data.textContent);

function show(limit) {
  const text = search.value.trim().normalize().toLowerCase();
  const inLevel = rows.filter((row) => level.value === '' || row[1] === Number(level.value));
  const found = [
    ...inLevel.filter(([trigraph]) => trigraph.includes(text)),
    ...inLevel.filter((row) => !row[0].includes(text) && row[4].includes(text)),
  ];
  body.replaceChildren();
  for (const row of found.slice(0, limit)) {
    const line = body.insertRow();
    for (const value of row) line.insertCell().textContent = value.toLocaleString('en');
  }
  shown.textContent = `${body.rows.length} of ${found.length.toLocaleString('en')} prompts`;
  more.hidden = found.length <= limit;
}

for (const control of [search, level]) control.addEventListener('input', () => show(PAGE_ROWS));
more.addEventListener('click', () => show(body.rows.length + 10 * PAGE_ROWS));
show(PAGE_ROWS);
