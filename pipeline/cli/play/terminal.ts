import { createInterface } from 'node:readline';
import { EXIT } from '../failure.ts';
import { print } from '../output.ts';

/** Resolves to undefined when the input ends. */
export type Ask = (question: string) => Promise<string | undefined>;

/** Runs a game on standard input, which may be a keyboard or a pipe. Ctrl-C ends the input, so the score is shown. */
export async function inTerminal(play: (ask: Ask) => Promise<void>): Promise<void> {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    terminal: Boolean(process.stdin.isTTY && process.stdout.isTTY),
  });
  const interrupt = (): void => {
    process.exitCode = EXIT.interrupted;
    terminal.close();
  };
  terminal.on('SIGINT', interrupt);
  process.on('SIGINT', interrupt);
  // The iterator keeps lines that arrive early, as piped ones all do.
  const lines = terminal[Symbol.asyncIterator]();
  const ask: Ask = async (question) => {
    terminal.setPrompt(`${question} > `);
    if (terminal.terminal) terminal.prompt();
    else process.stdout.write(terminal.getPrompt());
    const { done, value } = await lines.next();
    if (done || !terminal.terminal) print(done ? '' : value.replace(/\p{Cc}/gu, ''));
    return done ? undefined : value.trim();
  };
  try {
    await play(ask);
  } finally {
    terminal.close();
  }
}
