import type { Verdict } from '../../games/guess.ts';
import type { OpenGame } from '../../games/open-game.ts';
import { freshSeed } from '../../games/random.ts';
import { findSlip } from '../../games/slips.ts';
import { button, el, feedbackArea, typedWord } from './dom.ts';
import { ending } from './ending.ts';
import type { SitePack } from './files.ts';
import { fixedRound } from './fixed-round.ts';
import { label, say } from './labels.ts';
import { recall, remember, whenMemoryChanges } from './memory.ts';
import { Notice } from './notice.ts';
import { onHint, onReturn, onSlip, onTurn, onVerdict, type Remarks } from './remarks.ts';
import type { Rounds } from './rounds.ts';
import { scoreboard } from './scoreboard.ts';
import { soloBoard } from './solo-board.ts';
import { soloExtras } from './solo-extras.ts';
import { linkTo, takeUp } from './solo-saves.ts';

export function soloPanel(pack: SitePack, rounds: Rounds): HTMLElement[] {
  const board = soloBoard(pack, { guess, pass: () => (game?.prompt ? endTurn(game) : carryOn()), hint });
  const feedback = feedbackArea(board.tiles);
  const notice = new Notice();
  const [scores, summary] = [el('div'), el('div', { className: 'ending' })];
  const forAClass = fixedRound(pack, rounds);
  const endedKey = `${rounds.name}.ended`;
  /** Undefined while it is being taken up. */
  let game: OpenGame | undefined;
  /** What this page last read or wrote, to tell it from another tab's moves. */
  let saved = '';

  function save(): void {
    saved = JSON.stringify(game);
    rounds.progress = saved;
  }

  function draw(): void {
    const isEnded = summary.hasChildNodes();
    board.element.hidden = isEnded;
    feedback.element.hidden = isEnded && !game?.isOver;
    forAClass.draw(isEnded);
    end.hidden = isEnded || !game?.turns;
    playOn.hidden = !isEnded || Boolean(game?.isOver);
    previous.hidden = !end.hidden || !playOn.hidden || rounds.earlier.length === 0;
    board.deal(game?.prompt?.trigraph);
    board.setWaiting(false);
    if (game) scores.replaceChildren(...scoreboard(game));
  }

  async function resume(): Promise<void> {
    game = undefined;
    saved = rounds.progress;
    summary.replaceChildren();
    feedback.show('hint');
    draw();
    const taken = await notice.during(takeUp(pack, rounds.id, saved), resume);
    if (!taken) return;
    game = taken.game;
    await carryOn();
    const remarks: Remarks = taken.isLost
      ? ['wrong', label('saveLost')]
      : await onReturn(pack, taken.game).catch(() => ['hint']);
    if (game === taken.game && !feedback.element.hasChildNodes()) feedback.show(...remarks);
  }

  /** Brings up the next prompt, or the ending. Any move tries this again, if a download has failed. */
  async function carryOn(): Promise<void> {
    if (!game) return resume();
    const playing = game;
    const hasEnded = (): boolean => playing.isOver || recall(endedKey) === rounds.id;
    draw();
    const loading = playing.ready().then(() => (hasEnded() ? playing.missed() : []));
    const missed = await notice.during(loading, carryOn);
    if (!missed) return;
    summary.replaceChildren(...(hasEnded() ? ending(pack, playing, missed, linkTo(pack.lang, rounds.id)) : []));
    draw();
    // The focus is moved only if nothing has it, or what had it is now hidden.
    if (!(document.activeElement as HTMLElement).offsetParent) (summary.querySelector('h2') ?? board.input).focus();
    // These are fetched only now, so that they do not hold up the first prompt. A move that needs one asks again.
    void Promise.allSettled([pack.answers(), pack.spell(), playing.prompt && pack.meanings(playing.prompt.level)]);
  }

  function endTurn(playing: OpenGame, verdict?: Verdict, said: string[] = []): void {
    const turn = playing.endTurn(verdict);
    save();
    board.input.value = '';
    board.input.focus({ preventScroll: true });
    feedback.show(...onTurn(pack, turn, playing.level, said));
    void carryOn();
  }

  async function guess(): Promise<void> {
    if (!game?.prompt) return carryOn();
    const [{ trigraph }, written] = [game.prompt, typedWord(board.input)];
    // Check has been tapped twice, and the first tap's remarks are still being read.
    if (!board.input.value && feedback.element.hasChildNodes()) return;
    if (!written) return feedback.show('hint', say('not-one-word'), label('tryAgain'));
    board.setWaiting(true);
    const loading = Promise.all([pack.check(trigraph, written), pack.answers(), pack.spell()]);
    const checked = await notice.during(loading, guess);
    board.setWaiting(false);
    if (!checked) return;
    const [verdict, answers, spell] = checked;
    const slip = findSlip(answers, pack.rules, trigraph, written, verdict);
    if (slip) feedback.show(...onSlip(pack, slip));
    else endTurn(game, verdict, onVerdict(pack, spell, trigraph, verdict, written));
  }

  async function hint(): Promise<void> {
    if (!game?.prompt) return carryOn();
    const playing = game;
    const hinting = playing.hint().then((next) => (next ? onHint(next) : onReturn(pack, playing)));
    const remarks = await notice.during(hinting, hint);
    if (!remarks) return;
    save();
    feedback.show(...remarks);
  }

  function setEnded(id: string): void {
    remember(endedKey, id);
    void carryOn();
  }

  const end = button(label('endGame'), () => setEnded(rounds.id));
  const playOn = button(label('playOn'), () => setEnded(''));
  const previous = button(label('previousGame'), () => rounds.start(rounds.earlier[0]!));
  const newGame = button(label('newGame'), () => rounds.start(freshSeed()));
  const toolbar = el('div', { className: 'toolbar' }, previous, end, playOn, newGame);
  rounds.addEventListener('change', () => {
    remember(endedKey, '');
    board.input.value = '';
    void resume();
    toolbar.scrollIntoView({ block: 'nearest' });
    board.input.focus({ preventScroll: true });
  });
  whenMemoryChanges(() => (rounds.progress === saved ? game && scores.replaceChildren(...scoreboard(game)) : resume()));
  void resume();
  return [
    toolbar,
    forAClass.invitation,
    scores,
    board.element,
    el('div', { className: 'remarks' }, notice.element, feedback.element, summary),
    ...soloExtras(pack, rounds),
    forAClass.starter,
  ];
}
