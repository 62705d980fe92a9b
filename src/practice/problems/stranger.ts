// Sampling distributions: the size of a sample, and how far its share strays.

import { A_CHANCE, ANY_NUMBER, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, calculation, trialOf } from '../asking.ts';
import { fitsIn, inPercent, line, maths, written } from '../figures.ts';
import { chanceOf, meanOf, spreadOf } from '../forms/form.ts';
import { repeated, upperTail } from '../forms/repeats.ts';
import type { Picker } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { IN_WORDS } from '../stored.ts';
import { errorFormula, pickSample } from '../stories.ts';
import { REPLIES, STEPS } from '../wording.ts';

const POPULATIONS = [
  {
    counted: i18n._('Walk to school'),
    tell: (share: string, size: string) =>
      i18n._(
        'In a large city, {share} of the students walk to school. You ask a random sample of {size} students.',
        { share, size },
      ),
    askOne: i18n._('What is the probability that exactly one of them walks to school?'),
    tellFound: (found: string) => i18n._('In your sample, {found} walk to school.', { found }),
  },
  {
    counted: i18n._('Ripe oranges'),
    tell: (share: string, size: string) =>
      i18n._(
        'On a large farm, {share} of the oranges are ripe. You pick a random sample of {size} oranges.',
        { share, size },
      ),
    askOne: i18n._('What is the probability that exactly one of them is ripe?'),
    tellFound: (found: string) => i18n._('In your sample, {found} are ripe.', { found }),
  },
];

function pickPopulation(
  pick: Picker,
  share: number,
  size: number,
): (typeof POPULATIONS)[number] & { story: string } {
  const population = pick.of(POPULATIONS);
  return { ...population, story: population.tell(inPercent(share), written(size)) };
}

const SMALL_STRAYS = i18n._(
  'The shares of small samples are more spread out than the shares of large samples.',
);

export const kinds: ProblemKind[] = [
  {
    id: 'dot',
    title: i18n._('What is one dot?'),
    make(pick) {
      const size = pick.whole(20, 50, 10);
      const share = pick.chance(30, 70);
      const { counted, story } = pickPopulation(pick, share, size);
      const samples = pick.whole(100, 300, 100);
      return {
        story: paragraph(
          story,
          i18n._(
            'You do this {samples} times, and draw the sampling distribution of the share as a dot plot.',
            { samples },
          ),
        ),
        ask: i18n._('What does one dot stand for?'),
        ...oneOf('sample', {
          sample: { says: i18n._('The share in one sample of {size}', { size }) },
          member: {
            says: i18n._('One of the {size} in a sample', { size }),
            reply: i18n._('One alone is just a yes or a no. A share needs a whole sample.'),
          },
          all: {
            says: i18n._('The share in the whole population'),
            reply: i18n._('That share is one fixed number. The dots differ from each other.'),
          },
        }),
        hint: i18n._('What do you write down each time?'),
        working: [
          line(
            i18n._('Each sample gives one share, and so one dot. The plot has {samples} dots.', {
              samples,
            }),
          ),
        ],
        trials: trialOf(
          meanOf(repeated(counted, size, share), (many) => many / size),
          i18n._('The share in one sample of {size}', { size }),
        ),
        samples: { of: 'share', chance: share.toFixed(2), size, samples },
      };
    },
  },
  {
    id: 'size',
    title: i18n._('Small and large samples'),
    make(pick) {
      const sizes = [pick.of([10, 20]), pick.of([50, 60, 80])];
      const least = pick.of([0.6, 0.7]);
      const names = sizes.map((size) => i18n._('The hospital with {size} births', { size }));
      const tails = sizes.map((size) =>
        upperTail(i18n._('Girls'), size, 0.5, Math.round(least * size)),
      );
      return {
        story: i18n._(
          'One hospital has {small} births a week, and another has {large}. Suppose that each baby is equally likely to be a girl or a boy.',
          { small: sizes[0], large: sizes[1] },
        ),
        ask: i18n._(
          'Which hospital has more weeks in which {least} or more of the babies are girls?',
          { least: inPercent(least) },
        ),
        ...oneOf(
          'small',
          {
            small: { says: names[0] },
            large: {
              says: names[1],
              reply: i18n._('It has more girls, but the question is about their share.'),
            },
            same: {
              says: i18n._('About the same for both'),
              reply: i18n._(
                'Both have the same share on average. But do their shares vary equally?',
              ),
            },
          },
          'as-given',
        ),
        hint: i18n._('How many extra girls does each hospital need, to reach that share?'),
        working: [line(SMALL_STRAYS)],
        trials: tails.flatMap((tail, at) => trialOf(tail, names[at])),
        samples: tails[0].samples,
      };
    },
  },
  {
    id: 'one',
    title: i18n._('A very small sample'),
    make(pick) {
      const share = pick.chance(20, 70, 10);
      const size = pick.whole(3, 4);
      const { counted, story, askOne } = pickPopulation(pick, share, size);
      const oneOrder = share * (1 - share) ** (size - 1);
      return calculation({
        story,
        ask: askOne,
        answer: chanceOf(repeated(counted, size, share), (many) => many === 1),
        hint: i18n._(
          'Find the probability that only the first one is. In how many places could that one be?',
        ),
        mistakes: [
          mistake(oneOrder, REPLIES.oneOrder),
          mistake(
            1 / size,
            i18n._(
              'That is the share in such a sample. You need the probability of getting such a sample.',
            ),
          ),
        ],
        working: [
          line(
            i18n._('Multiply for one order.'),
            maths`${share} × ${1 - share}^${size - 1} = ${oneOrder}`,
          ),
          line(
            i18n._('There are {orders} such orders, and all are equally likely.', { orders: size }),
            maths`${size} × ${oneOrder}`,
          ),
        ],
      });
    },
  },
  {
    id: 'error',
    title: i18n._('The standard error'),
    make(pick) {
      const { share, size, error } = pickSample(pick);
      const { counted, story } = pickPopulation(pick, share, size);
      return calculation({
        story,
        ask: i18n._('What is the standard error of the sample’s share? Give it as a decimal.'),
        answer: {
          ...spreadOf(repeated(counted, size, share), (many) => many / size),
          range: { ...A_CHANCE, max: 100 },
          picture: undefined,
        },
        hint: STEPS.errorRule,
        mistakes: [
          mistake(error ** 2, REPLIES.noRoot),
          mistake(
            error * size,
            i18n._(
              'That is the standard deviation of the count. For the share, divide it by the size of the sample.',
            ),
          ),
          mistake(
            100 * error,
            i18n._('That is in percentage points. Divide by 100, or add the % sign.'),
          ),
        ],
        working: [line(STEPS.errorRule, errorFormula(share, size))],
      });
    },
  },
  {
    id: 'far',
    title: i18n._('How unusual is this sample?'),
    make(pick) {
      const { share, size, error } = pickSample(pick);
      const { counted, story, tellFound } = pickPopulation(pick, share, size);
      const distance = pick.of([1.25, 1.5, 2, 2.5, 3]);
      const found = Math.round(size * (share + distance * error));
      const gap = found / size - share;
      if (Math.abs(gap - distance * error) > 1e-9) return undefined;
      // A student who rounded a longer share would get another z-score.
      if (!fitsIn(3, found / size)) return undefined;
      return calculation({
        story: paragraph(story, tellFound(written(found))),
        ask: paragraph(
          i18n._(
            'How many standard errors is your sample’s share above the true share? This distance is the z-score.',
          ),
          i18n._('Use the true share to find the standard error.'),
        ),
        answer: amount(ANY_NUMBER, distance),
        hint: paragraph(
          STEPS.errorRule,
          i18n._('How many times does it fit into the gap between the two shares?'),
        ),
        mistakes: [
          mistake(
            gap,
            i18n._('That is the gap between the shares. Now divide it by the standard error.'),
          ),
          mistake(gap / error ** 2, REPLIES.noRoot),
        ],
        working: [
          line(STEPS.standardError, maths`${errorFormula(share, size)} = ${error}`),
          line(
            i18n._('Divide the gap between the shares by the standard error.'),
            maths`z = {${found}/${size} − ${share}}/${error}`,
          ),
        ],
        trials: trialOf(
          upperTail(counted, size, share, found),
          i18n._('A sample at least as far above as yours'),
        ),
        samples: upperTail(counted, size, share, found).samples,
      });
    },
  },
  {
    id: IN_WORDS,
    title: i18n._('Answer a newspaper'),
    make: (pick) => ({
      kind: 'text',
      story: i18n._(
        'In a country, the {towns} towns with the highest share of left-handed people are all very small. A newspaper says that life in a small town makes people left-handed.',
        { towns: pick.whole(5, 10) },
      ),
      ask: i18n._('Give another explanation. Where would you expect to find the lowest shares?'),
      model: paragraph(
        SMALL_STRAYS,
        i18n._(
          'So chance alone puts small towns at the top. The lowest shares will probably be in small towns too.',
        ),
      ),
    }),
  },
];
