import { inputError, messageOf } from '../errors.ts';
import { readUserFile } from '../io/files.ts';
import { displayPath } from '../io/paths.ts';

/** Parses a file of settings that the user named with `flag`. */
export function readJsonFile(path: string, flag: string): unknown {
  const bytes = readUserFile(path, flag);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw inputError(
      `${displayPath(path)} is not JSON in UTF-8 (${messageOf(error).replace(/\p{Cc}+/gu, ' ')}).`,
      'Mend it, and save it as UTF-8. JSON has no comments, and no comma after a last item.',
    );
  }
}
