// Confidence intervals for a share.

import type { Blank } from '../../questions/diagram.ts';
import { A_CHANCE, ANY_NUMBER, fillIn, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { paragraph } from '../../text/punctuation.ts';
import { amount, box, calculation, tableOf, trialOf } from '../asking.ts';
import { equals, inPercent, line, maths, written } from '../figures.ts';
import { meanOf, trialOn } from '../forms/form.ts';
import { repeated, upperTail } from '../forms/repeats.ts';
import type { ProblemKind } from '../problem.ts';
import { errorFormula, pickSample } from '../stories.ts';
import type { Trial } from '../trial.ts';
import { CONCLUDE, REPLIES, STEPS } from '../wording.ts';

const Z = 1.96;
const YES = i18n._('Said yes');
const MARGIN = i18n._('The 95% margin of error is {z} standard errors.', { z: written(Z) });
const ONE_ERROR = i18n._('That uses one standard error. For 95%, you need {z} of them.', {
  z: written(Z),
});
const TO_EACH_SIDE = i18n._('Go one margin of error below the sample’s share, and one above it.');

const pollOf = (size: number, yes: number): string =>
  i18n._(
    'A poll asks a random sample of {size} people in a large city if they want a new park. {yes} say yes.',
    { size: written(size), yes: written(yes) },
  );

/** Many more polls, in a city whose true share is the one that this poll found. */
function catching(size: number, share: number): Trial {
  const catches = (yes: number): number => {
    const found = yes / size;
    return Number(Math.abs(found - share) <= Z * Math.sqrt((found * (1 - found)) / size));
  };
  const name = i18n._('A new poll’s interval holds the true share, if that is {share}', {
    share: inPercent(share),
  });
  return { ...trialOn(repeated(YES, size, share), 'chance', catches), name };
}

const intervalsIn = (size: number, share: number): Record<string, string | number> => ({
  tab: 'intervals',
  of: 'share',
  chance: share.toFixed(2),
  size,
});

export const kinds: ProblemKind[] = [
  {
    id: 'miss',
    title: i18n._('How many intervals miss?'),
    make(pick) {
      const polls = pick.whole(40, 240, 20);
      const level = pick.of([0.9, 0.95, 0.95]);
      return calculation({
        story: i18n._(
          '{polls} groups each take their own random sample. Each group makes a {level} confidence interval for the same true share.',
          { polls, level: inPercent(level) },
        ),
        ask: i18n._('How many of the intervals do you expect to miss the true share, on average?'),
        answer: meanOf(repeated(i18n._('Intervals that miss'), polls, 1 - level)),
        hint: i18n._(
          'The confidence level says how often the method works. How often does it fail?',
        ),
        mistakes: [
          mistake(0, i18n._('Even when nobody makes a mistake, some samples are unlucky.')),
          mistake(polls * level, REPLIES.theOthers),
        ],
        working: [line(STEPS.expectedCount, maths`${polls} × (1 − ${level})`)],
      });
    },
  },
  {
    id: 'margin',
    title: i18n._('The margin of error'),
    make(pick) {
      const { share, size, error } = pickSample(pick);
      const yes = Math.round(share * size);
      return calculation({
        story: paragraph(pollOf(size, yes), MARGIN),
        ask: i18n._('What is the margin of error of the share who say yes?'),
        answer: amount(A_CHANCE, Z * error),
        hint: STEPS.errorRule,
        mistakes: [
          mistake(error, ONE_ERROR),
          mistake(Z * error ** 2, REPLIES.noRoot),
          mistake(
            2 * Z * error,
            i18n._('That is the width of the whole interval. The margin is half of it.'),
          ),
        ],
        working: [
          line(STEPS.share, maths`${yes}/${size} = ${share}`),
          line(STEPS.standardError, maths`${errorFormula(share, size)} = ${error}`),
          line(MARGIN, maths`${Z} × ${error}`),
        ],
        trials: [catching(size, share)],
        samples: intervalsIn(size, share),
      });
    },
  },
  {
    id: 'sense',
    title: i18n._('What 95% means'),
    make(pick) {
      const share = pick.chance(30, 70);
      const size = pick.of([400, 600]);
      const margin = Z * Math.sqrt((share * (1 - share)) / size);
      const [low, high] = [-margin, margin].map((by) =>
        inPercent(Math.round(100 * (share + by)) / 100),
      );
      return {
        story: paragraph(
          pollOf(size, Math.round(share * size)),
          i18n._('The 95% confidence interval is from {low} to {high}.', { low, high }),
        ),
        ask: i18n._('What does the 95% mean?'),
        ...oneOf('method', {
          method: { says: i18n._('About 95% of intervals made in this way hold the true share.') },
          people: {
            says: i18n._('About 95% of the people in the city are inside this interval.'),
            reply: i18n._(
              'A person says yes or no. The interval is about the share in the whole city.',
            ),
          },
          polls: {
            says: i18n._('Exactly 95% of new polls will give a share inside this interval.'),
            reply: i18n._('New polls gather around the true share, not around this poll’s share.'),
          },
        }),
        hint: i18n._('What changes from one poll to the next? What stays the same?'),
        working: [
          line(
            i18n._(
              'The true share is fixed, and each poll gives a different interval. The 95% says how often the method works.',
            ),
          ),
        ],
        trials: [catching(size, share)],
        samples: intervalsIn(size, share),
      };
    },
  },
  {
    id: 'size',
    title: i18n._('A narrower interval'),
    make(pick) {
      const size = pick.whole(100, 400, 50);
      const times = pick.whole(3, 5);
      return calculation({
        story: i18n._(
          'A poll asks {size} people. You want a new poll whose margin of error is only 1/{times} as large.',
          { size, times },
        ),
        ask: i18n._('About how many people must the new poll ask?'),
        answer: amount({ ...ANY_NUMBER, min: 0 }, size * times ** 2),
        hint: STEPS.errorRule,
        mistakes: [
          mistake(
            size * times,
            i18n._('That is not enough. The size of the sample is under a square root.'),
          ),
          mistake(size / times, i18n._('A smaller margin of error needs more people, not fewer.')),
        ],
        working: [
          line(
            i18n._(
              'The margin of error shrinks with the square root of the size. So multiply the size by the square.',
            ),
            maths`${size} × ${times}^2`,
          ),
        ],
      });
    },
  },
  {
    id: 'ends',
    title: i18n._('Make an interval'),
    make(pick) {
      const { share, size, error } = pickSample(pick);
      const yes = Math.round(share * size);
      // Two figures would not tell one end from the share itself.
      const end = { ...A_CHANCE, within: 0.0006 };
      const endAt = (side: number): Blank =>
        box(amount(end, share + side * Z * error), mistake(share + side * error, ONE_ERROR));
      return {
        story: paragraph(pollOf(size, yes), MARGIN),
        ask: i18n._(
          'Find the 95% confidence interval for the share of the whole city. Round to 3 decimal places.',
        ),
        ...fillIn(
          tableOf(['', [i18n._('Lower end'), i18n._('Upper end')]], [YES, [endAt(-1), endAt(1)]]),
        ),
        hint: paragraph(STEPS.errorRule, TO_EACH_SIDE),
        working: [
          line(STEPS.standardError, maths`${errorFormula(share, size)} = ${error}`),
          line(
            TO_EACH_SIDE,
            maths`${share} − ${Z} × ${error} ${equals(share - Z * error)}; ${share} + ${Z} × ${error} ${equals(share + Z * error)}`,
          ),
        ],
        trials: [catching(size, share)],
        samples: intervalsIn(size, share),
      };
    },
  },
  {
    id: 'claim',
    title: i18n._('Is it more than half?'),
    make(pick) {
      const size = pick.of([100, 400, 1600]);
      const yes =
        size / 2 + Math.round((pick.of([0.8, 1.2, 1.4, 2.6, 3, 3.4]) * Math.sqrt(size)) / 2);
      const share = yes / size;
      const low = share - Z * Math.sqrt((share * (1 - share)) / size);
      const above = i18n._('The whole interval is above one half.');
      const holds = i18n._('The interval includes one half, and some shares below it.');
      return {
        story: paragraph(pollOf(size, yes), MARGIN),
        ask: paragraph(i18n._('Make a 95% confidence interval.'), CONCLUDE),
        ...oneOf(low > 0.5 ? 'evidence' : 'unclear', {
          evidence: {
            says: i18n._('There is evidence that more than half of the city wants the park.'),
            reply: holds,
          },
          unclear: {
            says: i18n._(
              'There is not enough evidence that more than half of the city wants the park.',
            ),
            reply: above,
          },
          half: {
            says: i18n._('This proves that exactly half of the city wants the park.'),
            reply: REPLIES.noProof,
          },
        }),
        hint: i18n._('Find the lower end of the interval. Is it above one half?'),
        working: [
          line(
            i18n._('Find the lower end of the interval.'),
            maths`${share} − ${Z} × ${errorFormula(share, size)} ${equals(low)}`,
          ),
          line(low > 0.5 ? above : holds),
        ],
        trials: trialOf(
          upperTail(YES, size, 0.5, yes),
          i18n._('So many say yes, in a city where exactly half want the park'),
        ),
        samples: upperTail(YES, size, 0.5, yes).samples,
      };
    },
  },
];
