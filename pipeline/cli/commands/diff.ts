import { formatCount, plural } from '../../format.ts';
import { openBuiltPack, requireLanguage } from '../../store/built-pack.ts';
import { changesBetween, type PackChanges } from '../changes.ts';
import { paint, print, printJson } from '../output.ts';

const CHANGES_SHOWN = 20;

function section<Item>(noun: string, verb: string, items: readonly Item[], toLine: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const lines = items.slice(0, CHANGES_SHOWN).map(toLine);
  if (items.length > lines.length) lines.push(`and ${formatCount(items.length - lines.length)} more; --json lists all`);
  return [paint('bold', `${plural(items.length, noun)} ${verb}`), ...lines.map((line) => `  ${line}`)];
}

function describe({ added, removed, moved, examples, answers, compoundParts, settings, rules }: PackChanges): string[] {
  const placed = ({ trigraph, level }: PackChanges['added'][number]): string => `${trigraph}  level ${level}`;
  const field = ({ name, from, to }: PackChanges['rules'][number]): string =>
    `${name}  ${JSON.stringify(from)} → ${JSON.stringify(to)}`;
  return [
    ...section('prompt', 'added', added, placed),
    ...section('prompt', 'removed', removed, placed),
    ...section('prompt', 'moved', moved, ({ trigraph, from, to }) => `${trigraph}  level ${from} → ${to}`),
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
}

export async function diff(oldDir: string, newDir: string, { json }: { json?: boolean }): Promise<void> {
  const [before, after] = [await openBuiltPack(oldDir, 'diff'), await openBuiltPack(newDir, 'diff')];
  requireLanguage(newDir, after.manifest.lang, before.manifest.lang, 'diff');
  const changes = await changesBetween(before, after);
  if (json) return printJson(changes);
  const lines = describe(changes);
  print(...(lines.length > 0 ? lines : ['The packs have the same prompts, levels, examples and answers.']));
}
