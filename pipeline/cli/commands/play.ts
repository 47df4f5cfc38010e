import { createInterface } from 'node:readline';
import { describeTurn, describeVerdict } from '../../games/commentary.ts';
import { writingOf } from '../../games/guess.ts';
import { gameMessages } from '../../games/messages.ts';
import type { Pack } from '../../games/pack.ts';
import { Party } from '../../games/party.ts';
import type { GameOptions } from '../../games/saved-game.ts';
import { Game } from '../../games/solo.ts';
import { normalize } from '../../language/word.ts';
import { type BuildChoice, loadChosenPack } from '../builds.ts';
import { EXIT } from '../failure.ts';
import { paint, print } from '../output.ts';

/** Resolves to undefined when the input ends. */
type Ask = (question: string) => Promise<string | undefined>;

export async function play(options: BuildChoice & GameOptions & { players?: string }): Promise<void> {
  const pack = await loadChosenPack(options);
  const players = options.players?.split(',').map((name) => name.trim());
  const game = players ? new Party(pack, players, options) : new Game(pack, options);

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

  print(`${paint('bold', 'Trígrafos')}. ${gameMessages(pack.lang)('rules', { length: pack.rules.minLength })}`);
  await (game instanceof Party ? playParty(game, ask) : playSolo(game, ask));
  terminal.close();
}

async function playSolo(game: Game, ask: Ask): Promise<void> {
  const say = gameMessages(game.pack.lang);
  print(say('keys'));
  while (game.prompt) {
    print('');
    const line = await ask(`${say('level', { level: game.level })}: ${paint('bold', game.prompt.trigraph)}`);
    if (line === undefined) break;
    const turn = line === '' ? game.pass() : game.guess(line);
    print(...describeTurn(game, turn).map((text) => paint(turn.verdict?.ok ? 'green' : 'yellow', text)));
  }
  const { right, turns, score, level, seed } = game;
  print('', say('result', { right, turns, score, level }), say('replay', { seed }));
}

async function playParty(party: Party, ask: Ask): Promise<void> {
  const { pack, players } = party;
  const say = gameMessages(pack.lang);
  const standings = (): string =>
    [...party.scores]
      .sort((a, b) => b[1] - a[1])
      .map(([name, score]) => `${name} ${score}`)
      .join(', ');
  const lengths = rangeOf(pack.rules.promptLengths ?? [3]);
  const [propose, misshapen] =
    lengths === '3' ? (['propose', 'not-a-trigraph'] as const) : (['proposeLetters', 'not-a-prompt'] as const);
  print(say('partyKeys', { player: players[0]! }), '');

  for (;;) {
    const { trigraph } = party;
    const line = await ask(trigraph ? paint('bold', trigraph) : say(propose, { player: party.proposer, lengths }));
    if (line === undefined) break;
    if (!trigraph) {
      const refusal = party.propose(line);
      if (refusal) print(say(refusal === 'not-a-trigraph' ? misshapen : refusal, { trigraph: line, lengths }));
    } else if (line === '') {
      const words = party.giveUp().join(', ');
      print(say('nobody'), ...(words ? [say('examples', { words })] : []), '');
    } else {
      const [player, word] = splitAnswer(line, players, pack);
      const verdict = player === undefined ? undefined : party.answer(player, word);
      if (!verdict) print(say('whoAnswers', { players: players.join(', ') }));
      else if (!verdict.ok) print(describeVerdict(pack, trigraph, verdict));
      else print(paint('green', say('wins', { player: party.proposer, word: verdict.word })), standings(), '');
    }
  }
  print('', standings());
}

/** `2–4`, or `3`. */
function rangeOf(lengths: readonly number[]): string {
  return [...new Set([lengths[0], lengths.at(-1)])].join('–');
}

/** `ana casita`, `Ana: casita` or, by the player's number, `1 casita`. */
function splitAnswer(line: string, players: readonly string[], { rules }: Pack): [string | undefined, string] {
  const [, who = '', word = ''] = /^(.*?)[\s:]+([^\s:]+)$/.exec(normalize(line, writingOf(rules))) ?? [];
  return [players.find((name) => normalize(name, writingOf(rules)) === who) ?? players[Number(who) - 1], word];
}
