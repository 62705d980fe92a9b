// Statistics that add up a score over a sample's coups.

import { exactCounts } from '../../exact/counts.ts';
import type { Bet } from '../../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../../rules/coup.ts';
import { codeOf, COUP_CODES, finalOfCode, FINALS, pairingOfCode } from '../../rules/finals.ts';
import type { Game } from '../../rules/game.ts';
import { MILLIONTHS } from '../../rules/points.ts';
import { allBetsOf } from '../../settings/bets.ts';
import { latticeOf } from '../../stats/bins.ts';
import { distributionIn, edgeMeasure, type Measure, shareMeasure } from '../../stats/measure.ts';
import { i18n } from '../../text/i18n.ts';
import { count, figure } from '../../text/numbers.ts';
import { exactSum } from '../exact-sum.ts';
import { contentsOfCoups, type Scorer, scoresOfCoups } from './coups.ts';
import type { Exact, Grain, Kind } from './kind.ts';

export interface Sum {
  /** A share or a mean gain for each coup, or the plain total of the scores. */
  kind: 'share' | 'gain' | 'total';
  scores: Measure;
  /** What one point of score is worth, in millionths. */
  unit: number;
}

export function shareOf(outcome: Outcome): Sum {
  return { kind: 'share', scores: shareMeasure(outcome), unit: MILLIONTHS };
}

/** How many coups have the outcome. */
export function countOf(outcome: Outcome): Sum {
  return { ...shareOf(outcome), kind: 'total' };
}

/** The mean gain for each unit staked. */
export function gainOf(bet: Bet): Sum {
  const { on, values: losses, valueIndex } = edgeMeasure(bet);
  const unit = Math.round(MILLIONTHS * (latticeOf([0, ...losses]) ?? 1));
  const values = losses.map((loss) => 0 - Math.round((loss * MILLIONTHS) / unit)).reverse();
  const scores = { on, values, valueIndex: valueIndex.map((index) => values.length - 1 - index) };
  return { kind: 'gain', scores, unit };
}

/** What a bettor who stakes one unit on every coup has gained at the end. */
export function totalGainOf(bet: Bet): Sum {
  return { ...gainOf(bet), kind: 'total' };
}

/** Holds a sample's three counts in one number, which `unpackCounts` reads. */
export function packedCounts(size: number): Sum {
  const order: Outcome[] = ['tie', 'player', 'banker'];
  const valueIndex = Uint16Array.from(FINALS, ({ winner }) => order.indexOf(winner));
  const scores: Measure = { on: 'finals', values: [0, 1, size + 1], valueIndex };
  return { kind: 'total', scores, unit: MILLIONTHS };
}

export function unpackCounts(packed: number, size: number): Record<Outcome, number> {
  const banker = Math.floor(packed / (size + 1));
  const player = packed % (size + 1);
  return { banker, player, tie: size - banker - player };
}

/** What each coup adds, by its code. */
function scoresOfCodes({ scores: { on, values, valueIndex } }: Sum): Float64Array {
  const indexOf = on === 'finals' ? finalOfCode : pairingOfCode;
  const scores = new Float64Array(COUP_CODES);
  for (let code = 0; code < COUP_CODES; code++) scores[code] = values[valueIndex[indexOf(code)]];
  return scores;
}

function scorerOf(sum: Sum): Scorer {
  const scores = scoresOfCodes(sum);
  return (codes, start, end) => {
    // Two sums, since each addition must wait for the one before it.
    let even = 0;
    let odd = 0;
    let at = start;
    for (; at < end - 1; at += 2) {
      even += scores[codes[at]];
      odd += scores[codes[at + 1]];
    }
    return even + odd + (at < end ? scores[codes[at]] : 0);
  };
}

/** One division of whole numbers, so 55 in 100 is the very number that "0.55" is read as. */
function valueOf({ kind, unit }: Sum, size: number, score: number): number {
  const coups = kind === 'total' ? 1 : size;
  return unit === MILLIONTHS ? score / coups : (score * unit) / (MILLIONTHS * coups);
}

function exact(sum: Sum, game: Game, size: number): Exact {
  const coup = distributionIn(sum.scores, exactCounts(game));
  const value = (score: number): number => valueOf(sum, size, score);
  const scores = exactSum(coup, size);
  return {
    chances: scores && new Map(Array.from(scores, ([score, chance]) => [value(score), chance])),
    mean: value(size * coup.mean),
    sd: value(Math.sqrt(size) * coup.sd),
  };
}

/** A win and a loss this near in size make the sums cluster, though their steps are far finer. */
const NEARLY_EVEN = 0.2;

function grain(sum: Sum, size: number): Grain {
  const { values } = sum.scores;
  const [loss, push, win] = values;
  const clusters = values.length === 3 && push === 0 && Math.abs(win + loss) < NEARLY_EVEN * -loss;
  if (clusters && win !== -loss) return { spacing: valueOf(sum, size, (win - loss) / 2) };
  return { step: valueOf(sum, size, latticeOf(values) ?? 1) };
}

/** Nearly all of a hundred million samples lie in a range this many standard deviations wide. */
const WHOLE_SPREAD = 12;

/** Sums differ only by whole scores, and only if some result came a different number of times. */
function variety(sum: Sum, game: Game, size: number): number {
  const { probabilities, sd } = distributionIn(sum.scores, exactCounts(game));
  const wholeNumbersWithin = (spread: number): number =>
    1 + WHOLE_SPREAD * spread * Math.sqrt(size);
  // The commonest result's count follows from the others.
  const others = [...probabilities].sort((a, b) => b - a).slice(1);
  const tallies = others.reduce((all, p) => all * wholeNumbersWithin(Math.sqrt(p * (1 - p))), 1);
  return Math.min(tallies, wholeNumbersWithin(sd));
}

const SUM: Omit<Kind<Sum, never>, 'needs' | 'scale' | 'offers' | 'guess' | 'working'> = {
  scores: (sum, source) => scoresOfCoups(source, scorerOf(sum)),
  value: valueOf,
  exact,
  limits: (sum, size) => ({
    low: valueOf(sum, size, size * Math.min(...sum.scores.values)),
    high: valueOf(sum, size, size * Math.max(...sum.scores.values)),
  }),
  grain,
  variety,
  intervalFrom: ({ scores }) => (scores.values.length === 2 ? 'wins' : 'mean'),
  contents: (sum, source, { number }) => {
    const scores = scoresOfCodes(sum);
    return contentsOfCoups(source, number, (coups) =>
      coups.map((coup) => scores[codeOf(coup)] > 0),
    );
  },
};

const SHARE_NAMES: Record<Outcome, string> = {
  banker: i18n._('Banker’s share'),
  player: i18n._('Player’s share'),
  tie: i18n._('Share of ties'),
};

export function shareWorking(size: number, share: number): string {
  return `${count(share * size)} ÷ ${count(size)}`;
}

export const SHARE: Kind<Sum, `${Outcome}-share`> = {
  ...SUM,
  needs: 'shoe',
  scale: 'share',
  offers: () =>
    OUTCOMES.map((outcome) => ({
      id: `${outcome}-share`,
      name: SHARE_NAMES[outcome],
      about: outcome,
      statistic: () => shareOf(outcome),
    })),
  guess: (_, size) => ({ mean: 0.5, sd: 0.5 / Math.sqrt(size) }),
  working: shareWorking,
};

export const GAIN: Kind<Sum, string> = {
  ...SUM,
  needs: 'bets',
  scale: 'gain',
  offers: (values) =>
    allBetsOf(values).map((bet) => ({
      id: bet.id,
      name: i18n._('Mean gain on {bet}', { bet: bet.name }),
      about: bet.id,
      statistic: () => gainOf(bet),
    })),
  guess: (_, size) => ({ mean: 0, sd: 1 / Math.sqrt(size) }),
  working: (size, value) =>
    i18n._('A gain of {gain} on {n, plural, one {# stake} other {# stakes}} of 1 point', {
      gain: figure(value * size),
      n: size,
    }),
};

/** Lessons and the test of fit use totals. No menu offers one. */
export const TOTAL: Kind<Sum, never> = {
  ...SUM,
  needs: 'shoe',
  scale: 'number',
  offers: () => [],
  guess: (_, size) => ({ mean: 0, sd: Math.sqrt(size) }),
  working: (_, value) => figure(value),
};
