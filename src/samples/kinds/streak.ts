import { type Coup, type Outcome, winnerOf } from '../../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS } from '../../rules/finals.ts';
import { chancesOf } from '../../systems/chances.ts';
import { i18n } from '../../text/i18n.ts';
import { exactStreak } from '../exact-streak.ts';
import { momentsOf } from '../shape.ts';
import { contentsOfCoups, type Scorer, scoresOfCoups } from './coups.ts';
import type { Kind } from './kind.ts';

/** The most wins in a row by one hand. As on the scoreboards, a tie neither counts nor ends one. */
export const LONGEST_STREAK = { kind: 'streak' } as const;

const SIGNS: Record<Outcome, number> = { banker: 1, player: -1, tie: 0 };
const SIGN_OF_CODE = Int8Array.from(
  { length: COUP_CODES },
  (_, code) => SIGNS[FINALS[finalOfCode(code)].winner],
);

/** Player's streak is counted downwards. Results are random, so a branch on one would be slow. */
const longestStreak: Scorer = (codes, start, end) => {
  let streak = 0;
  let longest = 0;
  for (let at = start; at < end; at++) {
    const sign = SIGN_OF_CODE[codes[at]];
    const broken = Math.imul(streak, sign) >> 31;
    streak = ((streak & ~broken) + sign) | 0;
    const length = Math.imul(streak, sign);
    if (length > longest) longest = length;
  }
  return longest;
};

/** The places of the first streak of this length, if it is among these coups. */
function streakAt(coups: readonly Coup[], length: number): number[] {
  const winners = coups.map(winnerOf);
  let streak: number[] = [];
  for (const [at, winner] of winners.entries()) {
    if (winner === 'tie') continue;
    streak = winner === winners[streak[0]] ? [...streak, at] : [at];
    if (streak.length === length) return streak;
  }
  return [];
}

export const STREAK: Kind<typeof LONGEST_STREAK, 'longest-streak'> = {
  needs: 'shoe',
  scale: 'number',
  offers: () => [
    { id: 'longest-streak', name: i18n._('Longest streak'), statistic: () => LONGEST_STREAK },
  ],
  scores: (_, source) => scoresOfCoups(source, longestStreak),
  value: (_, __, score) => score,
  exact: (_, game, size) => {
    const chances = exactStreak(chancesOf(game), size);
    return { chances, ...(chances ? momentsOf(chances) : { mean: null, sd: null }) };
  },
  limits: (_, size) => ({ low: 0, high: size }),
  grain: () => ({ step: 1 }),
  guess: (_, size) => ({ mean: Math.log2(size), sd: 2 }),
  variety: (_, __, size) => size + 1,
  intervalFrom: () => null,
  contents: (_, source, { number, value }) =>
    contentsOfCoups(source, number, (coups) => {
      const places = streakAt(coups, value);
      return coups.map((_, at) => places.includes(at));
    }),
  working: () => i18n._('Wins in a row by one hand. Ties are left out.'),
};
