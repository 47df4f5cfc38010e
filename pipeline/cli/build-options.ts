import { type Command, Option } from 'commander';
import { flagOf } from '../format.ts';
import type { OptionType } from '../options/option-types.ts';
import { OPTION_GROUPS, PROJECT_FILE, splitHelp } from '../options/options.ts';
import * as parse from './arguments.ts';

const EXAMPLES = `
Examples:
  npm run build-corpus -- --lang es --source starter     seconds, no network
  npm run build-corpus -- --lang es                      Google Books, 3.2 GB
  npm run build-corpus -- --lang es,en,fr,it,pt --discard-raw
  npm run build-corpus -- --lang fr --years 1950-2019 --fold-accents
  npm run build-corpus -- --lang pt --input books/ --input words.csv

Installed as a package, the command is "trigraphs build".`;

/** In place, since a shell's `*` may bring 20,000 paths, and each would copy all before it. */
function appended(paths: string[], path: string): string[] {
  paths.push(path);
  return paths;
}

function parserFor({ typedAs, isKeyword }: OptionType<unknown>): (text: string, earlier: unknown) => unknown {
  const path = (text: string): string => (isKeyword?.(text) ? text : parse.path(text));
  if (typedAs === 'paths') return (text, earlier = []) => appended(earlier as string[], path(text));
  if (typedAs === 'number-or-path') return (text) => (/^-?[\d.]*\d$/.test(text) ? Number(text) : path(text));
  return { path, number: parse.number, text: (text: string) => text, switch: () => true }[typedAs];
}

export function configOption(): Option {
  return new Option('--config <file>', `the project file (default: ${PROJECT_FILE}, if it is there)`).argParser(
    parse.path,
  );
}

export function addBuildOptions(command: Command): Command {
  command.addOption(configOption());
  for (const [group, options] of Object.entries(OPTION_GROUPS)) {
    command.optionsGroup(`${group}:`);
    for (const [name, entry] of Object.entries(options)) {
      const { placeholder, description } = splitHelp(entry);
      // Commander is not told the default, or it would overrule a preset.
      const note = entry.default ? ` (default: ${entry.default})` : '';
      const option = new Option(`${flagOf(name)} ${placeholder}`.trim(), description + note);
      // Commander would read a flag that begins with `--no-` as the opposite of another.
      option.negate = false;
      command.addOption(option.argParser(parserFor(entry.type)));
    }
  }
  return command.addHelpText('after', EXAMPLES);
}
