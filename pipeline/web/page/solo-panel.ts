import { MISSES_TO_DROP, STREAK_TO_CLIMB } from '../../games/climb.ts';
import { describeTurn, describeVerdict } from '../../games/commentary.ts';
import type { LevelPrompt } from '../../games/draw.ts';
import { type Verdict, writingOf } from '../../games/guess.ts';
import type { OpenPack } from '../../games/open-pack.ts';
import type { Turn } from '../../games/solo.ts';
import { foldAccents } from '../../language/accents.ts';
import { lettersOf } from '../../language/trigraphs.ts';
import { isWord, normalize } from '../../language/word.ts';
import { el, feedbackArea, field, form, keepInView, key, submitKey, typedWord, wordInput } from './dom.ts';
import { label, say, spoken } from './labels.ts';
import { recall, remember, whenMemoryChanges } from './memory.ts';
import { Notice } from './notice.ts';
import type { Rounds } from './rounds.ts';
import { samplesFor } from './samples.ts';
import { SavedGame } from './saved-game.ts';
import { roundButtons } from './widgets.ts';

/** Nobody reads a prompt and gives it up this soon, so it is the second half of a double tap. */
const DOUBLE_TAP_MS = 500;

/** Keys for the Latin letters that a plain keyboard lacks. */
function accentKeys({ rules }: OpenPack, input: HTMLInputElement): HTMLElement[] {
  return (rules.alphabet?.match(/[\u00df-\u024f]/g) ?? []).map((letter) =>
    key(letter, () => {
      input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      input.focus();
    }),
  );
}

function scoreboard(game: SavedGame, best: number): HTMLElement[] {
  const { level, score, streak } = game;
  const { levels } = game.pack.manifest;
  const figures = { level, score, streak, best };
  const stats = (['level', 'score', 'streak', 'best'] as const).map((name) =>
    el('div', {}, el('dt', {}, label(name)), el('dd', { id: name }, String(figures[name]))),
  );
  const rungs = levels.map((_, index) => {
    const rung = el('span', { className: index + 1 === level ? 'current' : index < level ? 'reached' : '' });
    rung.style.height = `${20 + (80 * (index + 1)) / levels.length}%`;
    return rung;
  });
  return [
    el('dl', { className: 'stats' }, ...stats),
    el(
      'div',
      { className: 'ladder', role: 'img', ariaLabel: `${label('level')} ${level} / ${levels.length}` },
      ...rungs,
    ),
  ];
}

function howToPlay({ lang, manifest }: OpenPack): HTMLElement[] {
  const { rule } = samplesFor(lang);
  const lines = [
    ...(rule ? [label('ruleExample', rule)] : []),
    label('ruleLevels', { up: STREAK_TO_CLIMB, down: MISSES_TO_DROP }),
    label('ruleScore'),
    ...(manifest.settings.keepNames ? [] : [label('ruleNames')]),
  ];
  return [
    el('h2', {}, label('howToPlay')),
    el('ul', { className: 'help' }, ...lines.map((line) => el('li', {}, line))),
  ];
}

/** The terminal's remarks, and what a learner would otherwise wonder at. */
function remarksOn(game: SavedGame, turn: Turn, typed: string): string[] {
  const { rules, manifest } = game.pack;
  const { verdict, prompt } = turn;
  // Adding accents corrects a guess. Taking them away makes it another word, which must not pass for the player's.
  const isAltered = verdict && verdict.word !== typed && foldAccents(typed, rules.accentFolding) !== typed;
  let [first, ...rest] = describeTurn(
    { ...game, isOver: game.isOver, pack: { lang: spoken, rules } },
    isAltered ? { ...turn, verdict: { ...verdict, word: typed } } : turn,
  );
  if (isAltered && verdict.ok) first = label('takenAs', { typed, word: verdict.word });
  if (verdict?.ok === false && verdict.reason === 'unknown-word' && !manifest.settings.keepNames)
    rest.unshift(label('ruleNames'));
  // The tiles move on at once, so the remarks name the prompt that they are about.
  return [`${prompt.trigraph} · ${first}`, ...rest];
}

export function soloPanel(pack: OpenPack, rounds: Rounds): HTMLElement[] {
  const { lang, rules } = pack;
  const best = (): number => Number(recall(`best.${lang}`)) || 0;
  let game: SavedGame;
  /** Undefined while it is on its way, and once the game is over. */
  let prompt: LevelPrompt | undefined;
  let passedAt = -Infinity;

  const scores = el('div');
  const tiles = el('div', {
    className: 'tiles',
    id: 'prompt',
    lang,
    dir: 'auto',
    ariaLive: 'polite',
    ariaAtomic: 'true',
  });
  const input = wordInput({ id: 'guess', enterKeyHint: 'go', lang });
  const feedback = feedbackArea();
  const notice = new Notice();
  const remarks = el('div', { className: 'remarks' }, notice.element, feedback.element);
  const passKey = key(label('pass'), pass);

  async function turnUp(): Promise<void> {
    const playing = game;
    prompt = undefined;
    passKey.disabled = false;
    input.value = '';
    scores.replaceChildren(...scoreboard(game, best()));
    tiles.replaceChildren();
    const next = await notice.during(playing.prompt(), turnUp);
    if (playing !== game) return;
    prompt = next;
    tiles.replaceChildren(...lettersOf(prompt?.trigraph ?? '').map((letter) => el('span', {}, letter)));
    if (document.activeElement === document.body) input.focus();
    // The answers are fetched only now, so that they do not hold up the first prompt. A guess will ask again.
    pack.answers().catch(() => {});
  }

  function resume(): void {
    game = new SavedGame(pack, rounds.seed, rounds.progress);
    feedback.show('hint', ...(game.isOver ? [say('finished')] : []));
    void turnUp();
  }

  function finish(played: LevelPrompt, verdict?: Verdict, typed = ''): void {
    const levelChange = game.record(verdict?.ok ?? false);
    rounds.progress = game.history;
    if (game.score > best()) remember(`best.${lang}`, game.score);
    input.focus({ preventScroll: true });
    feedback.show(verdict?.ok ? 'right' : 'wrong', ...remarksOn(game, { prompt: played, verdict, levelChange }, typed));
    void turnUp();
  }

  async function guess(): Promise<void> {
    const [played, typed] = [prompt, normalize(typedWord(input), writingOf(rules))];
    if (!played) return turnUp();
    if (!typed) return;
    if (!isWord(typed)) return feedback.show('hint', label('oneWord'), label('tryAgain'));
    // The word may well be right, so the turn cannot be given up until that is known.
    passKey.disabled = true;
    const verdict = await notice.during(pack.check(played.trigraph, typed), guess);
    if (played !== prompt) return;
    passKey.disabled = false;
    if (!verdict) return;
    if (verdict.ok || verdict.reason !== 'too-short') finish(played, verdict, typed);
    else feedback.show('hint', describeVerdict({ lang: spoken, rules }, played.trigraph, verdict), label('tryAgain'));
  }

  function pass({ timeStamp }: Event): void {
    if (timeStamp - passedAt < DOUBLE_TAP_MS) return;
    passedAt = timeStamp;
    if (prompt) finish(prompt);
    else void turnUp();
  }

  rounds.addEventListener('change', () => {
    resume();
    input.focus();
  });
  whenMemoryChanges(() =>
    rounds.progress === game.history ? scores.replaceChildren(...scoreboard(game, best())) : resume(),
  );
  visualViewport!.addEventListener('resize', () => document.activeElement === input && keepInView(remarks));
  resume();
  return [
    roundButtons(rounds, label('newGame'), label('previousGame')),
    scores,
    tiles,
    el('p', { className: 'help rule' }, say('rules', { length: rules.minLength })),
    form([field(label('yourWord'), input), submitKey(label('check')), passKey], guess),
    el('div', { className: 'keys' }, ...accentKeys(pack, input)),
    remarks,
    ...howToPlay(pack),
  ];
}
