import { readFileSync } from 'node:fs';
import { flagOf, formatBytes, formatCount, plural } from '../../../format.ts';
import type { Manifest, Prompt } from '../../../model/pack.ts';
import type { CorpusDatabase } from '../../../store/database/corpus-database.ts';
import type { Draft } from '../../../store/database/draft.ts';
import { figure, type LevelRange, rangeChart, rankChart } from './charts.ts';
import { dropsSection } from './drops.ts';
import { type Html, html, scriptJson, trusted } from './html.ts';
import { playsSection } from './plays.ts';
import { tableData } from './table-data.ts';

const RANK_POINTS = 80;
const FILES_LISTED = 30;

function asset(file: string): Html {
  return trusted(readFileSync(new URL(file, import.meta.url), 'utf8'));
}

function charts({ levels, totals }: Manifest, prompts: Prompt[][], corpus: CorpusDatabase): Html {
  const ranks = new Set(
    Array.from({ length: RANK_POINTS + 1 }, (_, i) => Math.round(totals.wordsKept ** (i / RANK_POINTS))),
  );
  const counts = levels.flatMap(({ level, minCount, maxCount }): LevelRange[] =>
    minCount && maxCount ? [{ level, low: minCount, high: maxCount }] : [],
  );
  const answers = prompts.flatMap((list, index): LevelRange[] => {
    const sorted = list.map((prompt) => prompt.answers).sort((a, b) => a - b);
    const at = (share: number): number => sorted[Math.floor(share * sorted.length)]!;
    return sorted.length > 0 ? [{ level: index + 1, low: at(0.1), middle: at(0.5), high: at(0.9) }] : [];
  });
  return html`<div class="charts">
${figure('Words by rank', 'How often each kept word occurs.', rankChart([...ranks].flatMap((rank) => corpus.wordAtRank(rank) ?? [])))}
${figure('Counts by level', 'Level 1, on the left, is the easiest. A bar spans the counts of a level’s prompts.', rangeChart('Range of counts in each level', 'Occurrences', levels.length, counts))}
${figure('Corpus answers per prompt', 'The median, and the middle 80%.', rangeChart('Corpus answers per prompt in each level', 'Corpus words', levels.length, answers))}
</div>`;
}

function provenance({ sources, wordLists, settings }: Manifest): Html {
  const flags = Object.entries(settings)
    .filter(([name, value]) => (value ?? false) !== false && !(name === 'source' && value === 'input'))
    .map(([name, value]) => html`<code>${flagOf(name)}${value === true ? '' : ` ${value}`}</code> `);
  const files = sources.flatMap((source) => source.files);
  const named = files.slice(0, FILES_LISTED).map(({ name, bytes }) => `${name} (${formatBytes(bytes)})`);
  return html`<p class="words">${flags}</p>
<ul>${[...sources, ...wordLists].map(({ name, credit, license }) => html`<li><b>${name}</b>: ${credit}. Licence: ${license}.</li>`)}</ul>
<p>${plural(files.length, 'file')}: ${named.join(', ')}${files.length > FILES_LISTED ? ', …' : ''}</p>`;
}

/** One self-contained page about a build. `prompts` has one list for each level. */
export function renderReport(manifest: Manifest, prompts: Prompt[][], draft: Draft): string {
  const { corpus, report } = draft;
  const { plays } = corpus.steps.level!.details;
  const { name, lang, totals, levels } = manifest;
  const figures: [number, string][] = [
    [totals.wordsCounted, 'words counted'],
    [totals.wordsKept, 'words kept'],
    [totals.prompts, `prompts in ${plural(levels.length, 'level')}`],
    [totals.answers, 'answers accepted'],
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${name} trigraphs</title>
<style>${asset('./report.css')}</style>
</head>
<body>
<main>
<h1>${name} trigraphs</h1>
<p>${manifest.countsEstimated ? 'Counts are estimated from rank, not counted.' : `From ${formatCount(totals.occurrences)} occurrences of words.`} Source: ${manifest.settings.source}.</p>
<div class="figures">${figures.map(([value, label]) => html`<div><b>${formatCount(value)}</b> ${label}</div>`)}</div>
${charts(manifest, prompts, corpus)}
${plays ? playsSection(manifest, plays, report.playedPrompts()) : ''}${dropsSection(manifest, report.mergedWords(), corpus.language)}
<h2>Prompts</h2>
<p><b>Answers</b> counts only the kept words of the corpus that contain a prompt. <b>Accepted</b> counts all that a game takes for it, with the dictionary’s other forms${Number(manifest.rules.maxCompoundParts) > 1 ? ', but without compounds that are made by rule' : ''}.</p>
<div class="filters">
<input id="search" type="search" autocomplete="off" placeholder="Search" aria-label="Search prompts, examples and dropped words">
<select id="level" autocomplete="off" aria-label="Level"><option value="">All levels</option>${levels.map(({ level }) => html`<option value="${level}">Level ${level}</option>`)}</select>
</div>
<p id="absent" role="status"></p>
<table id="table"><thead><tr><th>Prompt</th><th>Level</th><th>Count</th><th>Answers</th><th>Accepted</th><th>Examples</th></tr></thead><tbody id="prompts" lang="${lang}"></tbody></table>
<p><span id="shown" role="status"></span> <button id="more" type="button">Show more</button></p>
<h2>How it was built</h2>
${provenance(manifest)}
</main>
<script id="data" type="application/json">${trusted(scriptJson(tableData(manifest, prompts, draft)))}</script>
<script type="module">${asset('./prompt-table.js')}</script>
</body>
</html>
`.text;
}
