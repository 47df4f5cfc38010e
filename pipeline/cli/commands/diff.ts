import { formatCount, plural } from '../../format.ts';
import { openBuiltPack, requireLanguage } from '../../store/built-pack.ts';
import { changesBetween, type PackChanges } from '../changes.ts';
import { paint, print, printJson } from '../output.ts';

const CHANGES_SHOWN = 20;

interface Section {
  heading: string;
  lines: string[];
}

function section<Item>(noun: string, verb: string, items: readonly Item[], toLine: (item: Item) => string): Section[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, CHANGES_SHOWN).map(toLine);
  if (items.length > lines.length) lines.push(`and ${formatCount(items.length - lines.length)} more; --json lists all`);
  return [{ heading: `${plural(items.length, noun)} ${verb}`, lines }];
}

const distanceOf = ({ from, to }: PackChanges['moved'][number]): number => Math.abs(to - from);

/** Any edit nudges a few prompts over each boundary between levels, so the moves that matter are the large ones. */
function describeMoves(moved: PackChanges['moved']): string[] {
  if (moved.length === 0) return [];
  const harder = moved.filter(({ from, to }) => to > from).length;
  const far = moved.filter((move) => distanceOf(move) > 1).length;
  const [up, down, farMoves] = [harder, moved.length - harder, far].map(formatCount);
  return [`Moves: ${up} to a harder level, ${down} to an easier one, ${farMoves} by more than one level.`];
}

function describe({ added, removed, moved, examples, answers, compoundParts, settings, rules }: PackChanges): string[] {
  const placed = ({ trigraph, level }: PackChanges['added'][number]): string => `${trigraph}  level ${level}`;
  const field = ({ name, from, to }: PackChanges['rules'][number]): string =>
    `${name}  ${JSON.stringify(from)} → ${JSON.stringify(to)}`;
  const largestFirst = moved.toSorted((a, b) => distanceOf(b) - distanceOf(a));
  const sections = [
    ...section('prompt', 'moved', largestFirst, ({ trigraph, from, to }) => `${trigraph}  level ${from} → ${to}`),
    ...section('prompt', 'added', added, placed),
    ...section('prompt', 'removed', removed, placed),
    ...section(
      'prompt',
      'with other examples',
      examples,
      ({ trigraph, from, to }) => `${trigraph}  ${from.join(', ')} → ${to.join(', ')}`,
    ),
    ...section('answer', 'added', answers.added, String),
    ...section('answer', 'removed', answers.removed, String),
    ...section('compound part', 'added', compoundParts.added, String),
    ...section('compound part', 'removed', compoundParts.removed, String),
    ...section('setting', 'changed', settings, field),
    ...section('rule', 'for guesses changed', rules, field),
  ];
  if (sections.length === 0) return ['The packs have the same prompts, levels, examples and answers.'];
  return [
    `Changes: ${sections.map(({ heading }) => heading).join('; ')}.`,
    ...describeMoves(moved),
    ...sections.flatMap(({ heading, lines }) => ['', paint('bold', heading), ...lines.map((line) => `  ${line}`)]),
  ];
}

export async function diff(oldDir: string, newDir: string, { json }: { json?: boolean }): Promise<void> {
  const [before, after] = [await openBuiltPack(oldDir, 'diff'), await openBuiltPack(newDir, 'diff')];
  requireLanguage(newDir, after.manifest.lang, before.manifest.lang, 'diff');
  const changes = await changesBetween(before, after);
  if (json) return printJson(changes);
  print(...describe(changes));
}
