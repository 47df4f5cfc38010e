import { posix } from 'node:path';
import { unescape as percentDecode } from 'node:querystring';
import { inputError } from '../../../../errors.ts';
import type { Part } from '../../../../io/chunks.ts';
import { elementsOf, partNamed } from '../../../../io/xml.ts';
import type { Reader } from '../reading.ts';
import { type Dialect, readParts } from './dialect.ts';
import { HTML } from './html.ts';

/** A book with a fixed layout, such as a picture book, has its text inside drawings. */
const PAGE: Dialect = {
  ...HTML,
  hides: (name, attributes) => name !== 'svg' && (/^(desc|metadata)$/.test(name) || HTML.hides(name, attributes)),
};

/** The chapters of an e-book, in reading order, without its title page and its table of contents. */
export const readEpub: Reader<readonly Part[]> = async (parts, reading) => {
  reading.layout = 'EPUB book';
  const named = (name: string): Part => partNamed(name, parts, reading);
  const container = await elementsOf(named('META-INF/container.xml'), reading);
  const root = container('rootfile')[0]?.['full-path'] ?? '';
  const book = await elementsOf(named(root), reading);
  const items = new Map(book('item').map((item) => [item.id, item]));
  const pathOf = (href = ''): string => posix.join(posix.dirname(root), percentDecode(href));
  const pages = book('itemref').flatMap(({ idref }) => {
    const { href, properties = '', 'media-type': type = '' } = items.get(idref) ?? {};
    return /html|svg/.test(type) && !/\bnav\b/.test(properties) ? [pathOf(href)] : [];
  });
  // EPUB 2 names these in its guide. One that is only a `#part` of a page matches none, and the page is kept.
  const guided = (type: RegExp): string[] =>
    book('reference').flatMap((entry) => (type.test(entry.type ?? '') ? [pathOf(entry.href)] : []));
  const [frontMatter, start] = [guided(/^(cover|title-page|toc)$/), guided(/^text$/)];
  const body = pages.filter((page) => !frontMatter.includes(page) || start.includes(page));
  const chapters = body.length > 0 ? body : pages;

  // Fonts are often encrypted in books that are free to read.
  const encryption = parts.find(({ name }) => name === 'META-INF/encryption.xml');
  const locked = encryption ? (await elementsOf(encryption, reading))('CipherReference') : [];
  if (locked.some(({ URI = '' }) => chapters.includes(percentDecode(URI)))) {
    throw inputError(`${reading.name} is copy-protected (DRM).`, 'Use an edition without copy protection.');
  }
  return readParts([...new Set(chapters)].map(named), PAGE, reading);
};
