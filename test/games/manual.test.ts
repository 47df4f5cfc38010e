import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../pipeline/games/index.ts';
import { codeBlocks } from '../support/shell.ts';
import { readerOf } from './small-pack.ts';

test("the library's page gives the results that it says", async () => {
  const code = codeBlocks(readFileSync('docs/library.md', 'utf8'), 'js')
    .join('')
    .replace(/^import (.*) from .*/gm, 'const $1 = library;')
    .replaceAll("'/packs/es'", 'read')
    .replace(/^(.*); \/\/ → (.*)$/gm, 'expect($1).toEqual($2);');
  expect.assertions(code.split('expect(').length - 1);
  await new Function('library', 'read', 'expect', `return (async () => {${code}})();`)(library, readerOf(), expect);
});
