import { FORMATS } from '../model/reading.ts';
import { mapSwitches } from '../model/rules.ts';
import type { OptionType } from './option-types.ts';
import * as is from './option-types.ts';

export const PROJECT_FILE = 'trigraphs.config.json';

const STAGES = ['download', 'count', 'prune', 'level', 'export'] as const;
export type Stage = (typeof STAGES)[number];

const GRADINGS = ['frequency', 'recall', 'answers', 'log'] as const;
export type Grading = (typeof GRADINGS)[number];

/** Where a rebuild can start: at the dictionary stage, at pruning's first step, or after it, with the saved verdicts. */
export const RESTARTS = ['dictionary', 'judge', 'overrule'] as const;
export type Restart = (typeof RESTARTS)[number];

export interface Option<Value = unknown> {
  type: OptionType<Value>;
  /** As `--help` shows it: the value's placeholder, if it takes one, and then the description. */
  help: string;
  default?: Value;
  /** Where a new value makes a rebuild start. In the group Pruning, the default is `dictionary`. */
  redoes?: Restart;
  /** A rebuild that leaves it out is refused. The manifest's settings must have it under this name. */
  protects?: true;
  /** It may name files of words, whose digests go into the manifest. */
  isList?: true;
}

export function splitHelp({ help }: Option): { placeholder: string; description: string } {
  const [, placeholder = '', description = ''] = /^(<.*?> )?(.*)/.exec(help)!;
  return { placeholder: placeholder.trim(), description };
}

function toggle(help: string): Option<boolean> & { default: boolean } {
  return { type: is.SWITCH, help, default: false };
}

const fromJudge = { redoes: 'judge' } as const;
const fromOverrule = { redoes: 'overrule' } as const;
const protects = { protects: true } as const;
const isList = { isList: true } as const;
const ownWords = { type: is.PATHS, ...fromOverrule, ...protects, ...isList };

const corpus = {
  lang: { type: is.TEXT, help: '<codes> language, or several with commas: es, en, en-GB, pt-BR…' },
  languageFile: { type: is.PATH, help: '<file> a language record as JSON, laid over the built-in one', ...isList },
  source: { type: is.TEXT, help: '<name> google, google-2012, subtitles, wikicorpus, leipzig:CORPUS or starter' },
  input: { type: is.INPUTS, help: '<paths...> your own corpus: files, folders, URLs, or - for standard input' },
  blend: { type: is.PATHS, help: '<dir=weight...> mix finished builds by weight, with no recount' },
  format: { type: is.oneOf(FORMATS), help: '<format> ngram, list, ranked or text (default: detected)' },
  encoding: { type: is.ENCODING, help: '<name> of --input files: windows-1252, utf-16le… (default: utf-8)' },
  wordColumn: { type: is.COLUMN, help: "<column> a list's column of words, by number or heading" },
  countColumn: { type: is.COLUMN, help: "<column> a list's column of counts, by number or heading" },
  textColumn: { type: is.COLUMN, help: '<column> the column of a table, or field of JSON lines, with running text' },
  skipBadRows: toggle("skip and tally a list's malformed rows"),
  years: { type: is.YEARS, help: '<range> count only these years, such as 1950-2019' },
  mirror: { type: is.WEB_ADDRESS, help: "<url> replaces the source's base URL" },
};

const pruning = {
  minWordCount: { type: is.whole(1), help: '<n> keep words seen n times (default: 10 per billion)', ...fromOverrule },
  minTrigraphCount: {
    type: is.whole(1),
    help: '<n> keep trigraphs seen n times (default: 100 per billion)',
    ...fromOverrule,
  },
  minLength: { type: is.whole(1, 100), default: 5, help: '<n> the shortest answer', ...fromOverrule },
  dictionary: {
    type: is.DICTIONARY,
    default: 'auto',
    help: '<file> auto, none, or a Hunspell .dic or word file',
    ...isList,
  },
  allow: { ...ownWords, help: '<files...> words to keep, whatever the rules say' },
  deny: { ...ownWords, help: '<files...> words and prompts to drop, whatever the rules say' },
  hide: { ...ownWords, help: '<files...> words to accept and never show, in all their forms' },
  hideMature: {
    ...toggle('never show words about violence, drugs, alcohol, sex or hate'),
    ...fromOverrule,
    ...protects,
  },
  refuseOffensive: { ...toggle('do not accept offensive words as guesses'), ...fromOverrule, ...protects },
  foldAccents: { ...toggle('prompts without accents, for any keyboard'), ...fromOverrule },
  lowercaseOnly: { ...toggle('use only occurrences that were in lower case'), ...fromJudge },
  ...mapSwitches((_, help, { refuses }) => ({ ...toggle(help), ...(!refuses && fromJudge) })),
  keepElisions: { ...toggle("keep l'homme apart from homme"), ...fromJudge },
  keepSpellings: { ...toggle('keep coeur apart from cœur'), ...fromJudge },
  keepOffensive: { ...toggle('allow offensive prompts and examples'), ...fromOverrule },
};

const meanings = {
  glossary: {
    type: is.GLOSSARIES,
    help: '<sources...> wiktionary (2.8 GB), wiktionary:es, a dump, or a table of meanings',
    ...protects,
  },
  refreshGlossary: toggle('fetch a newer dump, if there is one'),
};

const levels = {
  levels: { type: is.whole(1, 1000), default: 20, help: '<n> how many levels' },
  promptLength: {
    type: is.PROMPT_LENGTHS,
    default: 3,
    help: '<n> letters in a prompt: 2, 3, 4, or a range like 2-4',
    ...fromOverrule,
  },
  vocabulary: {
    type: is.VOCABULARY,
    help: '<n|file> prompts and examples from the n commonest words, or a list',
    ...protects,
    ...isList,
  },
  pin: { type: is.PATH, help: '<dir> prompts keep the levels that they have in this pack', ...protects },
  maxMove: {
    type: is.whole(0),
    default: 0,
    help: '<n> with --pin, let a prompt move up to n levels towards its new grade',
  },
  plays: {
    type: is.PATHS,
    help: '<files...> grade by how players did: tables with the columns prompt and solved',
    ...protects,
  },
  grading: { type: is.oneOf(GRADINGS), default: 'frequency', help: '<method> frequency, recall, answers or log' },
  everyday: {
    type: is.EVERYDAY,
    help: '<file> which words people know: bundled (default for Google), none, or words and counts',
    ...isList,
  },
  minZipf: { type: is.ZIPF, default: 2.5, help: "<zipf> how common a prompt's best answer must be; 0 for no floor" },
  preset: {
    type: is.oneOf(['classic', 'family']),
    help: '<name> family: fit for children; classic: the original Trígrafos',
  },
};

const credits = {
  credit: { type: is.TEXT, help: '<text> who made your own corpus, for NOTICE.md and the manifest' },
  license: { type: is.TEXT, help: "<text> that corpus's licence" },
  notice: { type: is.PATHS, help: "<files...> terms to copy into NOTICE.md, such as your dictionary's" },
};

const running = {
  out: { type: is.PATH, default: 'out', help: '<dir> where results go' },
  raw: { type: is.PATH, default: 'raw', help: '<dir> the download cache' },
  until: { type: is.oneOf(STAGES), default: 'export', help: '<stage> stop after download, count, prune or level' },
  jobs: { type: is.whole(1, 64), help: '<n> worker threads (default: 4, or 2 on one core)' },
  downloads: { type: is.whole(1, 64), help: '<n> downloads at once (default: --jobs, at least 2)' },
  retries: { type: is.whole(0), default: 8, help: '<n> retries of a download; new bytes reset the count' },
  stallTimeout: { type: is.SECONDS, default: 30, help: '<seconds> reconnect after this much silence' },
  discardRaw: toggle('delete each download once it is counted'),
  recount: toggle('count again, even if the saved counts fit'),
  replace: toggle('build although an option of the pack that is there has been left out'),
};

const GROUPS = {
  Corpus: corpus,
  Pruning: pruning,
  Meanings: meanings,
  Levels: levels,
  Credits: credits,
  Running: running,
};
export const OPTION_GROUPS: Record<string, Record<string, Option>> = GROUPS;
export const OPTIONS = new Map(Object.values(OPTION_GROUPS).flatMap((group) => Object.entries(group)));

type Entries = typeof corpus & typeof pruning & typeof meanings & typeof levels & typeof credits & typeof running;
type Values = { [Name in keyof Entries]: Entries[Name]['type'] extends OptionType<infer Value> ? Value : never };

/** The options of `trigraphs build` for one language, in camel case. docs/command-line.md explains each. */
export interface BuildOptions extends Partial<Values> {
  lang: string;
}

/** Those that always have a value. */
export type Defaults = {
  [Name in keyof Entries as Entries[Name] extends { default: unknown } ? Name : never]: Values[Name];
};
