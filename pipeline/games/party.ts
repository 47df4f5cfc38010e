import { usageError } from '../errors.ts';
import { containing } from '../graph/patterns.ts';
import { foldAccents } from '../language/accents.ts';
import { isPrompt } from '../language/trigraphs.ts';
import { normalize } from '../language/word.ts';
import { type GuessOptions, isAbsurdlyLong, promptFolding, type Verdict, writingOf } from './guess.ts';
import { requireLoaded } from './loaded.ts';
import { answersOf, checkGuess, type Pack } from './pack.ts';

export type ProposalRefusal = 'not-a-trigraph' | 'no-answer' | 'already-played';

/** Trígrafos for a group: one proposes a trigraph, and the first to answer scores and proposes the next. */
export class Party {
  readonly scores: Map<string, number>;
  proposer: string;
  /** Undefined while the proposer is choosing. */
  trigraph: string | undefined;
  private readonly played = new Set<string>();

  constructor(
    readonly pack: Pack,
    readonly players: readonly string[],
    private readonly options: GuessOptions = {},
  ) {
    requireLoaded(pack, 'Party');
    const distinct = new Set(players.map((name) => normalize(name, writingOf(pack.rules))));
    if (players.length < 2 || distinct.size < players.length || distinct.has('')) {
      throw usageError(
        'A party needs two or more players, each with a name of their own.',
        'For example: --players ana,luis',
      );
    }
    this.scores = new Map(players.map((name) => [name, 0]));
    this.proposer = players[0]!;
  }

  /** Starts a round, or says why it cannot. */
  propose(letters: string): ProposalRefusal | undefined {
    if (isAbsurdlyLong(letters)) return 'not-a-trigraph';
    const trigraph = normalize(letters.trim(), writingOf(this.pack.rules));
    if (!isPrompt(trigraph, this.pack.rules.promptLengths)) return 'not-a-trigraph';
    if (this.played.has(trigraph)) return 'already-played';
    if (!this.hasAnswer(trigraph)) return 'no-answer';
    this.played.add(trigraph);
    this.trigraph = trigraph;
    return undefined;
  }

  answer(player: string, word: string): Verdict {
    const score = this.scores.get(player);
    if (score === undefined || !this.trigraph)
      throw usageError(`${player} cannot answer now.`, 'Propose a trigraph, and name a player.');
    const verdict = checkGuess(this.pack, this.trigraph, word, this.options);
    if (verdict.ok) {
      this.scores.set(player, score + 1);
      this.proposer = player;
      this.trigraph = undefined;
    }
    return verdict;
  }

  /** Ends a round that nobody can win, and passes the turn on. Returns examples, where the pack has them. */
  giveUp(): readonly string[] {
    const prompt = this.pack.levels.flat().find(({ trigraph }) => trigraph === this.trigraph);
    this.trigraph = undefined;
    this.proposer = this.players[(this.players.indexOf(this.proposer) + 1) % this.players.length]!;
    return prompt?.examples ?? [];
  }

  private hasAnswer(trigraph: string): boolean {
    const { rules } = this.pack;
    const folding = promptFolding(rules);
    return [folding, { ...rules.variants, ...folding }].some((spelling) => {
      const pattern = containing(foldAccents(trigraph, folding), spelling, rules.minLength);
      return answersOf(this.pack).matching(pattern, { limit: 1 }).length > 0;
    });
  }
}
