// Settings that several lessons' problems share. A seed picks among them.

import { i18n } from '../text/i18n.ts';
import { inPercent, maths } from './figures.ts';
import type { Either, TwoStages } from './forms/draws.ts';
import type { Counts } from './forms/two-way.ts';
import type { Picker } from './picker.ts';

const either = (yes: string, no: string): Either => ({ yes, no });

const SURVEYS = [
  {
    first: either(i18n._('Plays a sport'), i18n._('No sport')),
    second: either(i18n._('Plays music'), i18n._('No music')),
  },
  {
    first: either(i18n._('Has a cat'), i18n._('No cat')),
    second: either(i18n._('Has a dog'), i18n._('No dog')),
  },
  {
    first: either(i18n._('Has a sister'), i18n._('No sister')),
    second: either(i18n._('Has a bicycle'), i18n._('No bicycle')),
  },
];

/** Two questions that some students were asked. */
export const pickSurvey = (pick: Picker): (typeof SURVEYS)[number] => pick.of(SURVEYS);

export const surveyOf = (students: number): string =>
  i18n._('{students} students answer two questions. One of these students is chosen at random.', {
    students,
  });

/** They add up to a round number. */
export function pickCounts(pick: Picker): Counts {
  const both = pick.whole(3, 9);
  const firstOnly = pick.whole(4, 14);
  const secondOnly = pick.whole(4, 14);
  const neither = pick.of([40, 50, 60]) - both - firstOnly - secondOnly;
  return { both, firstOnly, secondOnly, neither };
}

/** A hundred students. `shift` moves so many into the overlap, from where independence puts them. */
export function countsFrom(first: number, second: number, shift: number): Counts {
  const both = Math.round(100 * first * second) + shift;
  const firstOnly = Math.round(100 * first) - both;
  const secondOnly = Math.round(100 * second) - both;
  return { both, firstOnly, secondOnly, neither: 100 - both - firstOnly - secondOnly };
}

type Chances = Record<'chance' | 'ifSo' | 'ifNot', string>;

const CAUSES = [
  {
    first: either(i18n._('Rain'), i18n._('No rain')),
    second: either(i18n._('Late'), i18n._('On time')),
    tell: (chances: Chances) =>
      i18n._(
        'It rains on {chance} of days. When it rains, the bus is late {ifSo} of the time. When it does not rain, the bus is late {ifNot} of the time.',
        chances,
      ),
  },
  {
    first: either(i18n._('At home'), i18n._('Away')),
    second: either(i18n._('Wins the match'), i18n._('Does not win')),
    tell: (chances: Chances) =>
      i18n._(
        'A team plays {chance} of its matches at home. It wins {ifSo} of its matches at home, and {ifNot} of its other matches.',
        chances,
      ),
  },
];

/** One event that makes another more likely. */
export function pickCause(pick: Picker): TwoStages & { story: string } {
  const { first, second, tell } = pick.of(CAUSES);
  const chance = pick.of([0.2, 0.3, 0.4, 0.6, 0.7]);
  const ifSo = pick.chance(60, 90, 10);
  const ifNot = pick.chance(10, 40, 10);
  const story = tell({ chance: inPercent(chance), ifSo: inPercent(ifSo), ifNot: inPercent(ifNot) });
  return { first, second, chance, ifSo, ifNot, story };
}

const PAIRS = [
  {
    first: either(i18n._('Bus late'), i18n._('Bus on time')),
    second: either(i18n._('Train late'), i18n._('Train on time')),
    tell: (first: string, second: string) =>
      i18n._(
        'A bus is late on {first} of days. In another city, a train is late on {second} of days. The two are independent.',
        { first, second },
      ),
  },
  {
    first: either(i18n._('Ana scores'), i18n._('Ana misses')),
    second: either(i18n._('Omar scores'), i18n._('Omar misses')),
    tell: (first: string, second: string) =>
      i18n._(
        'In basketball, Ana scores with {first} of her shots, and Omar with {second} of his. Each takes one shot. The two are independent.',
        { first, second },
      ),
  },
];

/** Two independent events. */
export function pickPair(pick: Picker): TwoStages & { story: string } {
  const { first, second, tell } = pick.of(PAIRS);
  const chance = pick.chance(10, 60, 10);
  const other = pick.chance(15, 35);
  const story = tell(inPercent(chance), inPercent(other));
  return { first, second, chance, ifSo: other, ifNot: other, story };
}

/** Something that succeeds with a fixed chance, and the belief that the chance has changed. */
export interface Claim {
  /** Names the count of successes. */
  counted: string;
  usual(chance: string): string;
  hope: string;
  /** Says what X counts. */
  namesX: string;
  willTry(trials: number): string;
  found(trials: number, successes: number): string;
  evidence: string;
  noEvidence: string;
  noEffect: string;
}

const CLAIMS: Claim[] = [
  {
    counted: i18n._('Plants with flowers'),
    usual: (chance) =>
      i18n._('Usually {chance} of a farmer’s plants have flowers in their first year.', { chance }),
    hope: i18n._('She thinks that a new soil makes flowers more likely.'),
    namesX: i18n._('X is the number of plants that have flowers.'),
    willTry: (trials) => i18n._('She grows {trials} plants in the new soil.', { trials }),
    found: (trials, successes) =>
      i18n._('She grows {trials} plants in the new soil, and {successes} have flowers.', {
        trials,
        successes,
      }),
    evidence: i18n._('There is evidence that the new soil makes flowers more likely.'),
    noEvidence: i18n._('There is not enough evidence that the new soil makes flowers more likely.'),
    noEffect: i18n._('This proves that the new soil makes no difference.'),
  },
  {
    counted: i18n._('Hits'),
    usual: (chance) =>
      i18n._('Usually an archer hits the centre with {chance} of his arrows.', { chance }),
    hope: i18n._('He thinks that a new bow makes a hit more likely.'),
    namesX: i18n._('X is the number of hits.'),
    willTry: (trials) => i18n._('He shoots {trials} arrows with the new bow.', { trials }),
    found: (trials, successes) =>
      i18n._('He shoots {trials} arrows with the new bow, and {successes} hit the centre.', {
        trials,
        successes,
      }),
    evidence: i18n._('There is evidence that the new bow makes a hit more likely.'),
    noEvidence: i18n._('There is not enough evidence that the new bow makes a hit more likely.'),
    noEffect: i18n._('This proves that the new bow makes no difference.'),
  },
];

export const pickClaim = (pick: Picker): Claim => pick.of(CLAIMS);

/** Shares and sizes whose standard error comes out well by hand. */
export function pickSample(pick: Picker): { share: number; size: number; error: number } {
  const share = pick.of([0.1, 0.2, 0.36, 0.5, 0.64, 0.8, 0.9]);
  const size = pick.of([100, 400, 1600]);
  return { share, size, error: Math.sqrt((share * (1 - share)) / size) };
}

export const spinnerOf = (parts: number, red: number): string =>
  i18n._('A fair spinner has {parts} equal parts. {red} are red, and the others are blue.', {
    parts,
    red,
  });

export const errorFormula = (share: number, size: number): string =>
  maths`√{${share} × ${1 - share} ÷ ${size}}`;
