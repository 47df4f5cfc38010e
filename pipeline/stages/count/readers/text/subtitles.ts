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

/** SRT and WebVTT. Between their cues, SRT has only numbers, and WebVTT anything that follows an empty line. */
export const readCues: Reader<Peeked> = ({ head, chunks }, reading) => {
  const isVtt = /^\s*WEBVTT/.test(head.toString('utf8', 0, CUE_SAMPLE_BYTES));
  reading.layout = isVtt ? 'WebVTT subtitles' : 'SRT subtitles';
  let isScrolling = scrolls(head);
  let [isInCue, isFirstOfCue, previous] = [false, false, ''];
  return readLines(chunks, reading, (line) => {
    if (TIMING.test(line)) {
      [isInCue, isFirstOfCue] = [true, true];
      return '';
    }
    if (isVtt && line === '') isInCue = false;
    const text = isInCue && (isVtt || !/^\d+\s*$/.test(line)) ? withoutTags(line) : '';
    if (text === '') return '';
    const hasOnlyScrolledUp = isScrolling && isFirstOfCue && text === previous && !WORD_TIMING.test(line);
    isScrolling ||= WORD_TIMING.test(line);
    [isFirstOfCue, previous] = [false, text];
    return hasOnlyScrolledUp ? '' : `${text}\n`;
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
    const text = line.split(',').slice(fieldsBefore).join(',').replace(DRAWING, ' ');
    return `${text.replace(/\{[^{}]*\}/g, '').replace(/\\[Nnh]/g, ' ')}\n`;
  });
};
