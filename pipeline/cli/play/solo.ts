import { describeHint, describeSlip, describeTurn } from '../../games/commentary.ts';
import type { GuessOptions } from '../../games/guess.ts';
import { gameMessages } from '../../games/messages.ts';
import { answersOf, checkGuess } from '../../games/pack.ts';
import { findSlip } from '../../games/slips.ts';
import type { Game } from '../../games/solo.ts';
import { paint, print } from '../output.ts';
import { meaningLines, missedLines } from './lessons.ts';
import type { LogTurn } from './log.ts';
import type { Ask } from './terminal.ts';

/** The reply to a line that does not end the turn: a call for a hint, or a slip. */
function replyInTurn(game: Game, trigraph: string, line: string, options: GuessOptions): string | undefined {
  const { pack } = game;
  const say = gameMessages(pack.lang);
  if (/^[¿?]+$/.test(line)) {
    const hint = game.hint();
    return hint ? describeHint(pack.lang, hint) : say('noHints');
  }
  if (line === '') return undefined;
  const slip = findSlip(answersOf(pack), pack.rules, trigraph, line, checkGuess(pack, trigraph, line, options));
  return slip && `${describeSlip(pack, slip)} ${say('tryAgain')}`;
}

export async function playSolo(game: Game, ask: Ask, log: LogTurn, options: GuessOptions): Promise<void> {
  const { pack } = game;
  const say = gameMessages(pack.lang);
  print(say('keys'), '');
  while (game.prompt) {
    const { trigraph, examples } = game.prompt;
    const line = await ask(`${say('level', { level: game.level })}: ${paint('bold', trigraph)}`);
    if (line === undefined) {
      print('');
      break;
    }
    const reply = replyInTurn(game, trigraph, line, options);
    if (reply) {
      print(reply);
      continue;
    }
    const turn = line === '' ? game.pass() : game.guess(line);
    const isRight = turn.verdict?.ok ?? false;
    log(trigraph, isRight);
    const remarks = describeTurn(game, turn).map((text) => paint(isRight ? 'green' : 'yellow', text));
    // The meanings go below the examples, which follow the verdict if there is one.
    if (!isRight) remarks.splice(turn.verdict ? 2 : 1, 0, ...meaningLines(pack, examples));
    print(...remarks, '');
  }
  const { right, turns, score, level, seed } = game;
  print(...missedLines(pack, game.missed()), say('result', { right, turns, score, level }), say('replay', { seed }));
}
