/** A language's record as its author writes it. This is the validator, and the published JSON Schema. */
import { z } from 'zod';
import type { Language } from '../language/languages.ts';
import { canonicalCode } from '../language/lookup.ts';

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'));
  } catch {
    return false;
  }
}

const matching = (pattern: RegExp, expected: string): z.ZodString => z.string().regex(pattern, `expected ${expected}`);
const stored = z
  .string()
  .refine((text) => text === text.toLowerCase().normalize('NFC'), 'expected lower case, with composed accents');
const character = z.string().refine((text) => /^[^ -~]$/u.test(text), 'expected one character beyond ASCII');
const pattern = z
  .string()
  .min(1)
  .refine(isPattern, 'expected a regular expression, as JavaScript reads it with the flag u');
const npmPackage = matching(/^(@\w[\w.-]*\/)?\w[\w.-]*$/, 'the name of an npm package');
const fileName = matching(/^\w[\w.-]*$/, 'a name without folders');
const folding = z.record(character, stored.min(1));
const rewrites = z.array(z.tuple([pattern, stored]));
const bytes = z.number().positive().optional();

const traits = {
  alphabet: stored
    .refine((text) => /^[\p{L}\p{M}·]+$/u.test(text), 'expected letters only, with nothing between them')
    .describe('The lower-case letters of its words.'),
  standIns: z
    .record(character, z.string())
    .describe('Characters that people write for others, each with what is stored, which may be nothing.'),
  accentFolding: folding.describe('What each accented letter is on a plain keyboard.'),
  variants: folding.describe('Letters with a second spelling that is just as right.'),
  prefersMarkedSpelling: z.boolean().describe('Whether counts go to the first of those spellings.'),
  passingAccents: pattern.describe('Matches accents that only a sentence gives a word.'),
  encodings: z.array(z.string()).describe('The code pages of its older files, likeliest first.'),
  capitalizesNouns: z.boolean().describe('Whether nouns have capitals, which then do not mark names.'),
  nameFlags: z.string().describe('Advanced. Where nouns have capitals: the only affix flags that names have.'),
  mature: matching(/^\s*((\*(?=\S+\*))?[\p{L}\p{M}'-]+\*?(\s+|$))*$/u, 'words with spaces between them').describe(
    'Lemmas that --hide-mature hides. Spaces part them.',
  ),
  offensive: z
    .strictObject({
      cuss: z.array(matching(/^cuss(\/[\w-]+)?$/, 'a module of the package cuss')).default([]),
      roots: pattern.default('(?!)'),
      also: z.string().default(''),
      innocent: z.string().default(''),
      endings: z.record(z.string(), z.string()).optional(),
    })
    .describe('Words that are never shown (also), a pattern for their roots, and exceptions. Spaces part words.'),
  clitics: pattern.describe("Matches what an apostrophe joins to a word, such as l' in l'homme."),
  contractions: z.array(stored).describe('What is left of contractions in a list that cuts them at the apostrophe.'),
  derivation: z
    .strictObject({
      verbs: pattern,
      adjectives: pattern,
      respellings: rewrites.optional(),
      rules: z.array(
        z.strictObject({
          of: z.enum(['verb', 'adjective', 'nominal', 'uninflected', 'noun']),
          from: pattern,
          to: stored,
          endings: z.array(stored),
          extraSyllables: z.int().optional(),
          accent: z.enum(['dropped', 'kept']).optional(),
        }),
      ),
    })
    .describe('How words are made from others, beyond what the dictionaries list.'),
  stress: z
    .strictObject({
      nextToLast: pattern,
      writtenFrom: z.int().positive(),
      marks: z.record(z.string(), matching(/^\p{Ll}$/u, 'one lower-case letter')),
      hiatus: pattern,
    })
    .describe('Where words are stressed, for the rules of derivation whose accent is kept.'),
  compounds: z
    .strictObject({
      maxParts: z.int().min(2).max(5),
      shortestPart: z.int().positive(),
      shortestOwnPart: z.int().positive().optional(),
      links: rewrites.optional(),
      rootEndings: z.strictObject({ first: z.array(stored.min(1)), last: z.array(stored.min(1)) }).optional(),
      endsInAnyWord: z.boolean().optional(),
      prefixes: z.array(stored).optional(),
    })
    .describe('How words are joined, where the compound flags of the dictionary allow it.'),
  encliticForms: pattern.describe('Matches verbs with pronouns attached.'),
  numeralLookalikes: z.array(stored).describe('Words that read as Roman numerals.'),
  plurals: z.array(z.tuple([stored, stored])).describe("Endings of regular plurals, each with the singular's."),
  dictionaries: z.array(npmPackage).describe('npm packages with index.aff and index.dic.'),
  extraDictionaries: z.array(npmPackage).describe('Regional dictionaries, which only add headwords.'),
  formerSpellings: matching(/^\w+$/, 'the name of a field').describe(
    "The field in which the dictionaries give a headword's spelling before a reform.",
  ),
  accentlessList: npmPackage.describe('An npm package whose index.json holds more words, without their accents.'),
  sureEndings: z
    .array(z.tuple([matching(/^\p{Ll}+$/u, 'lower-case letters'), stored]))
    .describe('Endings that tell where a word of that list has its accent, each with its right spelling.'),
  accentClues: z
    .strictObject({ unsure: pattern, plurals: rewrites })
    .describe('The words of that list whose ending tells too little, and how the others make their plurals.'),
  abbreviations: stored.describe('Headwords that take no rule of derivation, and that only a corpus attests.'),
  extraGuesses: z
    .strictObject({
      list: z.enum(['de', 'en', 'es', 'fr', 'it', 'pt']).optional(),
      nouns: rewrites.optional(),
      verbs: rewrites.optional(),
    })
    .describe('Accepts common loanwords as guesses, with the forms that these rewrites make of them.'),
  answerList: npmPackage.describe('An npm package whose words.txt holds more answers.'),
  starter: matching(/^@zxcvbn-ts\/language-[\w-]+$/, 'a language package of zxcvbn-ts').describe(
    'The package behind --source starter.',
  ),
  givenNames: fileName.describe("Advanced. That package's file of given names."),
  google: z
    .strictObject({ code: fileName, shards: z.int().positive(), bytes, lacksOtherShard: z.boolean().optional() })
    .describe('Its corpus among the Google Books Ngrams.'),
  subtitles: fileName.describe('Its folder among the subtitle lists.'),
  wikicorpus: z.strictObject({ file: fileName, bytes }).describe('Its archive in Wikicorpus.'),
} satisfies Record<Exclude<keyof Language, 'code' | 'name'>, z.ZodType>;

export const languageFileSchema: z.ZodObject = z
  .strictObject({
    $schema: z.string().optional(),
    code: z
      .string()
      .refine(canonicalCode, 'expected two or three letters and perhaps a region, such as qaa or nl-BE')
      .optional()
      .describe('A BCP 47 tag. qaa to qtz are free for made-up languages.'),
    name: z.string().min(1).optional().describe('Its name in English.'),
    ...Object.fromEntries(Object.entries(traits).map(([name, trait]) => [name, trait.nullish()])),
  })
  .describe("A language's traits. Each replaces the built-in one, and null switches it off.");
