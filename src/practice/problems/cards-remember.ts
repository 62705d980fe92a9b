// Drawing without replacement, and effects that are real but small.

import { A_CHANCE, fillIn, mistake, oneOf } from '../../questions/task.ts';
import { i18n } from '../../text/i18n.ts';
import { commaList, paragraph } from '../../text/punctuation.ts';
import { box, calculation, trialOf } from '../asking.ts';
import { line, maths, written } from '../figures.ts';
import { bag, type Path, type Staged, timesIn } from '../forms/draws.ts';
import { chanceOf } from '../forms/form.ts';
import type { Picker } from '../picker.ts';
import type { ProblemKind } from '../problem.ts';
import { BLUE, CONCLUDE, RED, REPLIES, STEPS } from '../wording.ts';

const PUT_BACK = i18n._('That would be right if the first ball were put back.');
const WHAT_IS_LEFT = i18n._('After the first ball is taken, how many of each colour are left?');
const ONE_FEWER = i18n._(
  'There is one ball fewer in the bag, and one fewer of the colour that was taken.',
);

function pickBag(pick: Picker): {
  red: number;
  blue: number;
  all: number;
  form: Staged;
  story: string;
} {
  const red = pick.whole(3, 7);
  const blue = pick.whole(2, 6);
  const story = i18n._(
    'A bag has {red} red balls and {blue} blue balls. You take two, one after the other, and do not put the first one back.',
    { red, blue },
  );
  return {
    red,
    blue,
    all: red + blue,
    form: bag({ [RED]: red, [BLUE]: blue }, 2, 'kept out'),
    story,
  };
}

const bothRed = (path: Path): boolean => timesIn(path, RED) === 2;

export const kinds: ProblemKind[] = [
  {
    id: 'next',
    title: i18n._('What is left in the bag?'),
    make(pick) {
      const { red, all, form, story } = pickBag(pick);
      return calculation({
        story,
        ask: i18n._('The first ball is red. What is the probability that the second is red?'),
        answer: {
          ...chanceOf(
            form,
            ([, second]) => second === RED,
            ([first]) => first === RED,
          ),
          picture: undefined,
        },
        hint: WHAT_IS_LEFT,
        mistakes: [
          mistake(red / all, PUT_BACK),
          mistake((red - 1) / all, ONE_FEWER),
          mistake(red / (all - 1), ONE_FEWER),
        ],
        working: [line(ONE_FEWER, maths`{${red} − 1}/{${all} − 1} = ${red - 1}/${all - 1}`)],
      });
    },
  },
  {
    id: 'tree',
    title: i18n._('A tree without replacement'),
    make(pick) {
      const { red, blue, all, form, story } = pickBag(pick);
      const tree = form.tree(({ path, isEnd, value, text }) => {
        if (isEnd || path.length === 1) return isEnd ? '' : text;
        return box(
          { range: A_CHANCE, value, fraction: text },
          mistake((path[1] === RED ? red : blue) / all, PUT_BACK),
        );
      });
      const left = all - 1;
      return {
        story,
        ask: i18n._('Fill in the missing probabilities.'),
        ...fillIn({ ...tree, ends: undefined }),
        hint: WHAT_IS_LEFT,
        working: [
          line(
            i18n._('After a red ball, there is one red ball fewer.'),
            maths`${red - 1}/${left}; ${blue}/${left}`,
          ),
          line(
            i18n._('After a blue ball, there is one blue ball fewer.'),
            maths`${red}/${left}; ${blue - 1}/${left}`,
          ),
        ],
        trials: trialOf(
          chanceOf(
            form,
            ([, second]) => second === RED,
            ([first]) => first === RED,
          ),
          commaList([RED, RED]),
          0,
        ),
      };
    },
  },
  {
    id: 'both',
    title: i18n._('Two of one colour'),
    make(pick) {
      const { red, all, form, story } = pickBag(pick);
      return calculation({
        story,
        ask: i18n._('What is the probability that both are red?'),
        answer: chanceOf(form, bothRed),
        hint: WHAT_IS_LEFT,
        mistakes: [
          mistake((red / all) ** 2, PUT_BACK),
          mistake((red * (red - 1)) / all ** 2, ONE_FEWER),
        ],
        working: [
          line(
            STEPS.alongPath,
            maths`${red}/${all} × ${red - 1}/${all - 1} = ${red * (red - 1)}/${all * (all - 1)}`,
          ),
        ],
      });
    },
  },
  {
    id: 'small',
    title: i18n._('Real, but does it matter?'),
    make(pick) {
      const people = pick.of([200_000, 400_000, 500_000]);
      const seconds = pick.whole(4, 9);
      return {
        story: i18n._(
          'In an experiment with {people} people, a new map makes a 40-minute journey {seconds} seconds shorter, on average. The p-value is {p}.',
          { people: written(people), seconds, p: written(pick.of([0.001, 0.002, 0.004])) },
        ),
        ask: CONCLUDE,
        ...oneOf('small', {
          small: { says: i18n._('There is strong evidence of a small effect.') },
          large: {
            says: i18n._('There is strong evidence of a large effect.'),
            reply: i18n._(
              'A small p-value does not say that an effect is large. Compare the seconds with the whole journey.',
            ),
          },
          none: {
            says: i18n._('There is not enough evidence of any effect.'),
            reply: i18n._(
              'The p-value is very small. Chance alone would seldom give this difference.',
            ),
          },
        }),
        hint: i18n._(
          'Ask two questions. Could chance alone easily do this? How large is the difference?',
        ),
        working: [
          line(
            i18n._(
              'A very large study can find a very small effect. The p-value measures the evidence, and the seconds measure the size.',
            ),
          ),
        ],
      };
    },
  },
  {
    id: 'mixed',
    title: i18n._('One of each colour'),
    make(pick) {
      const { red, blue, all, form, story } = pickBag(pick);
      const ways = all * (all - 1);
      return calculation({
        story,
        ask: i18n._('What is the probability that they have different colours?'),
        answer: chanceOf(form, (path) => timesIn(path, RED) === 1),
        hint: paragraph(
          i18n._('Draw a tree. Which paths end in the event that you want?'),
          WHAT_IS_LEFT,
        ),
        mistakes: [
          mistake((red * blue) / ways, REPLIES.onePath),
          mistake((2 * red * blue) / all ** 2, PUT_BACK),
        ],
        working: [
          line(
            STEPS.acrossPaths,
            maths`${red}/${all} × ${blue}/${all - 1} + ${blue}/${all} × ${red}/${all - 1} = ${2 * red * blue}/${ways}`,
          ),
        ],
      });
    },
  },
];
