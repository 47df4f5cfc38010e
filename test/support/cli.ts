import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInProcess } from './in-process.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
export const CLI = resolve(ROOT, 'dist/cli/main.js');

/** Starts a program. `ended` resolves to its status and output, and `printed` waits for some of that output. */
export function start(
  command: string,
  args: string[],
  { cwd = ROOT, env = {}, input = undefined as string | Buffer | undefined } = {},
) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  if (input !== undefined) child.stdin.end(input);
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((done) =>
    child.on('close', (status) => done({ status, ...output })),
  );
  const printed = (pattern: RegExp) => until(() => pattern.exec(output.stdout + output.stderr));
  return { child, ended, printed };
}

export async function until<T>(condition: () => T) {
  for (;;) {
    const value = condition();
    if (value) return value;
    await new Promise((done) => setTimeout(done, 10));
  }
}

const words = (line: string | string[]) => (typeof line === 'string' ? line.trim().split(/ +/) : line);

/** Gives a folder's builds the dictionaries that other tests have listed. A test with its own `--raw` starts cold. */
export function shareDictionaries(cwd: string) {
  const root = process.env.TRIGRAPHS_TEST_ROOT;
  if (!root || !cwd.startsWith(root) || existsSync(join(cwd, 'raw'))) return;
  for (const folder of [join(root, 'dictionaries'), join(cwd, 'raw')]) mkdirSync(folder, { recursive: true });
  symlinkSync(join(root, 'dictionaries'), join(cwd, 'raw/dictionaries'), 'junction');
}

function prepared(cwd: string, line: string | string[]) {
  const given = words(line);
  const mayList = given[0] === 'build' && !/--raw|--keep-offensive|--until (download|count)/.test(given.join(' '));
  if (mayList) shareDictionaries(cwd);
  return given;
}

export function startTrigraphs(cwd: string, line: string | string[], options = {}) {
  return start(process.execPath, [CLI, ...prepared(cwd, line)], { cwd, ...options });
}

/** Options for a command that has to run beside another. */
export const OWN_PROCESS = {};

/** A command gets a process of its own only if it reads standard input, or is given options for one. */
export function trigraphs(cwd: string, line: string | string[], options?: object) {
  const given = words(line);
  const readsInput = given[0] === 'play' || given.includes('-');
  if (options || readsInput) return startTrigraphs(cwd, given, { input: '', ...options }).ended;
  return runInProcess(cwd, prepared(cwd, given));
}

/** Runs a command that has to succeed. */
export async function succeed(cwd: string, line: string | string[], options?: object) {
  const result = await trigraphs(cwd, line, options);
  if (result.status !== 0) throw new Error(`trigraphs ${line} exited with ${result.status}:\n${result.stderr}`);
  return result;
}
