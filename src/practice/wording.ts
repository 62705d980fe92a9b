// Names, steps and replies that several lessons' problems share.

import { i18n } from '../text/i18n.ts';

export const RED = i18n._('Red');
export const BLUE = i18n._('Blue');
export const GREEN = i18n._('Green');
export const HEADS = i18n._('Heads');
export const TAILS = i18n._('Tails');
export const COIN = { [HEADS]: 1, [TAILS]: 1 };

export const GAIN = i18n._('Gain in points');
export const ASK_GAIN = i18n._(
  'What is the expected gain from one play, in points? Write a loss as a negative number.',
);
export const CONCLUDE = i18n._('What can you conclude?');

export const STEPS = {
  share: i18n._('Divide the number that you want by the number of all of them.'),
  opposite: i18n._('The probabilities of an event and of its opposite add up to 1.'),
  independent: i18n._('The events are independent, so multiply their probabilities.'),
  alongPath: i18n._('Multiply the probabilities along the path.'),
  acrossPaths: i18n._('Multiply along each path that you want. Then add the paths.'),
  expectedCount: i18n._('Multiply the number of trials by the probability.'),
  expectedValue: i18n._('Multiply each value by its probability. Then add the results.'),
  onlyThatGroup: i18n._('Look only at the group that you are told about. Divide by its total.'),
  meansAdd: i18n._('Expected values add up, so multiply by the number of times.'),
  twoPathsFit: i18n._(
    'Draw a tree. Two paths agree with what you are told. What share of their total is the one that you want?',
  ),
  pathOverPaths: i18n._('Divide the path that you want by that total.'),
  errorRule: i18n._(
    'For a share p and a sample of size n, the standard error is the square root of p × (1 − p) ÷ n.',
  ),
  critical: i18n._(
    'Find the first row where the probability, if nothing has changed, is below 5%.',
  ),
  compareLevel: i18n._('Compare the p-value with the significance level.'),
  none: i18n._('First find the probability that it never happens.'),
  atLeastOne: i18n._('“At least one” is the opposite of “none”.'),
  standardError: i18n._('Find the standard error: the standard deviation of a sample’s share.'),
};

export const REPLIES = {
  byTheRest: i18n._('You divided by the others. Divide by all of them together.'),
  opposite: i18n._('That is the probability of the opposite event.'),
  added: i18n._('You added. For one event and then another, multiply.'),
  reversed: i18n._('That is the other way round. Which group are you told about?'),
  byEverybody: i18n._(
    'You divided by the total of the whole table. Use only the group that you are told about.',
  ),
  plainMean: i18n._('That treats the values as equally likely. Use their probabilities.'),
  onlyOnce: i18n._('That is for one time only.'),
  onlyExactly: i18n._('That is for exactly this number. Include the larger numbers too.'),
  leftOutBoundary: i18n._('You left out the number itself. “Or more” includes it.'),
  onePath: i18n._('That is only one path of the tree. There is another.'),
  countedTwice: i18n._(
    'Adding counts some cases more than once, because the events can happen together.',
  ),
  noRoot: i18n._('Remember to take the square root.'),
  notDivided: i18n._(
    'That is one path of the tree. Now divide by all the paths that agree with what you are told.',
  ),
  beforeEvidence: i18n._('That was the probability before you were told anything.'),
  dividedAgain: i18n._('Do not divide at the end. The probabilities have already done that.'),
  lossAsGain: i18n._('A loss must count as a negative number.'),
  wrongSign: i18n._('The size is right. But is it a gain or a loss?'),
  oneOrder: i18n._('That counts only one order. The same result can come in several orders.'),
  rare: i18n._(
    'Chance alone gives such a result less than 5% of the time. That is rare enough to count as evidence.',
  ),
  notRare: i18n._(
    'Chance alone gives such a result more than 5% of the time. That is not rare enough to count as evidence.',
  ),
  noProof: i18n._('A test cannot prove that. It can only find evidence, or not enough evidence.'),
  theOthers: i18n._('That is the number of the others.'),
};

export const askChanceOf = (event: string): string =>
  i18n._('What is the probability of “{event}”?', { event });

export const askChanceOfBoth = (first: string, second: string): string =>
  i18n._('What is the probability of both “{first}” and “{second}”?', { first, second });

export const INDEPENDENCE = {
  ask: ({ first, second }: Record<'first' | 'second', { yes: string }>): string =>
    i18n._('Are the events “{first}” and “{second}” independent?', {
      first: first.yes,
      second: second.yes,
    }),
  yes: i18n._('They are independent'),
  no: i18n._('They are not independent'),
  equal: i18n._('The two numbers are equal, so the events are independent.'),
  unequal: i18n._('The two numbers are different, so the events are not independent.'),
};

export const askChanceGiven = (event: string, given: string): string =>
  i18n._('You are told “{given}”. What is the probability of “{event}” now?', { event, given });

export const orMore = (label: string, least: number): string =>
  i18n._('{label}: {least} or more', { label, least });
