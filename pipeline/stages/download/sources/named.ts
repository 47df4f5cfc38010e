import { join, resolve } from 'node:path';
import { usageError } from '../../../errors.ts';
import { quote } from '../../../format.ts';
import { addressBelow } from '../../../io/addresses.ts';
import type { Language } from '../../../language/languages.ts';
import { baseCode } from '../../../language/lookup.ts';
import { nearest } from '../../../language/nearest.ts';
import type { Corpus, Credit, Input } from '../../../model/corpus.ts';
import { FREQUENCY_WORDS, starterCredit, starterFile } from '../../../model/starter.ts';
import type { Settings } from '../../../options/settings.ts';

interface SourceFiles {
  /** Paths below the base URL. */
  files: string[];
  optionalFile?: string | undefined;
  /** So many of the first files hold no word. */
  wordless?: number | undefined;
  /** The published size of all the files. */
  bytes?: number | undefined;
}

interface RemoteSource extends Omit<Credit, 'name'>, Pick<Input, 'kind' | 'read'> {
  /** Nothing, if the source lacks the language. */
  list(language: Language, argument: string): SourceFiles | undefined;
}

const GOOGLE = {
  credit: 'Google Books Ngram Viewer datasets',
  license: 'CC BY 3.0',
  url: 'https://storage.googleapis.com/books/ngrams/books',
  kind: 'shard',
  read: { format: 'ngram' },
} as const;

const SUBTITLE_CODES = `af ar bg bn br bs ca cs da de el en eo es et eu fa fi fr gl he hi hr hu hy id is it ja ka kk ko
  lt lv mk ml ms nl no pl pt ro ru si sk sl sq sr sv ta te th tl tr uk ur vi`.split(/\s+/);

/** Where FrequencyWords has a name of its own. `--lang tl` arrives as `fil`, its standard code. */
const SUBTITLE_NAMES: Record<string, string> = { nb: 'no', fil: 'tl', 'zh-Hans': 'zh_cn', 'zh-Hant': 'zh_tw' };

function subtitleFiles({ code, subtitles }: Language): SourceFiles | undefined {
  const base = baseCode(code);
  const spelt = base === 'zh' ? `zh-${new Intl.Locale(code).maximize().script}` : base;
  const name = subtitles ?? SUBTITLE_NAMES[spelt] ?? SUBTITLE_CODES.find((known) => known === base);
  return name ? { files: [`${name}/${name}_full.${name === 'th' ? 'zip' : 'txt'}`] } : undefined;
}

/** Shards are ranges of tokens in byte order. English has so many that begin with a digit or a mark that they fill six. */
const WORDLESS_SHARDS: Record<string, number> = { eng: 6 };

const fiveDigits = (number: number): string => String(number).padStart(5, '0');

const REMOTE_SOURCES: Record<string, RemoteSource> = {
  google: {
    ...GOOGLE,
    list: ({ google }) =>
      google && {
        files: Array.from(
          { length: google.shards },
          (_, shard) => `20200217/${google.code}/1-${fiveDigits(shard)}-of-${fiveDigits(google.shards)}.gz`,
        ),
        wordless: WORDLESS_SHARDS[google.code],
        bytes: google.bytes,
      },
  },
  'google-2012': {
    ...GOOGLE,
    list: ({ google }) => {
      if (!google) return undefined;
      const file = (shard: string): string => `googlebooks-${google.code}-all-1gram-20120701-${shard}.gz`;
      const files = [...'abcdefghijklmnopqrstuvwxyz', 'other'].map(file);
      return { files, optionalFile: google.lacksOtherShard ? file('other') : undefined };
    },
  },
  subtitles: {
    ...FREQUENCY_WORDS,
    url: 'https://raw.githubusercontent.com/hermitdave/FrequencyWords/525f9b560de45753a5ea01069454e72e9aa541c6/content/2018',
    read: { format: 'list', encoding: 'utf-8' },
    list: subtitleFiles,
  },
  wikicorpus: {
    credit: 'Wikicorpus 1.0 (Reese et al. 2010), from Wikipedia',
    license: 'GFDL',
    url: 'https://www.cs.upc.edu/~nlp/wikicorpus',
    read: { format: 'text', encoding: 'windows-1252' },
    list: ({ wikicorpus }) => wikicorpus && { files: [wikicorpus.file], bytes: wikicorpus.bytes },
  },
  leipzig: {
    credit: 'Leipzig Corpora Collection, Universität Leipzig',
    license: 'CC BY',
    url: 'https://downloads.wortschatz-leipzig.de/corpora',
    read: { format: 'list' },
    list: (_, corpus) => ({ files: [`${corpus}.tar.gz`] }),
  },
};

/** The sources that have this language, each with its size where that is published. */
export function sourcesFor(language: Language): { name: string; files: number; bytes: number | undefined }[] {
  const remote = Object.entries(REMOTE_SOURCES).flatMap(([name, source]) => {
    const listing = name === 'leipzig' ? undefined : source.list(language, '');
    if (!listing) return [];
    const files = listing.files.length - (listing.wordless ?? 0);
    return { name, files, bytes: listing.bytes && (listing.bytes * files) / listing.files.length };
  });
  return language.starter ? [...remote, { name: 'starter', files: 1, bytes: 0 }] : remote;
}

function starterCorpus(packageName: string): Corpus {
  const { name, ...terms } = starterCredit(packageName);
  return {
    source: { name: 'starter', ...terms },
    inputs: [{ name, label: name, path: starterFile(packageName), identity: name, kind: 'starter' }],
  };
}

export function namedCorpus(name: string, { language, raw, mirror, keepFragments }: Settings): Corpus {
  if (name === 'starter' && language.starter) return starterCorpus(language.starter);
  const corpusName = /^leipzig:(\w[\w.-]*)$/.exec(name)?.[1];
  const key = corpusName ? 'leipzig' : name;
  if (!corpusName && name.startsWith('leipzig')) {
    throw usageError(`${quote(name)} names no Leipzig corpus.`, 'Write it as --source leipzig:por_wikipedia_2021_1M.');
  }

  const source = Object.hasOwn(REMOTE_SOURCES, key) ? REMOTE_SOURCES[key] : undefined;
  const listing = source?.list(language, corpusName ?? '');
  if (!source || !listing) {
    const available = sourcesFor(language).map((other) => other.name);
    const meant = source ? undefined : nearest(name.toLowerCase(), available);
    const choices = `${available.length > 0 ? `${available.join(', ')} or ` : ''}leipzig:CORPUS`;
    throw usageError(
      source || name === 'starter'
        ? `The source ${name} has no ${language.name}.`
        : `There is no source ${quote(name)}.`,
      `${meant ? `Did you mean --source ${meant}? ` : ''}For ${language.name}, --source can be ${choices}. Or give your own files with --input.`,
    );
  }

  const { credit, license, url, kind, read } = source;
  const inputs = listing.files.map((file): Input => {
    const label = file.slice(file.lastIndexOf('/') + 1);
    return {
      name: label,
      label,
      path: resolve(raw, join(key, language.google && kind ? language.google.code : '', label)),
      // A mirror holds the same files, so its address is no part of their identity.
      identity: `${key}/${file}`,
      url: addressBelow(mirror ?? url, file),
      likelyBytes: listing.bytes && listing.bytes / listing.files.length,
      isOptional: file === listing.optionalFile,
      mayBeEmpty: kind === 'shard',
      kind,
      read,
    };
  });
  // Fragments such as `'tis` and `-ing` begin with a mark.
  const first = keepFragments ? 0 : (listing.wordless ?? 0);
  return { source: { name, credit, license, url }, inputs: inputs.slice(first), skipped: inputs.slice(0, first) };
}
