// The parts from which a problem's question is put together.

import { keyOf } from '../questions/amount.ts';
import type { Blank, Diagram, Mistake, Range, TableDiagram, Slot } from '../questions/diagram.ts';
import type { Line } from '../questions/task.ts';
import { equals, written } from './figures.ts';
import type { Afterwards, Draft } from './problem.ts';
import type { Trial } from './trial.ts';

/** A number that can be asked for. One that comes from a form brings its picture and its trial. */
export interface Quantity extends Afterwards {
  range: Range;
  value: number;
  /** The value in lowest terms, where the story is about counts. */
  fraction?: string;
}

export const amount = (range: Range, value: number): Quantity => ({ range, value });

/** A mistake that cannot be typed needs no reply: the field refuses it, at the cost of no try. */
export function box({ range, value, fraction }: Quantity, ...mistakes: Mistake[]): Blank {
  const canBeTyped = ({ answer }: Mistake): boolean => {
    const wrong = Number(answer);
    return wrong >= range.min && wrong <= range.max && (!range.whole || Number.isInteger(wrong));
  };
  return { ...range, key: fraction ?? keyOf(value), mistakes: mistakes.filter(canBeTyped) };
}

interface Calculation extends Afterwards {
  story: string;
  shows?: Diagram;
  ask: string;
  answer: Quantity;
  hint: string;
  mistakes: Mistake[];
  /** The last formula stops short of the answer, which is added to it. */
  working: Line[];
}

function endingOn({ value, fraction }: Quantity, formula = ''): string {
  if (!fraction) return formula ? `${formula} ${equals(value)}` : written(value);
  const isThere = formula.split(' = ').at(-1) === fraction;
  return isThere ? formula : `${formula} = ${fraction}`;
}

/** A problem that asks for one number. */
export function calculation({ answer, mistakes, working, ...rest }: Calculation): Draft {
  const { picture, trials, samples } = answer;
  const last = working[working.length - 1];
  return {
    kind: 'number',
    picture,
    trials,
    samples,
    ...rest,
    ...box(answer, ...mistakes),
    working: [...working.slice(0, -1), { ...last, formula: endingOn(answer, last.formula) }],
  };
}

/** A quantity's trial, for a question that asks for something else. `tests` is the box that it fills. */
export function trialOf({ trials = [] }: Quantity, name: string, tests?: number): Trial[] {
  return trials.map((trial) => ({ ...trial, name, tests }));
}

type Row = readonly [heading: string, cells: readonly (Slot | number)[]];

/** A table whose first row is its head. */
export function tableOf(head: Row, ...rows: Row[]): TableDiagram {
  const slot = (cell: Slot | number): Slot => (typeof cell === 'number' ? written(cell) : cell);
  return {
    kind: 'table',
    head: [head[0], ...head[1].map(slot).filter((cell) => typeof cell === 'string')],
    rows: rows.map(([heading, cells]) => [heading, ...cells.map(slot)]),
  };
}
