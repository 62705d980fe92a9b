// The JSON that the command prints, and the JSON and CSV that the page saves.

import type { Outcome } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { outcomeCounts, type Tally } from '../rules/tally.ts';
import type { Cell } from '../text/csv.ts';
import { PLAYER_CHOICE, type Sees, SITUATIONS } from './choices.ts';
import type { Exact } from './exact.ts';
import type { Matchup } from './matchup.ts';
import { observe, type Party, type PartyReading, resultsOf } from './results.ts';
import type { MatchValues } from './settings.ts';
import type { Solution } from './solution.ts';

/** Every exact chance and value is a fraction in lowest terms, such as `9/11`. */
interface GameReport {
  decks: MatchValues['decks'];
  bankerSees: Sees;
  rules: MatchValues['rules'];
  playerDrawsOnFive: string;
  playerValue: string;
  banker: { total: number; cards?: readonly number[]; playerThird: number | null; draws: string }[];
}

export interface SolutionReport extends GameReport {
  bestReplies: Record<'from' | 'to' | 'playerValueIfStands' | 'playerValueIfDraws', string>[];
}

/** The optional fields come with a run. */
export interface MatchReport extends GameReport {
  strategies: Pick<MatchValues, 'player' | 'banker'>;
  probabilities: Record<Outcome, string>;
  commission: number;
  seed?: string;
  deal?: MatchValues['deal'];
  coups?: number;
  shoes?: number;
  outcomes?: Record<Outcome, number>;
  results: Record<Party, { exact: number; mean?: number; standardError?: number }>;
}

function bankerRows(sees: Sees, chances: readonly Exact[]): GameReport['banker'] {
  return SITUATIONS[sees].map(({ total, pair, third }, index) => ({
    total,
    ...(pair && { cards: pair }),
    playerThird: third === STOOD ? null : third,
    draws: chances[index].fraction,
  }));
}

export function solutionReport(solution: Solution): SolutionReport {
  const { decks, sees, rules, player, playerValue, replies, banker } = solution;
  return {
    playerDrawsOnFive: player.fraction,
    playerValue: playerValue.fraction,
    decks,
    bankerSees: sees,
    rules,
    bestReplies: replies.map(({ from, to, ifStands, ifDraws }) => ({
      from: from.fraction,
      to: to.fraction,
      playerValueIfStands: ifStands.fraction,
      playerValueIfDraws: ifDraws.fraction,
    })),
    banker: bankerRows(sees, banker),
  };
}

/** With a tally, it holds the run as well as the exact values. */
export function matchReport(values: MatchValues, matchup: Matchup, tally?: Tally): MatchReport {
  const { probabilities } = matchup;
  const results = resultsOf(matchup, values.commission).map((result) => {
    const estimate = tally && observe(result, tally);
    const observed = estimate && { mean: estimate.mean, standardError: estimate.standardError };
    return [result.party, { exact: result.exact.mean, ...observed }] as const;
  });
  const run = tally && {
    seed: values.seed,
    deal: values.deal,
    coups: tally.coups,
    shoes: tally.shoes,
    outcomes: outcomeCounts(tally),
  };
  return {
    decks: values.decks,
    bankerSees: values.sees,
    rules: values.rules,
    strategies: { player: values.player, banker: values.banker },
    playerDrawsOnFive: matchup.player.fraction,
    playerValue: matchup.playerValue.fraction,
    probabilities: {
      banker: probabilities.banker.fraction,
      player: probabilities.player.fraction,
      tie: probabilities.tie.fraction,
    },
    commission: values.commission,
    ...run,
    results: Object.fromEntries(results) as MatchReport['results'],
    banker: bankerRows(values.sees, matchup.banker),
  };
}

/** Each choice's chance of drawing. A fraction comes as two columns, or it might be read as a date. */
export function strategyRows(
  sees: Sees,
  { player, banker }: Pick<Matchup, 'player' | 'banker'>,
): Cell[][] {
  const chance = ({ value, fraction }: Exact): Cell[] => {
    const [numerator, denominator = '1'] = fraction.split('/');
    return [value, numerator, denominator];
  };
  return [
    [
      'hand',
      'total',
      'first_card',
      'second_card',
      'player_third',
      'draws',
      'numerator',
      'denominator',
    ],
    ['player', PLAYER_CHOICE, null, null, null, ...chance(player)],
    ...SITUATIONS[sees].map(({ total, pair, third }, index) => [
      'banker',
      total,
      ...(pair ?? [null, null]),
      third === STOOD ? 'stood' : third,
      ...chance(banker[index]),
    ]),
  ];
}

export function resultRows(readings: readonly PartyReading[]): Cell[][] {
  const exact = readings.some(({ theory }) => theory) ? ['exact', 'distance'] : [];
  return [
    ['party', 'mean', 'interval_low', 'interval_high', ...exact],
    ...readings.map(({ party, latest, theory }) => [
      party,
      latest?.mean ?? null,
      latest?.interval?.low ?? null,
      latest?.interval?.high ?? null,
      ...(theory ? [theory.exact.mean, theory.distance ?? null] : []),
    ]),
  ];
}
