import { beyondCards } from '../old.ts';
import { FAIR, once } from '../../experiments/game.ts';
import type { Lab } from '../../experiments/lab.ts';
import { sumOf } from '../../experiments/running-counts.ts';
import { catalogueBet, USUAL_PAY } from '../../rules/bets.ts';
import type { Samples, Sampling } from '../../samples/blocks.ts';
import { drawSamples, LISTED_SAMPLES } from '../../samples/draw.ts';
import { exactOf } from '../../samples/exact.ts';
import { momentsOf, shareWhere, tailShare } from '../../samples/shape.ts';
import { totalGainOf } from '../../samples/statistic.ts';
import type { Weighted } from '../../stats/bins.ts';
import { i18n } from '../../text/i18n.ts';
import { count, decimal, percent, signed } from '../../text/numbers.ts';
import { paragraph } from '../../text/punctuation.ts';
import { defineLesson, type Scene } from '../old.ts';
import { coupsText, inHeading, keyShare, rightOrNot, STANDARDS } from '../wording.ts';

const BETTORS = 2000;
const STAYS = [1, 10, 100, 10_000];
const [ONE, FEW, SOME, MANY] = STAYS;
const GAIN = totalGainOf(catalogueBet('dragon-7', USUAL_PAY));
const PAYS = Math.max(...GAIN.scores.values);
const SHAPES = {
  bell: i18n._('A bell, the same on both sides'),
  skewed: i18n._('A heap on the left, with a long tail to the right'),
  two: i18n._('Just two piles'),
};
const sizes = { bettors: count(BETTORS), pays: PAYS, some: count(SOME), many: count(MANY) };

const samplingOf = (size: number): Sampling => ({ game: FAIR, statistic: GAIN, size });
const exactAfter = once((coups: number) => {
  const chances = exactOf(samplingOf(coups)).chances ?? new Map<number, number>();
  return { chances, ...momentsOf(chances) };
});
const after = (stays: Samples[], coups: number): Samples => stays[STAYS.indexOf(coups)];
const levelOrAhead = (results: Weighted): number => tailShare(results, { atLeast: 0 });

/** How far the best and the worst results lie from the average. In a bell they are about equal. */
function reachOf({ counts }: Samples): { up: number; down: number } {
  const { mean } = momentsOf(counts);
  return { up: Math.max(...counts.keys()) - mean, down: mean - Math.min(...counts.keys()) };
}

function reachText(up: number, down: number): string {
  return i18n._(
    'The best result was {up} points above the average, and the worst was {down} below it.',
    { up: count(up), down: count(down) },
  );
}

async function run(lab: Lab): Promise<Samples[]> {
  const stays: Samples[] = [];
  for (const coups of STAYS) stays.push(await drawSamples(lab, samplingOf(coups), BETTORS));
  return stays;
}

function stayScene(coups: number, title: string, text: string): Scene<Samples[]> {
  return {
    id: String(coups),
    heading: coupsText(coups),
    text: [text],
    figure: ({ result, theory }) => {
      const { values, counts } = after(result, coups);
      const { mean, sd } = momentsOf(counts);
      return {
        kind: 'histogram',
        title,
        note: i18n._(
          'Each bar is a pile of bettors with about the same result, {bettors} in all.',
          sizes,
        ),
        quantity: i18n._('Points won or lost'),
        piles: [
          {
            name: i18n._('Bettors'),
            colour: 'banker',
            values,
            counts,
            // A few piles are drawn thin, or they would hide the gaps between them.
            step: coups < SOME ? 1 : PAYS + 1,
            normal: theory ? exactAfter(coups) : { mean, sd },
          },
        ],
        range: {
          low: Math.min(mean - 3.5 * sd, ...counts.keys()),
          high: Math.max(mean + 3.5 * sd, ...counts.keys()),
        },
      };
    },
    items: {
      name: i18n._('Bettor'),
      count: LISTED_SAMPLES,
      open: ({ result }, bettor) => {
        const net = after(result, coups).values[bettor];
        return {
          text: i18n._(
            'This bettor won {wins, plural, =0 {no bets} one {# bet} other {# bets}} out of {coups}, and stood at {net} points.',
            { wins: (net + coups) / (PAYS + 1), coups: count(coups), net: signed(net, 0) },
          ),
        };
      },
    },
    says: ({ result }) => {
      const { counts } = after(result, coups);
      return i18n._(
        'The standard deviation was {sd} points, and {share} of the bettors were level or ahead.',
        { sd: decimal(momentsOf(counts).sd, 1), share: percent(levelOrAhead(counts), 0) },
      );
    },
  };
}

export const lesson = defineLesson({
  id: 'bell',
  day: 6,
  order: 2,
  title: i18n._('Where does the bell come from?'),
  topic: i18n._('Variance and the central limit theorem'),
  aboutBets: true,
  opening: [
    i18n._(
      'Heights, test marks and errors in measuring often pile up in the same shape: a bell, called the <dfn>normal curve</dfn>.',
    ),
    i18n._(
      'Here is something that looks nothing like a bell. The <dfn>Dragon 7</dfn> bet wins only when Banker wins with a three-card 7. It nearly always loses 1 point, and now and then it wins {pays}.',
      sizes,
    ),
    i18n._(
      '{bettors} people each make that bet again and again, and add up their results. What shape will their totals make?',
      sizes,
    ),
  ],
  action: i18n._('Run the experiment'),
  coups: BETTORS * sumOf(STAYS),
  run,
  find: ({ result }) => {
    const some = reachOf(after(result, SOME));
    const many = reachOf(after(result, MANY));
    return { someUp: some.up, someDown: some.down, manyUp: many.up, manyDown: many.down };
  },
  predictions: [
    {
      id: 'some',
      kind: 'choice',
      ask: i18n._('What shape will the totals make after {coups} coups?', { coups: sizes.some }),
      options: SHAPES,
      truth: () => 'skewed',
      scene: String(SOME),
      happened: (found) =>
        paragraph(
          i18n._('The tail was longer on the right.'),
          reachText(found.someUp, found.someDown),
        ),
    },
    {
      id: 'many',
      kind: 'choice',
      ask: i18n._('What shape will the totals make after {coups} coups?', { coups: sizes.many }),
      options: SHAPES,
      truth: () => 'bell',
      scene: String(MANY),
      happened: (found) =>
        paragraph(i18n._('The totals made a bell.'), reachText(found.manyUp, found.manyDown)),
    },
  ],
  scenes: [
    stayScene(
      ONE,
      i18n._('One bet makes just two piles'),
      i18n._(
        'Everybody bets once. The dashed line is the normal curve with the same average and the same spread, or <dfn>standard deviation</dfn>. It fits very badly.',
      ),
    ),
    stayScene(
      FEW,
      i18n._('Most people have still not won'),
      i18n._(
        'The same people carry on. Each pile is one more win than the pile on its left. The curve still expects losses that cannot happen.',
      ),
    ),
    stayScene(
      SOME,
      i18n._('A heap appears, but it leans'),
      i18n._(
        'Now most people have won a few times. A shape with one long tail is called <dfn>skewed</dfn>.',
      ),
    ),
    stayScene(
      MANY,
      i18n._('At last, a bell'),
      i18n._(
        'It is the same bet as before. All that has changed is how many results were added up.',
      ),
    ),
  ],
  observations: [
    {
      id: 'change',
      kind: 'text',
      ask: i18n._(
        'How did the shape change as the coups grew? From {some} coups to {many}, how many times larger did the standard deviation get?',
        sizes,
      ),
      model: i18n._(
        'It went from two piles, to a skewed heap, to a bell. With a hundred times as many coups, the standard deviation grew only about ten times.',
      ),
    },
  ],
  explanations: [
    {
      heading: i18n._('Variances add up'),
      text: () => {
        const [one, some, many] = [ONE, SOME, MANY].map((coups) => exactAfter(coups).sd);
        return [
          i18n._(
            'One bet has a standard deviation of {sd} points. Square it, and you get the <dfn>variance</dfn>: {variance}.',
            { sd: decimal(one, 2), variance: decimal(one ** 2, 1) },
          ),
          i18n._(
            'When you add independent results, their variances add. Their standard deviations do not, because good and bad luck partly cancel. So {some} bets have a variance of {variance}, and its square root is {sd}.',
            { ...sizes, variance: count(some ** 2), sd: count(some) },
          ),
          i18n._(
            'For {many} bets the standard deviation is {sd}: a hundred times the bets, and only ten times the spread.',
            { ...sizes, sd: count(many) },
          ),
        ];
      },
      formulas: () => [
        [i18n._('For independent results X and Y:'), 'Var(X + Y) = Var(X) + Var(Y)'],
        [
          i18n._('For the total T of n bets, each with mean μ and standard deviation σ:'),
          'E(T) = nμ;  SD(T) = σ√n',
        ],
      ],
    },
    {
      heading: i18n._('Adding makes the bell'),
      text: ({ answers }) => {
        const belowMean = (coups: number): string =>
          percent(
            shareWhere(exactAfter(coups).chances, (net) => net < exactAfter(coups).mean),
            0,
          );
        return [
          paragraph(
            i18n._(
              'Add up enough independent results like these, and the totals make a bell, whatever shape one result has. This is the <dfn>central limit theorem</dfn>. There are many ways to get a middling total, and few ways to get an extreme one.',
            ),
            rightOrNot(answers.many === 'bell'),
          ),
          paragraph(
            i18n._(
              'But “enough” can be a lot. Books often say 30. For a bet as skewed as this, even {some} is too few.',
              sizes,
            ),
            rightOrNot(answers.some === 'skewed'),
          ),
          i18n._(
            'In a bell, half of the results are below the average. Here it is {one} after one coup, {some} after {coups}, and {many} at the end.',
            {
              one: belowMean(ONE),
              some: belowMean(SOME),
              many: belowMean(MANY),
              coups: sizes.some,
            },
          ),
        ];
      },
      formulas: () => [
        [
          i18n._('As n grows, the chances for the total approach those of the normal curve, Φ.'),
          'P({T − nμ}/{σ√n} ≤ z) → Φ(z)',
        ],
      ],
    },
  ],
  takeaway: i18n._(
    'Totals of many independent results make a bell. The more skewed one result is, the more of them it takes.',
  ),
  transfer: beyondCards({
    heading: i18n._('A small insurer'),
    story: i18n._(
      'In any year, about one house in a thousand has a serious fire. One company insures 100 houses. Another insures a million, all over the country.',
    ),
    ask: i18n._('Which can use the normal curve to plan for its total claims?'),
    right: 'large',
    options: {
      both: [
        i18n._('Both, since each has more than 30 houses'),
        i18n._(
          'The small company usually has no fire at all, and sometimes has one huge claim. That is two piles, not a bell.',
        ),
      ],
      large: [
        i18n._('Only the large company'),
        i18n._(
          'It expects about a thousand fires a year, which is plenty for a bell. With rare events, what matters is how many you expect.',
        ),
      ],
      neither: [
        i18n._('Neither, since one house’s claim is so skewed'),
        i18n._('So was one Dragon 7 bet. Adding up enough of them still made a bell.'),
      ],
    },
  }),
  workbench: { of: 'dragon-7', size: SOME, samples: BETTORS },
  teacher: {
    aims: [
      i18n._('Add the variances of independent results.'),
      i18n._('State the central limit theorem, and judge when a sample is large enough for it.'),
    ],
    minutes: [4, 9, 9, 3],
    standards: [
      STANDARDS.expectation,
      i18n._('AP Statistics: combining random variables; the central limit theorem.'),
    ],
    misconception: i18n._(
      'That any sample of 30 or more gives a normal curve, and that standard deviations add.',
    ),
    tips: [
      i18n._('Have students sketch the shape before each screen.'),
      i18n._(
        'Write the standard deviations on the board, and then their squares. The squares grow in step with the coups.',
      ),
    ],
    exact: () =>
      STAYS.flatMap((coups): [string, string][] => [
        [
          i18n._('Standard deviation after {coups}', { coups: coupsText(coups) }),
          decimal(exactAfter(coups).sd, 2),
        ],
        [
          i18n._('Level or ahead after {coups}', { coups: coupsText(coups) }),
          percent(levelOrAhead(exactAfter(coups).chances)),
        ],
      ]),
    key: (stays) =>
      [FEW, SOME, MANY].map((coups) =>
        keyShare(
          `Level or ahead after ${inHeading(coups)}`,
          i18n._('Level or ahead after {coups}', { coups: coupsText(coups) }),
          Math.round(BETTORS * levelOrAhead(after(stays, coups).counts)),
          BETTORS,
        ),
      ),
  },
});
