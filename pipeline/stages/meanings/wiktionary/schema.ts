/** What is read of a line of wiktextract's JSON: one headword, in one part of speech and with one etymology. */
import { z } from 'zod';

/** A wiki's titles are shorter. */
export const LONGEST_WORD = 255;

const texts = z.array(z.string()).optional();
/** `extra` is a meaning, be it the word's own or the target's, or else the target in Latin letters. */
const pointer = z.object({ word: z.string(), extra: z.string().optional() });
const pointers = z.array(pointer).optional();
/** `glosses` run from parent to child: `["rubber (substance)", "rubber tree"]`. */
const sense = z.object({ glosses: texts, tags: texts, topics: texts, form_of: pointers, alt_of: pointers });

export const entrySchema = z.object({
  word: z.string().max(LONGEST_WORD),
  pos: z.string().max(LONGEST_WORD),
  tags: texts,
  senses: z.array(sense).optional(),
  forms: z.array(z.object({ form: z.string().optional(), tags: texts })).optional(),
});

export type RawPointer = z.infer<typeof pointer>;
export type RawSense = z.infer<typeof sense>;
export type RawEntry = z.infer<typeof entrySchema>;
