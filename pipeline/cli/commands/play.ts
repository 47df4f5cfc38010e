import { gameMessages } from '../../games/messages.ts';
import { Party } from '../../games/party.ts';
import type { GameOptions } from '../../games/saved-game.ts';
import { Game } from '../../games/solo.ts';
import { readPack } from '../../store/read-pack.ts';
import { type BuildChoice, chooseLanguage, requirePack } from '../builds.ts';
import { paint, print } from '../output.ts';
import { type LogTurn, openLog } from '../play/log.ts';
import { playParty } from '../play/party.ts';
import { playSolo } from '../play/solo.ts';
import { inTerminal } from '../play/terminal.ts';

interface PlayOptions extends BuildChoice, GameOptions {
  players?: string;
  log?: string;
  name?: string;
}

export async function play(options: PlayOptions): Promise<void> {
  const pack = await readPack(await requirePack(chooseLanguage(options), options.out));
  const players = options.players?.split(',').map((name) => name.trim());
  const game = players ? new Party(pack, players, options) : new Game(pack, options);
  const append = options.log ? openLog(options.log) : undefined;
  const log: LogTurn = (prompt, isSolved, player = options.name) => append?.(prompt, isSolved, player);

  await inTerminal((ask) => {
    print(`${paint('bold', 'Trígrafos')}. ${gameMessages(pack.lang)('rules', { length: pack.rules.minLength })}`);
    return game instanceof Party ? playParty(game, ask, log) : playSolo(game, ask, log, options);
  });
}
