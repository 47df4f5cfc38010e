import { describeVerdict, plainText } from '../../games/commentary.ts';
import { isAbsurdlyLong, writingOf } from '../../games/guess.ts';
import { gameMessages } from '../../games/messages.ts';
import type { Pack } from '../../games/pack.ts';
import type { Party } from '../../games/party.ts';
import { normalize } from '../../language/word.ts';
import type { Prompt } from '../../model/pack.ts';
import { paint, print } from '../output.ts';
import { meaningLines, missedLines } from './lessons.ts';
import type { LogTurn } from './log.ts';
import type { Ask } from './terminal.ts';

export async function playParty(party: Party, ask: Ask, log: LogTurn): Promise<void> {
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
  const missed: Pick<Prompt, 'trigraph' | 'examples'>[] = [];
  print(say('partyKeys', { player: players[0]! }), '');

  for (;;) {
    const { trigraph } = party;
    const line = await ask(trigraph ? paint('bold', trigraph) : say(propose, { player: party.proposer, lengths }));
    if (line === undefined) break;
    if (!trigraph) {
      const refusal = party.propose(line);
      if (refusal)
        print(say(refusal === 'not-a-trigraph' ? misshapen : refusal, { trigraph: plainText(line), lengths }));
    } else if (line === '') {
      const examples = [...party.giveUp()];
      log(trigraph, false);
      missed.push({ trigraph, examples });
      const words = examples.join(', ');
      print(say('nobody'), ...(words ? [say('examples', { words })] : []), ...meaningLines(pack, examples), '');
    } else {
      const [player, word] = splitAnswer(line, players, pack);
      const verdict = player === undefined ? undefined : party.answer(player, word);
      if (verdict && (verdict.ok || verdict.reason !== 'too-short')) log(trigraph, verdict.ok, player);
      if (!verdict) print(say('whoAnswers', { players: players.join(', ') }));
      else if (!verdict.ok) print(describeVerdict(pack, trigraph, verdict));
      else print(paint('green', say('wins', { player: party.proposer, word: verdict.word })), standings(), '');
    }
  }
  print('', ...missedLines(pack, missed), standings());
}

/** `2–4`, or `3`. */
function rangeOf(lengths: readonly number[]): string {
  return [...new Set([lengths[0], lengths.at(-1)])].join('–');
}

/** `ana casita`, `Ana: casita` or, by the player's number, `1 casita`. */
function splitAnswer(line: string, players: readonly string[], { rules }: Pack): [string | undefined, string] {
  if (isAbsurdlyLong(line)) return [undefined, line];
  const [, who = '', word = ''] = /^(.*?)[\s:]+([^\s:]+)$/.exec(normalize(line, writingOf(rules))) ?? [];
  return [players.find((name) => normalize(name, writingOf(rules)) === who) ?? players[Number(who) - 1], word];
}
