/** Runs the manual's shell commands as a reader would, but with every download sent to a loopback mirror. */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CLI, ROOT, shareDictionaries, start } from './cli.ts';
import { spanishList } from './corpus.ts';
import { tempDir } from './files.ts';
import { asGoogleShards, startMirror } from './mirror.ts';

/** The code blocks of one language in a piece of Markdown. */
export function codeBlocks(markdown: string, language: string) {
  return [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);
}

/** Spanish from Google, with capitals, and from subtitles, without. Each has words that the other lacks. */
export function startSpanishMirror() {
  const rows = spanishList(4000).trimEnd().split('\n');
  const books = rows
    .filter((_, i) => i % 10 !== 3)
    .map((row) => row.split(' '))
    .map(([word, count]) => `${word}\t2019,${count},1\n${word.toUpperCase()}\t2019,${Math.ceil(count / 9)},1\n`);
  const shards = [0, 1, 2].map((shard) => gzipSync(books.filter((_, i) => i % 3 === shard).join('')));
  const subtitles = Buffer.from(rows.filter((_, i) => i % 10 !== 7).join('\n'));
  return startMirror({ ...asGoogleShards('spa', shards), 'es/es_full.txt': subtitles });
}

/** An empty folder that is both a built checkout and a project that has installed the package. */
export function readersFolder() {
  const dir = tempDir({ 'node_modules/.keep': '' });
  for (const name of ['package.json', 'dist', 'sql', 'examples']) symlinkSync(join(ROOT, name), join(dir, name));
  symlinkSync(ROOT, join(dir, 'node_modules/trigraph-corpus'));
  shareDictionaries(dir);
  return dir;
}

/** `npm ci` and `npm test` are how this test came to run. A server takes a free port. */
const PRELUDE = `
set -e
trigraphs() { if [ "$1" = build ]; then set -- "$@" --mirror "$MIRROR"; fi; node "$CLI" "$@"; }
npm() {
  case "$*" in
    ci | test) ;;
    'run build-corpus '* | 'run trigraphs -- build '*) command npm --silent "$@" --mirror "$MIRROR" ;;
    'run trigraphs '*--serve*) shift 3; exec node "$CLI" "$@" --port 0 ;;
    'run trigraphs '*) command npm --silent "$@" ;;
    *) echo "No test knows how to run: npm $*" >&2; return 1 ;;
  esac
}
`;

export function startShell(cwd: string, script: string, mirror: { url: string }, input = '') {
  const env = { CLI, MIRROR: mirror.url, npm_config_update_notifier: 'false' };
  return start('bash', ['-c', PRELUDE + script], { cwd, env, input });
}
