/** What is said in a subtitle file, without its numbers, times, settings and styles. */
import type { Peeked } from '../../../../io/chunks.ts';
import type { Reader } from '../reading.ts';
import { readLines } from './text.ts';

const TIMING = /^\s*[\d:.,]+\s*-->/;
const WORD_TIMING = /<\d\d:[\d:.]+>/;

/** A tag may stand inside a word, so it leaves no space. */
function withoutTags(line: string): string {
  return line.replace(/<br *\/?>/gi, ' ').replace(/<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi, '');
}

export const readSrt: Reader<Peeked> = ({ chunks }, reading) => {
  reading.layout = 'SRT subtitles';
  return readLines(chunks, reading, (line) =>
    TIMING.test(line) || /^\d+\s*$/.test(line) ? '' : `${withoutTags(line)}\n`,
  );
};

export const readVtt: Reader<Peeked> = ({ chunks }, reading) => {
  reading.layout = 'WebVTT subtitles';
  let isInCue = false;
  let isRolling = false;
  let previous = '';
  return readLines(chunks, reading, (line) => {
    if (line === '' || TIMING.test(line)) {
      isInCue = line !== '';
      return '';
    }
    const text = withoutTags(line).trim();
    if (!isInCue || text === '') return '';
    // Automatic captions show a line word by word, and then twice more as it scrolls away.
    const isRepeat = isRolling && text === previous && !WORD_TIMING.test(line);
    isRolling ||= WORD_TIMING.test(line);
    previous = text;
    return isRepeat ? '' : `${text}\n`;
  });
};

/** `{\p1}` turns the text into a drawing, up to `{\p0}`. */
const DRAWING = /\{[^{}]*\\p[1-9][^{}]*\}.*?(\{[^{}]*\\p0[^{}]*\}|$)/g;

/** ASS and SSA. The text is an event's last field, and the only one that may have commas. */
export const readAss: Reader<Peeked> = ({ chunks }, reading) => {
  reading.layout = 'ASS subtitles';
  let fieldsBefore = 9;
  return readLines(chunks, reading, (line) => {
    if (/^Format:.*\bText\s*$/i.test(line)) fieldsBefore = line.split(',').length - 1;
    if (!line.startsWith('Dialogue:')) return '';
    const text = line.split(',').slice(fieldsBefore).join(',');
    return `${text
      .replace(DRAWING, ' ')
      .replace(/\{[^{}]*\}/g, '')
      .replace(/\\[Nnh]/g, ' ')}\n`;
  });
};
