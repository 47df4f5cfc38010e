/** What is said in a subtitle file, without its numbers, times, settings and styles. */
import type { Peeked } from '../../../../io/chunks.ts';
import type { Reader } from '../reading.ts';
import { readLines } from './text.ts';

const TIMING = /^\s*[\d:.,]+\s*-->/;
const WORD_TIMING = /<\d\d:[\d:.]+>/;
const CUE_SAMPLE_BYTES = 1 << 13;
/** `<rt>` holds a reading aid, which repeats the word before it. */
const RUBY_TEXT = /<rt>[^<]*/gi;

/** A tag may stand inside a word, so it leaves no space. */
function withoutTags(line: string): string {
  return line
    .replace(RUBY_TEXT, '')
    .replace(/<br *\/?>/gi, ' ')
    .replace(/<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi, '')
    .trim();
}

/** Automatic captions scroll: most cues of two lines begin with the last line of the cue before. */
function scrolls(head: Buffer): boolean {
  const cues = head
    .toString('utf8', 0, CUE_SAMPLE_BYTES)
    .split(/^.*-->.*$/m)
    .map((cue) => cue.split('\n\n')[0]!.split('\n').map(withoutTags).filter(Boolean));
  const long = cues.filter((lines) => lines.length > 1).length;
  const scrolled = cues.filter((lines, i) => lines.length > 1 && lines[0] === cues[i - 1]?.at(-1)).length;
  return scrolled >= 2 && scrolled * 2 >= long;
}

/** Returns a function that takes each line of each cue, and gives its text unless it has only scrolled up. */
function spokenText(head: Buffer): (line: string, isFirstOfCue: boolean) => string {
  let isScrolling = scrolls(head);
  let previous = '';
  return (line, isFirstOfCue) => {
    const text = withoutTags(line);
    if (text === '') return '';
    const isRepeat = isScrolling && isFirstOfCue && text === previous && !WORD_TIMING.test(line);
    isScrolling ||= WORD_TIMING.test(line);
    previous = text;
    return isRepeat ? '' : `${text}\n`;
  };
}

export const readSrt: Reader<Peeked> = ({ head, chunks }, reading) => {
  reading.layout = 'SRT subtitles';
  const textOf = spokenText(head);
  let linesOfCue = 0;
  return readLines(chunks, reading, (line) => {
    if (TIMING.test(line)) linesOfCue = 0;
    return TIMING.test(line) || /^\d*\s*$/.test(line) ? '' : textOf(line, ++linesOfCue === 1);
  });
};

export const readVtt: Reader<Peeked> = ({ head, chunks }, reading) => {
  reading.layout = 'WebVTT subtitles';
  const textOf = spokenText(head);
  let isInCue = false;
  let linesOfCue = 0;
  return readLines(chunks, reading, (line) => {
    if (line !== '' && !TIMING.test(line)) return isInCue && line.trim() ? textOf(line, ++linesOfCue === 1) : '';
    [isInCue, linesOfCue] = [line !== '', 0];
    return '';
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
