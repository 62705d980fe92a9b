// The last experiment of “Do the cards remember?”, which the student starts and stops.

import { html } from 'lit';
import {
  CUT_CARD_BETS,
  type CutCardShifts,
  shiftEstimate,
} from '../../../../src/experiments/edges.ts';
import { edgeIn, FAIR } from '../../../../src/experiments/game.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { Z95 } from '../../../../src/stats/normal.ts';
import { count, decimal, signed } from '../../../../src/text/numbers.ts';
import { dotsChart } from '../charts/dots.ts';
import type { Scene, Seen } from '../lesson.ts';
import { LONG_RUN_COUPS, longRunIn } from './long-run.ts';

const BET_NAMES = { ...OUTCOME_NAMES, small: 'Small' };
const DEALINGS = { cut: 'To the cut card', fresh: 'Fresh shuffles' };

function shiftOf(
  run: CutCardShifts,
  dealing: keyof typeof DEALINGS,
  bet: number,
): ReturnType<typeof shiftEstimate> {
  return shiftEstimate(CUT_CARD_BETS[bet], run[dealing][bet], run.coups);
}

export function yourLongRun({ answers }: Seen<object>): string {
  const long = longRunIn(answers);
  const effect = 'the cut card raises Small’s edge by a hundredth or two of a percentage point';
  if (!long)
    return `You have not dealt the billion coups yet. Over very long runs, ${effect}. Go back and see whether you can catch it.`;
  const { mean, distance } = shiftOf(long, 'cut', CUT_CARD_BETS.indexOf('small'));
  const found = `In your ${count(long.coups)} coups with a cut card, Small’s edge ended ${decimal(100 * Math.abs(mean), 3)} percentage points ${mean > 0 ? 'above' : 'below'} its exact value.`;
  const early = long.coups < LONG_RUN_COUPS;
  if (distance > Z95 && early)
    return `${found} That looks like more than luck, but you chose when to stop, and lesson 8 shows how that can fool you. Longer runs show that ${effect}.`;
  if (distance > Z95)
    return `${found} That is more than luck easily explains: you caught the cards remembering.`;
  const why = early
    ? 'You stopped early, and luck could still explain that'
    : 'Luck could explain that: even a billion coups sometimes miss it';
  return `${found} ${why}. Longer runs show that ${effect}.`;
}

export function yourMainBets({ answers }: Seen<object>): string {
  const long = longRunIn(answers);
  if (!long) return 'Banker and Player move by too little to see.';
  const largest = Math.max(
    ...(['banker', 'player'] as const).map((bet) => Math.abs(long.cut[CUT_CARD_BETS.indexOf(bet)])),
  );
  return `Your Banker and Player edges were within ${decimal(100 * largest, 3)} percentage points of their exact values. Even Banker’s would have to fall by ${decimal(100 * edgeIn(FAIR, 'banker').exact.mean, 2)} to favour you.`;
}

export const cutCardScene: Scene<object> = {
  id: 'cut',
  heading: 'A billion coups',
  text: [
    'A casino does not shuffle for every coup. It deals on until it reaches a marker near the end of the shoe, the *cut card*. Does that change the edges? We deal both ways and compare.',
    'We also follow *Small*, a side bet that the coup uses only four cards. This may take a minute, and you can stop at any time.',
  ],
  controls: ({ seed, answers, result }, workers, note) =>
    html`<lesson-long-run
      .workers=${workers}
      .note=${note}
      .seed=${seed}
      .experiment=${result}
      .noted=${longRunIn(answers)?.coups ?? 0}
    ></lesson-long-run>`,
  chart: ({ answers }, picker) => {
    const long = longRunIn(answers);
    return dotsChart({
      title: 'Does any bet drift away from its exact edge?',
      subtitle:
        'One dot is a bet’s edge so far, minus its exact edge. Its line is the 95% interval, which shrinks as the coups pile up.',
      columns: CUT_CARD_BETS.map((bet) => BET_NAMES[bet]),
      along: 'Bet',
      quantity: 'Edge minus exact edge',
      series: (['cut', 'fresh'] as const).map((dealing) => ({
        name: DEALINGS[dealing],
        colour: dealing === 'cut' ? 'other' : 'amber',
        dots: CUT_CARD_BETS.map((_, bet) => long && shiftOf(long, dealing, bet)),
      })),
      decimals: 4,
      line: { value: 0, label: 'no change' },
      range: { low: -0.0002, high: 0.0003 },
      picker,
    });
  },
  dots: {
    noun: 'bet',
    count: CUT_CARD_BETS.length,
    open: ({ answers }, bet) => {
      const long = longRunIn(answers);
      if (!long) return { text: 'Nothing has been dealt yet.' };
      const [cut, fresh] = [long.cut[bet], long.fresh[bet]].map((shift) => signed(100 * shift, 4));
      return {
        text: `${BET_NAMES[CUT_CARD_BETS[bet]]} was ${cut} percentage points from its exact edge with the cut card, and ${fresh} with fresh shuffles.`,
      };
    },
  },
};
