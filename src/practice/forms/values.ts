// Experiments whose outcome is a number: a table of values and chances, and totals of several.

import type { Slot, TableDiagram } from '../../questions/diagram.ts';
import { ANY_NUMBER } from '../../questions/task.ts';
import type { Random } from '../../reference/random.ts';
import { i18n } from '../../text/i18n.ts';
import { type Quantity, tableOf } from '../asking.ts';
import { factor, sum, written } from '../figures.ts';
import { drawFrom, type Form, meanOf, spreadOf, trialOn, type Weighed } from './form.ts';

/** A rarer value has no bar that could be seen. */
const LEAST_CHANCE_DRAWN = 0.0005;
const MOST_BARS = 45;

/** `along` names the values. */
export function numbered(
  along: string,
  outcomes: () => Weighed<number>[],
  play: (random: Random) => number,
): Form<number> {
  return {
    outcomes,
    play,
    inWords: (value) => i18n._('{label}: {text}', { label: along, text: written(value) }),
    picture(lit) {
      const bars = outcomes()
        .filter(({ weight }) => weight >= LEAST_CHANCE_DRAWN)
        .sort((a, b) => a.outcome - b.outcome)
        .map(({ outcome, weight }) => ({ value: outcome, chance: weight, lit: lit(outcome) }));
      return bars.length <= MOST_BARS ? { kind: 'bars', along, bars } : undefined;
    },
  };
}

export interface Valued extends Form<number> {
  values: readonly number[];
  chances: readonly number[];
  /** More rows may follow the chances. */
  table(...rows: [heading: string, cells: Slot[]][]): TableDiagram;
  /** The formula for the expected value. */
  products: string;
}

export function valued(
  along: string,
  values: readonly number[],
  chances: readonly number[],
): Valued {
  const outcomes = values.map((outcome, index) => ({ outcome, weight: chances[index] }));
  return {
    ...numbered(
      along,
      () => outcomes,
      (random) => drawFrom(outcomes, random),
    ),
    values,
    chances,
    table: (...rows) => tableOf([along, values], [i18n._('Probability'), chances], ...rows),
    products: values.map((value, at) => `${factor(value)} × ${written(chances[at])}`).join(' + '),
  };
}

/** The total of so many independent plays. */
export function totalOf(one: Form<number>, plays: number): Form<number> {
  const outcomes = (): Weighed<number>[] => {
    const each = one.outcomes();
    const all = sum(each.map(({ weight }) => weight));
    let totals = new Map([[0, 1]]);
    for (let play = 0; play < plays; play++) {
      const next = new Map<number, number>();
      for (const [total, chance] of totals) {
        for (const { outcome, weight } of each)
          next.set(total + outcome, (next.get(total + outcome) ?? 0) + (chance * weight) / all);
      }
      totals = next;
    }
    return [...totals].map(([outcome, weight]) => ({ outcome, weight }));
  };
  const play = (random: Random): number => {
    let total = 0;
    for (let done = 0; done < plays; done++) total += one.play(random);
    return total;
  };
  return numbered(i18n._('Sum'), outcomes, play);
}

/** Means add, so the key needs no list of all the totals. The trial's truth does come from that list. */
export function meanOfTotal(one: Form<number>, plays: number): Quantity {
  const trial = trialOn(totalOf(one, plays), 'mean', Number);
  return { range: ANY_NUMBER, value: plays * meanOf(one).value, trials: [{ ...trial, tests: 0 }] };
}

export function spreadOfTotal(one: Form<number>, plays: number): Quantity {
  const trial = trialOn(totalOf(one, plays), 'spread', Number);
  const value = Math.sqrt(plays) * spreadOf(one).value;
  return { range: ANY_NUMBER, value, trials: [{ ...trial, tests: 0 }] };
}
