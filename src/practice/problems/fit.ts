// The χ² test of fit.

import { A_COUNT, ANY_NUMBER, fillIn, type Line, mistake, oneOf } from '../../questions/task.ts';
import { chiSquareTail } from '../../stats/tails.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import type { TableDiagram } from '../../questions/diagram.ts';
import { amount, box, calculation, tableOf, trialOf } from '../asking.ts';
import { equals, inPercent, line, maths, sum, written } from '../figures.ts';
import { meanOf, trialOn } from '../forms/form.ts';
import { repeated, sharedOut } from '../forms/repeats.ts';
import type { Picker } from '../picker.ts';
import type { Afterwards, ProblemKind } from '../problem.ts';
import { BLUE, CONCLUDE, GREEN, RED, REPLIES, STEPS } from '../wording.ts';

const COLOURS = [RED, BLUE, GREEN];
const OBSERVED = i18n._('Observed');
const ONE_TERM = i18n._(
  'Square the difference between the observed and expected counts. Divide by the expected count.',
);
const NOT_DIVIDED = i18n._('Divide each squared difference by its expected count.');
const BY_OBSERVED = i18n._('Divide by the expected count, not by the observed count.');
/** At the 5% level, with two degrees of freedom. */
const CRITICAL = 5.99;

interface Spins {
  story: string;
  shows: TableDiagram;
  counts: number[];
  expected: number;
  statistic: number;
  /** The formula for the statistic. */
  terms: string;
  afterwards: Afterwards;
}

function pickSpins(pick: Picker): Spins {
  const expected = pick.of([20, 25, 40]);
  const reach = Math.round(2.4 * Math.sqrt(expected));
  const gaps = [pick.whole(2, reach), -pick.whole(1, reach)];
  const counts = [...gaps, -sum(gaps)].map((gap) => expected + gap);
  const spins = sum(counts);
  const squares = (all: readonly number[]): number =>
    sum(all.map((count) => (count - expected) ** 2));
  const asFar = (all: readonly number[]): number => Number(squares(all) >= squares(counts));
  const name = i18n._('A fair spinner gives a χ² at least as large');
  return {
    story: i18n._(
      'A spinner has three colours, which should be equally likely. You spin it {spins} times.',
      { spins },
    ),
    shows: tableOf(['', COLOURS], [OBSERVED, counts]),
    counts,
    expected,
    statistic: squares(counts) / expected,
    terms: counts.map((count) => maths`(${count} − ${expected})^2/${expected}`).join(' + '),
    afterwards: {
      trials: [{ ...trialOn(sharedOut(spins, COLOURS.length), 'chance', asFar), name }],
      samples: { tab: 'fit', counts: counts.join(), chances: 'equal' },
    },
  };
}

const expectedLine = ({ counts, expected }: Spins): Line =>
  line(STEPS.expectedCount, maths`${sum(counts)} × 1/3 = ${expected}`);

export const kinds: ProblemKind[] = [
  {
    id: 'expect',
    title: i18n._('Expected counts'),
    make(pick) {
      const ratio = pick.of([
        [1, 2, 1],
        [3, 2, 1],
        [5, 3, 2],
        [4, 3, 1],
      ]);
      const parts = sum(ratio);
      const each = pick.whole(12, 30, 3);
      const plants = parts * each;
      const names = [RED, i18n._('Pink'), i18n._('White')];
      const equal = i18n._('The three colours are not equally likely. Use the ratio.');
      const boxes = ratio.map((part) =>
        box(
          amount(A_COUNT, part * each),
          ...(3 * part === parts ? [] : [mistake(plants / 3, equal)]),
        ),
      );
      return {
        story: i18n._(
          'A theory says that a plant has red, pink or white flowers in the ratio {ratio}. You grow {plants} plants.',
          { ratio: ratio.join('\u00a0:\u00a0'), plants },
        ),
        ask: i18n._('Fill in the counts that the theory expects.'),
        ...fillIn(tableOf(['', names], [i18n._('Expected count'), boxes])),
        hint: i18n._('Add the parts of the ratio. What fraction of them does each colour have?'),
        working: [
          line(
            STEPS.expectedCount,
            ratio.map((part) => maths`${plants} × ${part}/${parts} = ${part * each}`).join('; '),
          ),
        ],
        trials: trialOf(meanOf(repeated(RED, plants, ratio[0] / parts)), RED, 0),
      };
    },
  },
  {
    id: 'term',
    title: i18n._('One term of χ²'),
    make(pick) {
      const spins = pickSpins(pick);
      const { story, shows, counts, expected } = spins;
      const gap = counts[0] - expected;
      return calculation({
        story,
        shows,
        ask: i18n._('How much does red add to χ²?'),
        answer: amount(ANY_NUMBER, gap ** 2 / expected),
        hint: ONE_TERM,
        mistakes: [
          mistake(gap ** 2, NOT_DIVIDED),
          mistake(gap / expected, i18n._('Remember to square the difference.')),
          mistake(gap ** 2 / counts[0], BY_OBSERVED),
        ],
        working: [
          expectedLine(spins),
          line(ONE_TERM, maths`(${counts[0]} − ${expected})^2/${expected}`),
        ],
      });
    },
  },
  {
    id: 'sum',
    title: i18n._('Calculate χ²'),
    make(pick) {
      const spins = pickSpins(pick);
      const { story, shows, counts, expected, statistic, terms, afterwards } = spins;
      return calculation({
        story,
        shows,
        ask: i18n._('What is the value of χ²?'),
        answer: amount(ANY_NUMBER, statistic),
        hint: paragraph(ONE_TERM, i18n._('Add the results for all the colours.')),
        mistakes: [
          mistake(statistic * expected, NOT_DIVIDED),
          mistake(0, i18n._('Remember to square the difference.')),
          mistake(sum(counts.map((count) => (count - expected) ** 2 / count)), BY_OBSERVED),
        ],
        working: [
          expectedLine(spins),
          line(i18n._('Add the results for all the colours.'), `χ^2 = ${terms}`),
        ],
        ...afterwards,
      });
    },
  },
  {
    id: 'sense',
    title: i18n._('What a p-value means'),
    make(pick) {
      const { story, shows, statistic, afterwards } = pickSpins(pick);
      const pValue = Math.round(100 * chiSquareTail(statistic, 2)) / 100;
      if (pValue < 0.02 || pValue > 0.3) return undefined;
      const p = inPercent(pValue);
      const reply = i18n._(
        'A p-value starts by supposing that the spinner is fair. So it cannot say how likely that is.',
      );
      return {
        story: paragraph(story, i18n._('A χ² test gives a p-value of about {p}.', { p })),
        shows,
        ask: i18n._('What does that tell you?'),
        ...oneOf('data', {
          data: {
            says: i18n._(
              'A fair spinner gives counts at least this uneven about {p} of the time.',
              { p },
            ),
          },
          fair: {
            says: i18n._('The probability that this spinner is fair is about {p}.', { p }),
            reply,
          },
          unfair: {
            says: i18n._('The probability that this spinner is not fair is about {p}.', { p }),
            reply,
          },
        }),
        hint: i18n._('What does the test suppose, before it calculates anything?'),
        working: [
          line(
            i18n._(
              'A p-value is about the data. It says how often chance alone would give a result at least this far from what is expected.',
            ),
          ),
        ],
        ...afterwards,
      };
    },
  },
  {
    id: 'test',
    title: i18n._('A whole χ² test'),
    make(pick) {
      const spins = pickSpins(pick);
      // Close to the critical value, the curve and the exact chances could disagree.
      if (Math.abs(spins.statistic - CRITICAL) < 0.8 || spins.statistic < 2) return undefined;
      const hasEvidence = spins.statistic > CRITICAL;
      const { story, shows, statistic, terms, afterwards } = spins;
      const above = i18n._(
        'χ² is inside the critical region. A fair spinner would seldom give such counts.',
      );
      const below = i18n._(
        'χ² is outside the critical region. Such counts are not rare enough to count as evidence.',
      );
      return {
        story: paragraph(
          story,
          i18n._('At the 5% level, the critical region is a χ² above {critical}.', {
            critical: written(CRITICAL),
          }),
        ),
        shows,
        ask: CONCLUDE,
        ...oneOf(hasEvidence ? 'evidence' : 'unclear', {
          evidence: {
            says: i18n._('There is evidence that the spinner is not fair.'),
            reply: below,
          },
          unclear: {
            says: i18n._('There is not enough evidence that the spinner is not fair.'),
            reply: above,
          },
          fair: { says: i18n._('This proves that the spinner is fair.'), reply: REPLIES.noProof },
        }),
        hint: i18n._('Calculate χ². Is it inside the critical region?'),
        working: [
          expectedLine(spins),
          line(ONE_TERM, `χ^2 = ${terms} ${equals(statistic)}`),
          line(hasEvidence ? above : below),
        ],
        ...afterwards,
      };
    },
  },
];
