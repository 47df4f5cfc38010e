/** Word processors' documents: the body and its notes, without comments, deletions and running heads. */
import { buffer } from 'node:stream/consumers';
import { inputError } from '../../../../errors.ts';
import type { Part } from '../../../../io/chunks.ts';
import { SAVE_AS_TEXT } from '../../../../io/file-kinds.ts';
import { localName, partNamed } from '../../../../io/xml.ts';
import type { Reader } from '../reading.ts';
import { type Dialect, readParts } from './dialect.ts';

/** Word cuts a word into several runs wherever it likes, so only these part two words. */
const WORD_BREAKS = /^(p|br|cr|tab|ptab|sym|footnoteReference|endnoteReference)$/;

/** Programs other than Word choose prefixes of their own, so names are compared without. */
const DOCX: Dialect = {
  isXml: true,
  gapAt(name, isClosing) {
    if (localName(name) === 'noBreakHyphen') return isClosing ? '' : '-';
    return WORD_BREAKS.test(localName(name)) ? '\n' : '';
  },
  // A text box is stored twice, the second time as a fallback.
  hides: (name) => /^(del|moveFrom|rt|Fallback|oMath)$/.test(localName(name)),
  holdsText: (name) => localName(name) === 't',
};

/** Styles, links, comments and the marks of indexes may all begin or end inside a word. */
const INSIDE_ODT_WORDS = /^(span|a|meta|soft-page-break|(bookmark|change|annotation|ruby).*|.*-mark(-start|-end)?)$/;

const ODT: Dialect = {
  isXml: true,
  gapAt: (name) => (INSIDE_ODT_WORDS.test(localName(name)) ? '' : '\n'),
  hides: (name) => /:(tracked-changes|note-citation|ruby-text|annotation|binary-data|desc)$|^svg:title$/.test(name),
};

export const readDocx: Reader<readonly Part[]> = (parts, reading) => {
  reading.layout = 'Word document';
  const texts = parts.filter(({ name }) => /^word\/(document\d*|footnotes|endnotes)\.xml$/.test(name));
  return readParts(texts, DOCX, reading);
};

export const readOdt: Reader<readonly Part[]> = async (parts, reading) => {
  reading.layout = 'OpenDocument text';
  const type = partNamed('mimetype', parts, reading);
  if (type.bytes > 100 || !(await buffer(type.open())).includes('opendocument.text')) {
    throw inputError(`${reading.name} is an OpenDocument spreadsheet, or slides.`, SAVE_AS_TEXT);
  }
  return readParts([partNamed('content.xml', parts, reading)], ODT, reading);
};
