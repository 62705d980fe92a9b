// What “Is this mystery shoe rigged?” says about the student's own shoe.

import { CHANCE } from '../../../../src/experiments/game.ts';
import { type Mystery, MYSTERY_SIZES, RIGGED_TIE } from '../../../../src/experiments/mystery.ts';
import { alarmChance, raisesAlarm } from '../../../../src/experiments/significance.ts';
import { count, percent } from '../../../../src/text/numbers.ts';
import type { ChartSpec } from '../../../shared/charts/lab-chart.ts';
import { dotsChart, shareDot } from '../charts/dots.ts';
import type { Picker, Seen } from '../lesson.ts';
import { outOf } from './words.ts';

export interface Result {
  shoe: Mystery;
  /** At each size, how many rigged shoes raised the alarm, and how many fair ones. */
  caught: number[];
  accused: number[];
}

export const chosen = ({ answers }: Seen<Result>): number =>
  MYSTERY_SIZES.indexOf(Number(answers.size));
export const alarmed = ({ ties }: Mystery, size: number): boolean =>
  raisesAlarm(ties[size], MYSTERY_SIZES[size], CHANCE.tie);
export const power = (size: number): number =>
  alarmChance(MYSTERY_SIZES[size], CHANCE.tie, RIGGED_TIE);
export const truthOf = ({ rigged }: Mystery): string => (rigged ? 'rigged' : 'fair');
export const testOf = (shoe: Mystery, size: number): string =>
  alarmed(shoe, size) ? 'significant' : 'not significant';

export function sampleInWords(shoe: Mystery, size: number): string {
  return `${outOf(shoe.ties[size], MYSTERY_SIZES[size])} coups were ties. The difference from a fair shoe is ${testOf(shoe, size)}.`;
}

export function shoeChart(
  { result, hidden }: Seen<Result>,
  picker: Picker,
  title: string,
  sizes: number[],
): ChartSpec {
  return dotsChart({
    title,
    subtitle:
      'One dot is the share of ties in your shoe so far. Its line is the 95% interval: the values that the sample cannot rule out.',
    columns: sizes.map((size) => count(MYSTERY_SIZES[size])),
    along: 'Coups watched',
    quantity: 'Share of ties',
    series: [
      {
        name: 'Your shoe',
        colour: 'tie',
        dots: sizes.map((size) => shareDot(result.shoe.ties[size], MYSTERY_SIZES[size])),
      },
    ],
    decimals: 1,
    line: hidden
      ? undefined
      : { value: CHANCE.tie, label: `a fair shoe: ${percent(CHANCE.tie, 1)}` },
    range: { low: 0.05, high: 0.15 },
    picker,
  });
}

export function yourCase(seen: Seen<Result>): string {
  const { shoe } = seen.result;
  const size = chosen(seen);
  const coups = count(MYSTERY_SIZES[size]);
  const caught = percent(power(size), 0);
  if (shoe.rigged) {
    return alarmed(shoe, size)
      ? `Your shoe was rigged, and the test caught it. With ${coups} coups it catches ${caught} of rigged shoes${power(size) < 0.5 ? ', so you were lucky' : ''}.`
      : `Your shoe was rigged, and the test missed it. You did nothing wrong: with ${coups} coups it catches ${caught} of rigged shoes, and yours was one of the rest.`;
  }
  if (alarmed(shoe, size))
    return 'Your shoe was fair, yet the test raised the alarm. That happens to about one fair shoe in twenty, however many coups you watch.';
  return power(size) > 0.9
    ? `Your shoe was fair, and it passed. With ${coups} coups that is good evidence, because the test would have caught ${caught} of rigged shoes.`
    : `Your shoe was fair, and it passed. But with ${coups} coups, ${percent(1 - power(size), 0)} of rigged shoes pass too.`;
}
