// A form is a kind of chance experiment. It lists its outcomes, which gives exact answers and a
// picture, and it can also be acted out, which uses none of that arithmetic.

import { A_CHANCE, ANY_NUMBER } from '../../questions/task.ts';
import type { Random } from '../../reference/random.ts';
import type { Quantity } from '../asking.ts';
import { lowestTerms } from '../figures.ts';
import type { Picture } from '../problem.ts';
import type { Trial } from '../trial.ts';

export type Test<O> = (outcome: O) => boolean;

export interface Weighed<O> {
  outcome: O;
  weight: number;
}

export interface Form<O> {
  outcomes(): readonly Weighed<O>[];
  /** Whether the weights count equally likely ways, so that a chance is a fraction. */
  counted?: boolean;
  play(random: Random): O;
  inWords(outcome: O): string;
  picture?(lit: Test<O>): Picture | undefined;
}

const always = (): boolean => true;

function weightOf<O>(outcomes: readonly Weighed<O>[], value: (outcome: O) => number): number {
  return outcomes.reduce((total, { outcome, weight }) => total + weight * value(outcome), 0);
}

function averageOver<O>(outcomes: readonly Weighed<O>[], value: (outcome: O) => number): number {
  return weightOf(outcomes, value) / weightOf(outcomes, () => 1);
}

export function drawFrom<O>(outcomes: readonly Weighed<O>[], random: Random): O {
  let left = random.fraction() * weightOf(outcomes, () => 1);
  for (const { outcome, weight } of outcomes) {
    left -= weight;
    if (left < 0) return outcome;
  }
  return outcomes[outcomes.length - 1].outcome;
}

/** Its truth is worked out only when it is asked for, since some forms have very many outcomes. */
export function trialOn<O>(
  form: Form<O>,
  measure: Trial['measure'],
  value: (outcome: O) => number,
  given: Test<O> = always,
): Trial {
  return {
    measure,
    conditional: given !== always,
    truth() {
      const outcomes = form.outcomes().filter(({ outcome }) => given(outcome));
      const mean = averageOver(outcomes, value);
      if (measure !== 'spread') return mean;
      return Math.sqrt(averageOver(outcomes, (outcome) => (value(outcome) - mean) ** 2));
    },
    play(random) {
      let outcome = form.play(random);
      while (!given(outcome)) outcome = form.play(random);
      return { value: value(outcome), inWords: () => form.inWords(outcome) };
    },
  };
}

export function chanceOf<O>(form: Form<O>, event: Test<O>, given: Test<O> = always): Quantity {
  const happens = (outcome: O): number => Number(event(outcome));
  const possible = form.outcomes().filter(({ outcome }) => given(outcome));
  const part = weightOf(possible, happens);
  const whole = weightOf(possible, () => 1);
  return {
    range: A_CHANCE,
    value: part / whole,
    fraction: form.counted ? lowestTerms(part, whole) : undefined,
    picture: () => form.picture?.((outcome) => given(outcome) && event(outcome)),
    trials: [{ ...trialOn(form, 'chance', happens, given), tests: 0 }],
  };
}

function measured<O>(form: Form<O>, trial: Trial): Quantity {
  // Sums of chances leave a little noise, which would show where the answer is 0.
  const value = Number(trial.truth().toFixed(12));
  const picture = (): Picture | undefined => form.picture?.(() => false);
  return { range: ANY_NUMBER, value, picture, trials: [{ ...trial, tests: 0 }] };
}

export function meanOf<O>(form: Form<O>, value: (outcome: O) => number = Number): Quantity {
  return measured(form, trialOn(form, 'mean', value));
}

/** The standard deviation. */
export function spreadOf<O>(form: Form<O>, value: (outcome: O) => number = Number): Quantity {
  return measured(form, trialOn(form, 'spread', value));
}
