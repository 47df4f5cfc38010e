import type { Peeked } from '../../../../io/chunks.ts';
import type { Reader } from '../reading.ts';
import { readLines } from './text.ts';

/** A treebank, put together again as it was written: `del` and not `de el`, `don't` and not `do n't`. */
export const readConllu: Reader<Peeked> = ({ chunks }, reading) => {
  reading.layout = 'CoNLL-U treebank';
  /** The last of the words that a contraction above has stood for. */
  let contractedUpTo = 0;
  return readLines(chunks, reading, (line) => {
    if (line.trim() === '') {
      contractedUpTo = 0;
      return '\n';
    }
    const [, first, last, form] = /^(\d+)(?:-(\d+))?\t([^\t]+)/.exec(line) ?? [];
    if (!form || Number(first) <= contractedUpTo) return '';
    if (last) contractedUpTo = Number(last);
    return line.includes('SpaceAfter=No') ? form : `${form} `;
  });
};
