import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { projectOptions, readProject } from '../options/project-file.ts';
import * as parse from './arguments.ts';
import { addBuildOptions, configOption } from './build-options.ts';

const EXAMPLES = `
Examples:
  trigraphs build --lang en --source starter
  trigraphs why fta
  trigraphs play --level 5
  trigraphs solve target vnogdreec
  trigraphs web --serve
  trigraphs diff live/en out/en

In a checkout, write "npm run trigraphs --" for "trigraphs".`;
const ONE_LANGUAGE = 'the language (default: the only one built, or else en)';

/** A command that reads earlier builds. */
function reader(parent: Command, usage: string, description: string, lang = ONE_LANGUAGE): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--lang <code>', lang)
    .option('--out <dir>', 'where the builds are', parse.path, 'out')
    .addOption(configOption());
}

function lister(parent: Command, usage: string, description: string): Command {
  return reader(parent, usage, description).option('--json', 'print JSON');
}

function solver(parent: Command, usage: string, description: string): Command {
  return lister(parent, usage, description).option(
    '--words <file>',
    'take words from this file, and not from a build',
    parse.path,
  );
}

/** A command that reads a build looks where the project file has put it. */
function useProjectsFolder(command: Command): void {
  if (command.getOptionValueSource('out') !== 'default') return;
  const { config, lang } = command.opts<{ config?: string; lang?: string }>();
  const { out } = projectOptions(readProject(config), lang);
  if (out) command.setOptionValueWithSource('out', out, 'config');
}

/** Each command's code is loaded only when it runs, so that all of them start quickly. */
export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('trigraphs')
    .description('Counts words and trigraphs into SQLite, and makes levels for word games.')
    .version(version)
    .exitOverride()
    .hook('preAction', (_, command) => useProjectsFolder(command))
    .showHelpAfterError('Add --help to see the options, with examples.')
    .addHelpText('after', EXAMPLES);
  const puzzles = (): Promise<typeof import('./commands/puzzles.ts')> => import('./commands/puzzles.ts');

  addBuildOptions(program.command('build').description('download, count, prune, level and export a language'))
    .allowExcessArguments()
    .action(async (options, command) => (await import('./commands/build.ts')).build(options, command));

  reader(program, 'languages', 'list the languages, their sources and download sizes', 'only this language')
    .option('--json', 'print JSON')
    .action(async (options) => (await import('./commands/languages.ts')).languages(options));

  lister(program, 'why <word-or-trigraph>', 'show its counts and level, or the rule that dropped it').action(
    async (text, options) => (await import('./commands/why.ts')).why(text, options),
  );

  solver(program, 'find <trigraphs...>', 'list the words that contain all these trigraphs')
    .option('--all', 'also list the forms that only a rule makes')
    .action(async (trigraphs, options) => (await puzzles()).find(trigraphs, options));

  lister(program, 'words', "list a build's words, commonest first")
    .option('--all', 'also list the forms that only a rule makes')
    .option('--min-length <n>', 'only words of at least n letters', parse.wholeNumber, 1)
    .action(async (options) => (await import('./commands/words.ts')).words(options));

  program
    .command('diff')
    .description('list the settings, shown words, meanings, prompts and answers that differ between two packs')
    .argument('<old>', "a pack's folder, such as live/es, or a folder of languages, such as live", parse.path)
    .argument('<new>', 'another, such as out/es', parse.path)
    .option('--json', 'print JSON, with every change')
    .option('--exit-code', 'exit with 1 if the packs differ, and with 2 if they cannot be compared')
    .action(async (before, after, options) => (await import('./commands/diff.ts')).diff(before, after, options));

  reader(program, 'play', 'play Trígrafos: name a word that contains the letters shown')
    .option('--level <n>', 'the level to start at', parse.wholeNumber)
    .option('--seed <text>', 'the same seed gives the same prompts')
    .option('--round <n>', 'a fixed round of so many prompts, whatever the answers', parse.wholeNumber)
    .option('--strict', 'do not forgive missing accents')
    .option('--players <names>', 'the party game, for names separated by commas')
    .option('--log <file>', 'append each turn to this table, which build --plays reads', parse.path)
    .addOption(new Option('--name <player>', "the player's name, for --log").conflicts('players'))
    .action(async (options) => (await import('./commands/play.ts')).play(options));

  reader(program, 'web', 'write a static site with the games', 'only these, with commas (default: all that are built)')
    .option('--site <dir>', 'where the site goes (default: web, inside --out)', parse.path)
    .option('--serve', 'serve it on this computer only')
    .option('--port <n>', 'the port for --serve; 0 takes any free one', parse.wholeNumber, 8080)
    .action(async (options) => (await import('./commands/web.ts')).web(options));

  const solve = program.command('solve').description('solve a word puzzle');
  solver(solve, 'target <letters>', 'words from nine letters that use the fifth')
    .option('--names', 'include proper names')
    .option('--no-plurals', 'leave out regular plurals')
    .action(async (letters, options) => (await puzzles()).solveTargetCommand(letters, options));
  solver(solve, 'insert <letters>', 'insert one trigram twice, to make two words').action(async (letters, options) =>
    (await puzzles()).solveInsertCommand(letters, options),
  );
  lister(solve, 'phrase', 'runs of words in a text with exact counts of trigraphs')
    .requiredOption('--has <trigraph:count...>', 'such as ing:4')
    .requiredOption('--length <n>', 'words in a run', parse.wholeNumber)
    .requiredOption('--text <file>', 'the text to search', parse.path)
    .action(async (options) => (await puzzles()).solvePhraseCommand(options));

  solver(program.command('make').description('set a word puzzle'), 'target', 'draw a nine-letter target')
    .option('--seed <text>', 'the same seed gives the same grid')
    .option('--no-plurals', 'leave regular plurals out of the scores')
    .action(async (options) => (await puzzles()).makeTargetCommand(options));

  return program;
}
