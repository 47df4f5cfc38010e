/** The table that opens NOTICE.md: which licences bear on which files. */
import type { Credit } from '../../../model/corpus.ts';
import { describeKind } from './licences.ts';
import { escaped } from './markdown.ts';

/** The works that a pack was made from, by the part that they played. */
export type Works = Record<'corpus' | 'everyday words' | 'dictionaries' | 'glossary' | 'filters', readonly Credit[]>;
type Part = keyof Works;

/** A row is left out when the pack has nothing of its first part. */
const ROWS: [files: string[], parts: [Part, ...Part[]]][] = [
  [
    ['levels/*.json', 'manifest.json'],
    ['corpus', 'everyday words'],
  ],
  [['graph.json'], ['corpus', 'dictionaries']],
  [
    ['meanings/*.json', 'cards.csv'],
    ['glossary', 'corpus'],
  ],
  [
    ['prompts.csv', 'unigrams.csv', 'trigraphs.csv', 'report.html'],
    ['corpus', 'everyday words'],
  ],
  [['corpus.sqlite'], ['corpus', 'everyday words', 'dictionaries', 'glossary', 'filters']],
];

const LEGEND = `This table is information, and not legal advice. A *permissive* licence asks at most that its notice is kept.
An *attribution-only* licence asks that you credit the authors. A *share-alike* licence also asks that what you make from
the work is offered under the same terms. Where the kind is *unknown*, read the work's own terms. Where OR joins
licences, you may choose one.`;

export function summaryOf(works: Works): string[] {
  const rows = ROWS.filter(([, [first]]) => works[first].length > 0).map(([files, parts]) => {
    const used = parts.filter((part) => works[part].length > 0);
    const licences = [...new Set(used.flatMap((part) => works[part].map(({ license }) => license)))];
    const names = files.map((file) => `\`${file}\``).join(', ');
    return [names, used.join(', '), licences.map(escaped).join('; '), describeKind(licences)];
  });
  const table = [['Files', 'Made from', 'Licences', 'Kind'], Array(4).fill('---'), ...rows];
  return [table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), LEGEND];
}
