/** The exported files. These definitions are the types, the validators and the published JSON Schemas. */
import { z } from 'zod';
import { mapSwitches } from './rules.ts';

const count = z.int().nonnegative();
const header = { format: z.literal(1), lang: z.string().min(1) };

const stamp = z
  .string()
  .optional()
  .describe("Equals the file's entry in the manifest's `stamps`, or they are of two builds.");

const promptSchema = z.object({
  trigraph: z.string().min(2),
  count: count.describe('Occurrences inside kept words of answer length.'),
  answers: count.describe('How many distinct kept words contain it. A game accepts more.'),
  accepted: count
    .optional()
    .describe('How many accepted words contain it, not counting compounds that are made by rule.'),
  examples: z.array(z.string()).min(1).max(5).describe('Answers to show, best first.'),
});

export const levelSchema = z
  .object({ ...header, level: z.int().positive(), trigraphs: z.array(promptSchema), stamp })
  .describe('One level of prompts, commonest first.');

export const wordsSchema = z
  .object({ ...header, words: z.array(z.string()), stamp })
  .describe('What `trigraphs words --json` prints, and what older packs have as words.json.');

export const graphSchema = z
  .object({
    ...header,
    nodes: z.string(),
    checksum: count.describe('FNV-1a of `nodes`, over UTF-16 code units.'),
    stamp,
  })
  .describe('Every accepted word, as a minimal automaton. docs/word-graph.md specifies it.');

const meaningSchema = z.object({
  lemma: z.string().describe('The dictionary form: `cantar` for `cantábamos`.'),
  pos: z.string().nullable().describe("The part of speech, in wiktextract's terms: noun, verb, adj, adv and so on."),
  gloss: z.string().describe('One short meaning. It is plain text, whatever it holds.'),
});

export const meaningsSchema = z
  .object({ ...header, level: z.int().positive(), meanings: z.record(z.string(), meaningSchema), stamp })
  .describe("The meanings of one level's examples. An example that no glossary covers is absent.");

const rulesSchema = z.object({
  minLength: z.int().positive().describe('The shortest answer, in code points.'),
  locale: z.string().describe('Guesses are compared in NFC, lower-cased for this locale, with ’ as an apostrophe.'),
  alphabet: z.string().nullable(),
  foldAccents: z.boolean().describe('Whether prompts are without accents, so an answer is folded before the match.'),
  accentFolding: z.record(z.string(), z.string()).describe('What each accented letter folds to.'),
  standIns: z.record(z.string(), z.string()).optional().describe('Characters to replace in a guess, before all else.'),
  variants: z
    .record(z.string(), z.string())
    .optional()
    .describe('Letters with a second spelling that is just as right.'),
  maxCompoundParts: z.int().positive().optional().describe('How many of the graph’s words may be joined into one.'),
  promptLengths: z.array(z.int().positive()).optional().describe('How many letters a prompt may have. Default: 3.'),
});

const pruneSettingsSchema = z.object({
  minWordCount: count,
  minTrigraphCount: count,
  minLength: count,
  dictionary: z.string(),
  allow: z.string().nullable(),
  deny: z.string().nullable(),
  lowercaseOnly: z.boolean(),
  ...mapSwitches(() => z.boolean().default(false)),
  keepElisions: z.boolean(),
  keepSpellings: z.boolean().optional(),
  promptLength: z.string().optional().describe('As --prompt-length takes it. Default: 3.'),
  keepOffensive: z.boolean(),
  hide: z.string().optional().describe('The names of the files of words to hide, with commas between.'),
  hideMature: z.boolean().optional(),
  refuseOffensive: z.boolean().optional(),
  foldAccents: z.boolean(),
});

const levelSettingsSchema = z.object({
  levels: z.int().positive(),
  grading: z.enum(['frequency', 'recall', 'answers', 'log']),
  minZipf: z.number(),
  everyday: z
    .string()
    .optional()
    .describe("The second witness of which words people know: `bundled`, or a file's name."),
  vocabulary: z.union([count, z.string()]).nullish().describe("How many of the commonest words, or the file's name."),
  pin: z.boolean().optional().describe('Whether prompts kept the levels of an earlier pack.'),
  maxMove: count.optional().describe('How many levels a pinned prompt was allowed to move. Default: 0.'),
  plays: z.boolean().optional().describe('Present if the prompts were graded by how players did.'),
});

const creditSchema = z.object({ name: z.string(), credit: z.string(), license: z.string(), url: z.string() });

const glossarySchema = z.object({
  sources: z
    .array(
      creditSchema.extend({
        sha256: z.string(),
        date: z.string().nullable().describe('The day on which a download was published, if its server said.'),
      }),
    )
    .describe('An earlier one wins.'),
  files: z.array(z.string().regex(/^meanings\/\d+\.json$/)).describe('One for each level, in order.'),
  examples: count.describe('How many distinct examples the levels have.'),
  explained: count.describe('How many of them have a meaning.'),
});

const listDigestSchema = z.object({
  option: z.string().describe('The option that named the file, such as `hide`.'),
  name: z.string(),
  sha256: z.string().describe('Of the file, less its carriage returns.'),
});

const dropSchema = z.object({
  rule: z.string(),
  unit: z.enum(['row', 'word', 'trigraph']),
  entries: count,
  occurrences: count.nullable().describe('Null for rows, whose counts are not kept.'),
  examples: z.array(z.string()).describe('The commonest entries that it dropped, but for offensive ones.'),
});

const levelSummarySchema = z.object({
  level: z.int().positive(),
  file: z.string().regex(/^levels\/\d+\.json$/),
  trigraphs: count,
  minCount: count.nullable(),
  maxCount: count.nullable(),
});

export const manifestSchema = z
  .object({
    ...header,
    name: z.string().describe("The language's name in English."),
    countsEstimated: z.boolean().describe('Whether counts were estimated from rank, and not counted.'),
    settings: z.object({
      source: z.string(),
      years: z.string().nullable(),
      ...pruneSettingsSchema.shape,
      ...levelSettingsSchema.shape,
    }),
    rules: rulesSchema,
    sources: z.array(
      creditSchema.extend({
        files: z.array(z.object({ name: z.string(), bytes: count, sha256: z.string() })),
        share: z.number().optional().describe('In a blend, its part of the weight, from 0 to 1.'),
      }),
    ),
    wordLists: z.array(creditSchema).describe('The dictionaries that graph.json draws on.'),
    everyday: z.array(creditSchema).optional().describe('The lists behind --everyday.'),
    glossary: glossarySchema.optional().describe('Where meanings/ and cards.csv came from, if the pack has them.'),
    lists: z.array(listDigestSchema).optional().describe("The user's own files that shaped the pack."),
    totals: z.object({
      occurrences: count,
      wordsCounted: count,
      wordsKept: count,
      trigraphsKept: count,
      prompts: count,
      answers: count.describe('Equals `accepted`. In a pack that has words.json, it counts the words of that.'),
      accepted: count.optional().describe('The answers in graph.json, not counting compounds that are made by rule.'),
    }),
    levels: z.array(levelSummarySchema).min(1),
    dropped: z.array(dropSchema),
    stamps: z.record(z.string(), z.string()).optional().describe('The stamp of each other JSON file of this build.'),
  })
  .describe('How a pack was made, and the rules for checking a guess.');

export type Prompt = z.infer<typeof promptSchema>;
export type LevelFile = z.infer<typeof levelSchema>;
export type Meaning = z.infer<typeof meaningSchema>;
export type MeaningsFile = z.infer<typeof meaningsSchema>;
export type GlossarySource = z.infer<typeof glossarySchema>['sources'][number];
export type WordsFile = z.infer<typeof wordsSchema>;
export type GraphFile = z.infer<typeof graphSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type PackRules = z.infer<typeof rulesSchema>;
export type PruneSettings = z.infer<typeof pruneSettingsSchema>;
export type LevelSettings = z.infer<typeof levelSettingsSchema>;
export type ListDigest = z.infer<typeof listDigestSchema>;
export type Drop = z.infer<typeof dropSchema>;
