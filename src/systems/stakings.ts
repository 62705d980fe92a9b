// Progressions count in units, and take no notice of commission, Tie odds or caps. All share one
// shape of state: a class for each would slow the loop once a worker had seen them all. Places
// are stored as doubles, and `| 0` is the quickest way back to whole numbers.

import { positivePart, positiveWhole, same } from './branchless.ts';

export interface Progress {
  /** The next stake. */
  units: number;
  /** The staking's own counter: wins in a row, a place in a list, or the series' result. */
  step: number;
  /** Labouchère's numbers. Those not struck out run from place `step` to place `line[0]`. */
  line: number[];
}

export interface Staking {
  name: string;
  description: string;
  /** Sets up a new series, where that is more than one unit at step 0. */
  start?: (progress: Progress) => void;
  /** Moves on after a bet that was won (1) or lost (0). */
  advance: (progress: Progress, won: number) => void;
}

/** Under a cap a progression can grow for ever. No stake this large is placed, so it stops here. */
const MOST_UNITS = 2 ** 50;

const FIBONACCI = [1, 1];
for (let [a, b] = FIBONACCI; b < MOST_UNITS; [a, b] = [b, a + b]) FIBONACCI.push(a + b);

/** Steps through these stakes while winning, and starts again after a loss or the last of them. */
function ladder(stakes: readonly number[]): Staking['advance'] {
  const next = stakes.flatMap((_, step) => [0, (step + 1) % stakes.length]);
  return (progress, won) => {
    const step = next[2 * (progress.step | 0) + won];
    progress.step = step;
    progress.units = stakes[step];
  };
}

const FIRST_LINE = 4;

/** Labouchère's line is written over in place: growing and shrinking an array would be slow. */
function startLine(progress: Progress): void {
  const { line } = progress;
  line[0] = FIRST_LINE;
  for (let place = 1; place <= FIRST_LINE; place++) line[place] = place;
  progress.step = 1;
  progress.units = 1 + FIRST_LINE;
}

function advanceLine(progress: Progress, won: number): void {
  const { line } = progress;
  const end = line[0] | 0;
  const first = (progress.step | 0) + won;
  const last = end + 1 - 2 * won;
  // The stake is written after the line either way, but only a loss takes it in.
  line[end + 1] = progress.units;
  if (first > last) return startLine(progress);
  progress.step = first;
  line[0] = last;
  progress.units = Math.min(line[first] + (1 - same(first, last)) * line[last], MOST_UNITS);
}

const stakings = {
  flat: {
    name: 'Flat',
    description: 'Always stakes one unit.',
    advance: () => undefined,
  },
  'half-unit': {
    name: 'Half-unit',
    description: 'Adds half a unit after every second win in a row, and starts again after a loss.',
    advance: (progress, won) => {
      progress.step = won * (progress.step + 1);
      progress.units = 1 + (progress.step >> 1) / 2;
    },
  },
  martingale: {
    name: 'Martingale',
    description: 'Doubles after a loss, and starts again after a win.',
    advance: (progress, won) => {
      progress.units = Math.min(won + (1 - won) * 2 * progress.units, MOST_UNITS);
    },
  },
  paroli: {
    name: 'Paroli',
    description: 'Doubles after a win, and starts again after three wins or a loss.',
    advance: ladder([1, 2, 4]),
  },
  '1-3-2-6': {
    name: '1-3-2-6',
    description: 'Stakes 1, 3, 2 and 6 units while winning, and starts again after a loss.',
    advance: ladder([1, 3, 2, 6]),
  },
  fibonacci: {
    name: 'Fibonacci',
    description: 'Steps along 1, 1, 2, 3, 5… after a loss, and back two places after a win.',
    advance: (progress, won) => {
      const step = positiveWhole((progress.step | 0) + 1 - 3 * won);
      progress.step = step;
      progress.units = FIBONACCI[Math.min(step, FIBONACCI.length - 1)];
    },
  },
  dalembert: {
    name: 'D’Alembert',
    description: 'Adds a unit after a loss, and drops one after a win.',
    advance: (progress, won) => {
      progress.units = 1 + positivePart(progress.units - 2 * won);
    },
  },
  labouchere: {
    name: 'Labouchère',
    description:
      'Stakes the two ends of the line 1-2-3-4. A win strikes them out, and a lost stake joins the line.',
    start: startLine,
    advance: advanceLine,
  },
  'oscars-grind': {
    name: 'Oscar’s Grind',
    description:
      'Adds a unit after a win, but stakes no more than would put the series one unit ahead.',
    advance: (progress, won) => {
      progress.step += (2 * won - 1) * progress.units;
      if (progress.step > 0) progress.step = 0;
      if (won) progress.units = Math.min(progress.units + 1, 1 - progress.step);
    },
  },
} satisfies Record<string, Staking>;

export type StakingId = keyof typeof stakings;
export const STAKINGS: Record<StakingId, Staking> = stakings;
export const STAKING_IDS = Object.keys(STAKINGS) as StakingId[];
