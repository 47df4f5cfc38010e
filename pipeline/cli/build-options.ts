import type { Command } from 'commander';
import * as parse from './arguments.ts';

const EXAMPLES = `
Examples:
  npm run build-corpus -- --lang es --source starter     seconds, no network
  npm run build-corpus -- --lang es                      Google Books, 3.2 GB
  npm run build-corpus -- --lang es,en,fr,it,pt --discard-raw
  npm run build-corpus -- --lang fr --years 1950-2019 --fold-accents
  npm run build-corpus -- --lang pt --input books/ --input words.csv

Installed as a package, the command is "trigraphs build".`;

export function addBuildOptions(command: Command): Command {
  return command
    .optionsGroup('Corpus:')
    .option('--lang <codes>', 'language, or several with commas: es, en, en-GB, pt-BR…')
    .option('--source <name>', 'google, google-2012, subtitles, wikicorpus, leipzig:CORPUS or starter')
    .option('--input <paths...>', 'your own corpus: files, folders, URLs, or - for standard input', parse.inputs)
    .option('--format <format>', 'ngram, list, ranked or text (default: detected)')
    .option('--encoding <name>', 'utf-8, utf-16, windows-1252… (default: detected)')
    .option('--word-column <column>', "a list's column of words, by number or heading")
    .option('--count-column <column>', "a list's column of counts, by number or heading")
    .option('--years <range>', 'count only these years, such as 1950-2019')
    .option('--mirror <url>', "replaces the source's base URL")

    .optionsGroup('Pruning:')
    .option('--min-word-count <n>', 'keep words seen n times (default: 10 per billion)', parse.number)
    .option('--min-trigraph-count <n>', 'keep trigraphs seen n times (default: 100 per billion)', parse.number)
    .option('--min-length <n>', 'the shortest answer (default: 5)', parse.number)
    .option('--dictionary <file>', 'auto (default), none, or a Hunspell .dic or word file', parse.dictionary)
    .option('--allow <file>', 'words to keep, whatever the rules say', parse.path)
    .option('--deny <file>', 'words and prompts to drop, whatever the rules say', parse.path)
    .option('--fold-accents', 'prompts without accents, for any keyboard')
    .option('--lowercase-only', 'use only occurrences that were in lower case')
    .option('--any-letters', "keep words with letters outside the language's alphabet")
    .option('--keep-names', 'keep proper names')
    .option('--keep-numerals', 'keep Roman numerals')
    .option('--keep-elisions', "keep l'homme apart from homme")
    .option('--keep-fragments', 'keep stutters, and words with a loose hyphen')
    .option('--keep-offensive', 'allow offensive prompts and examples')

    .optionsGroup('Levels:')
    .option('--levels <n>', 'how many levels (default: 20)', parse.number)
    .option('--grading <method>', 'frequency (default), answers or log')
    .option(
      '--min-zipf <zipf>',
      "how common a prompt's best answer must be (default: 2.5; 0 for no floor)",
      parse.number,
    )
    .option('--preset <name>', 'classic: the recipe of the original Trígrafos')

    .optionsGroup('Running:')
    .option('--out <dir>', 'where results go (default: out)', parse.path)
    .option('--raw <dir>', 'the download cache (default: raw)', parse.path)
    .option('--until <stage>', 'stop after download, count, prune, level or export')
    .option('--jobs <n>', 'worker threads (default: 4, or 2 on one core)', parse.number)
    .option('--downloads <n>', 'downloads at once (default: --jobs, at least 2)', parse.number)
    .option('--retries <n>', 'retries of a download; new bytes reset the count (default: 8)', parse.number)
    .option('--stall-timeout <seconds>', 'reconnect after this much silence (default: 30)', parse.number)
    .option('--discard-raw', 'delete each download once it is counted')
    .option('--recount', 'count again, even if the saved counts fit')
    .addHelpText('after', EXAMPLES);
}
