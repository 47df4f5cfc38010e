/** The text of `diff`, in the order in which a reviewer needs it. */
import { formatCount, plural, quote } from '../format.ts';
import type { Meaning } from '../model/pack.ts';
import { OPTIONS } from '../options/options.ts';
import type { FieldChange, MeaningChange, PackChanges } from './changes.ts';
import { section } from './output.ts';

const CHANGES_SHOWN = 20;
/** A reviewer has to read every setting, and every word or meaning that players have not seen yet. */
const REVIEWED_CHANGES_SHOWN = 200;

interface Section {
  heading: string;
  lines: string[];
}

function listOf<Item>(
  noun: string,
  verb: string,
  items: readonly Item[],
  toLine: (item: Item) => string,
  most: number = CHANGES_SHOWN,
): Section[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, most).map(toLine);
  if (items.length > lines.length) lines.push(`and ${formatCount(items.length - lines.length)} more; --json lists all`);
  return [{ heading: `${plural(items.length, noun)} ${verb}`, lines }];
}

const isLoss = ({ name, to }: FieldChange): boolean => Boolean(OPTIONS.get(name)?.protects) && !to;

function fieldLine(change: FieldChange): string {
  const { name, from, to } = change;
  return `${name}  ${JSON.stringify(from)} → ${JSON.stringify(to)}${isLoss(change) ? '  (left out)' : ''}`;
}

function fileLine({ name, from, to }: FieldChange): string {
  if (from && to) return `${name}  has other content`;
  return `${name}  is recorded only in the ${to ? 'new' : 'old'} pack`;
}

function meaningLine({ word, from, to }: MeaningChange): string {
  const text = ({ gloss, lemma, pos }: Meaning): string => `"${gloss}" (${[lemma, pos].filter(Boolean).join(', ')})`;
  return `${word}  ${[from, to].flatMap((meaning) => (meaning ? text(meaning) : [])).join(' → ')}`;
}

const distanceOf = ({ from, to }: PackChanges['moved'][number]): number => Math.abs(to - from);
const placed = ({ trigraph, level }: PackChanges['added'][number]): string => `${trigraph}  level ${level}`;

function sectionsOf(changes: PackChanges): Section[] {
  const { settings, rules, files, shown, meanings, added, removed, moved, examples, answers, compoundParts } = changes;
  const largestFirst = moved.toSorted((a, b) => distanceOf(b) - distanceOf(a));
  const lossesFirst = settings.toSorted((a, b) => Number(isLoss(b)) - Number(isLoss(a)));
  const changed = meanings.filter(({ from, to }) => from && to);
  const gained = meanings.filter(({ from }) => !from);
  const lost = meanings.filter(({ to }) => !to);
  return [
    ...listOf('setting', 'changed', lossesFirst, fieldLine, REVIEWED_CHANGES_SHOWN),
    ...listOf('rule', 'for guesses changed', rules, fieldLine),
    ...listOf('file', 'behind the pack changed', files, fileLine),
    ...listOf('word', 'newly shown', shown.added, String, REVIEWED_CHANGES_SHOWN),
    ...listOf('meaning', 'changed', changed, meaningLine, REVIEWED_CHANGES_SHOWN),
    ...listOf('meaning', 'added', gained, meaningLine, REVIEWED_CHANGES_SHOWN),
    ...listOf('meaning', 'removed', lost, meaningLine),
    ...listOf('word', 'no longer shown', shown.removed, String),
    ...listOf('prompt', 'moved', largestFirst, ({ trigraph, from, to }) => `${trigraph}  level ${from} → ${to}`),
    ...listOf('prompt', 'added', added, placed),
    ...listOf('prompt', 'removed', removed, placed),
    ...listOf(
      'prompt',
      'with other examples',
      examples,
      ({ trigraph, from, to }) => `${trigraph}  ${from.join(', ')} → ${to.join(', ')}`,
    ),
    ...listOf('answer', 'added', answers.added, String),
    ...listOf('answer', 'removed', answers.removed, String),
    ...listOf('compound part', 'added', compoundParts.added, String),
    ...listOf('compound part', 'removed', compoundParts.removed, String),
  ];
}

/** Any edit nudges a few prompts over each boundary between levels, so the moves that matter are the large ones. */
function describeMoves(moved: PackChanges['moved']): string[] {
  if (moved.length === 0) return [];
  const harder = moved.filter(({ from, to }) => to > from).length;
  const far = moved.filter((move) => distanceOf(move) > 1).length;
  const [up, down, farMoves] = [harder, moved.length - harder, far].map(formatCount);
  return [`Moves: ${up} to a harder level, ${down} to an easier one, ${farMoves} by more than one level.`];
}

export function packsDiffer(changes: PackChanges): boolean {
  return changes.manifest.length + sectionsOf(changes).length > 0;
}

export function describeChanges(changes: PackChanges): string[] {
  if (!packsDiffer(changes))
    return ['The packs have the same settings, prompts, levels, examples, meanings and answers.'];
  const sections = sectionsOf(changes);
  if (sections.length === 0) {
    return [
      `Only counts or credits differ, in these fields of the manifests: ${changes.manifest.map(quote).join(', ')}.`,
    ];
  }
  return [
    `Changes: ${sections.map(({ heading }) => heading).join('; ')}.`,
    ...describeMoves(changes.moved),
    ...sections.flatMap(({ heading, lines }) => ['', ...section(heading, lines)]),
  ];
}
