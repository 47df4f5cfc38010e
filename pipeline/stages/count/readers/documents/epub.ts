import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { inputError } from '../../../../errors.ts';
import type { Part } from '../../../../io/chunks.ts';
import { contentOf, elementsOf, partNamed } from '../../../../io/xml.ts';
import type { Reader } from '../reading.ts';
import { readPassages } from '../text/text.ts';
import { textOfMarkup } from './dialect.ts';
import { HTML } from './html.ts';

/** The chapters of an e-book, in reading order, without its table of contents. */
export const readEpub: Reader<readonly Part[]> = async (parts, reading) => {
  reading.layout = 'EPUB book';
  const named = (name: string): Part => partNamed(name, parts, reading);
  const container = await elementsOf(named('META-INF/container.xml'), reading);
  const root = container('rootfile')[0]?.['full-path'] ?? '';
  const book = await elementsOf(named(root), reading);
  const items = new Map(book('item').map((item) => [item.id, item]));
  const chapters = book('itemref').flatMap(({ idref }) => {
    const { href = '', properties = '', 'media-type': type = '' } = items.get(idref) ?? {};
    return /html/.test(type) && !/\bnav\b/.test(properties)
      ? [posix.join(posix.dirname(root), percentDecode(href))]
      : [];
  });

  // Fonts are often encrypted in books that are free to read.
  const encryption = parts.find(({ name }) => name === 'META-INF/encryption.xml');
  const locked = encryption ? (await elementsOf(encryption, reading))('CipherReference') : [];
  if (locked.some(({ URI = '' }) => chapters.includes(percentDecode(URI)))) {
    throw inputError(`${reading.name} is copy-protected (DRM).`, 'Use an edition without copy protection.');
  }

  async function* passages(): AsyncIterable<string> {
    for (const chapter of new Set(chapters)) yield* textOfMarkup(contentOf(named(chapter), reading), HTML, reading);
  }
  return readPassages(passages(), reading);
};
