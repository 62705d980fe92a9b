// How a staking moves on from one bet to the next.

import { HUNDREDTHS } from '../rules/points.ts';
import type { Ladder, Staking } from './stakings.ts';

export interface Progress {
  /** The next stake. */
  units: number;
  /** A ladder's step, the line's first place that is not struck out, or a grind's result. */
  step: number;
  /** A line's numbers, from place 1. Its last place is `line[0]`. */
  line: number[];
}

/** Under a cap a progression can grow for ever. No stake this large is placed, so it stops here. */
const MOST_UNITS = 2 ** 50;
/**
 * A line keeps this many places, and takes any later number for more than a table allows. On a
 * main bet that is so already, long before the line is this long.
 */
export const LINE_PLACES = 2 ** 17;

/** A ladder, ready to climb. Sums are in hundredths of a unit. */
export interface Rungs extends Pick<Ladder, 'kind' | 'back' | 'every'> {
  /** Every rung that is not on the straight line after them, which rises by `slope`. */
  rungs: number[];
  slope: number;
  /** The steps at which it starts again, and leaves; −1 for never. */
  againAt: number;
  stopAt: number;
}

export type Progression = Rungs | Exclude<Staking, Ladder>;

export function progressionOf(staking: Ladder): Rungs;
export function progressionOf(staking: Staking): Progression;
export function progressionOf(staking: Staking): Progression {
  if (staking.kind === 'line' || staking.kind === 'grind') return staking;
  const { kind, steps, end, by, back, every } = staking;
  const rungs = steps.map((units) => Math.round(HUNDREDTHS * units));
  const most = HUNDREDTHS * MOST_UNITS;
  while ((end === 'times' || end === 'sum') && rungs[rungs.length - 1] < most) {
    const last = rungs[rungs.length - 1];
    const next = end === 'sum' ? last + rungs[rungs.length - 2] : Math.round(last * by);
    rungs.push(Math.min(next, most));
  }
  const top = (at: Ladder['end']): number => (end === at ? every * steps.length : -1);
  const slope = end === 'add' ? Math.round(HUNDREDTHS * by) : 0;
  return { kind, back, every, rungs, slope, againAt: top('again'), stopAt: top('stop') };
}

export function unitsAt({ rungs, slope, every }: Rungs, step: number): number {
  const rung = Math.floor(step / every);
  const top = rungs.length - 1;
  return (rung <= top ? rungs[rung] : rungs[top] + slope * (rung - top)) / HUNDREDTHS;
}

/** The steps that a ladder moves after a bet. Going back stops at the first. */
export function moveOf({ kind, back }: Rungs, won: boolean): number {
  if (won === (kind === 'win')) return 1;
  return back > 0 ? -back : -(2 ** 30);
}

function stakeEnds(progress: Progress): void {
  const { line, step: first } = progress;
  const numberAt = (place: number): number => (place > LINE_PLACES ? MOST_UNITS : line[place]);
  const other = line[0] === first ? 0 : numberAt(line[0]);
  progress.units = Math.min(numberAt(first) + other, MOST_UNITS);
}

export function startSeries(progression: Progression, progress: Progress): void {
  progress.step = 0;
  if (progression.kind === 'grind') progress.units = 1;
  else if (progression.kind !== 'line') progress.units = unitsAt(progression, 0);
  else {
    progress.line[0] = progression.steps.length;
    progression.steps.forEach((units, index) => (progress.line[index + 1] = units));
    progress.step = 1;
    stakeEnds(progress);
  }
}

/** Moves on after a bet that was won or lost, and says whether the staking goes on. */
export function advance(progression: Progression, progress: Progress, won: boolean): boolean {
  if (progression.kind === 'grind') {
    progress.step += won ? progress.units : -progress.units;
    const toGo = progression.goal - progress.step;
    if (toGo <= 0) startSeries(progression, progress);
    else if (won) progress.units = Math.min(progress.units + 1, toGo);
  } else if (progression.kind === 'line') {
    const { line } = progress;
    // The stake is written after the line either way, but only a loss takes it in.
    if (line[0] < LINE_PLACES) line[line[0] + 1] = progress.units;
    line[0] += won ? -1 : 1;
    if (won) progress.step++;
    if (progress.step > line[0]) startSeries(progression, progress);
    else stakeEnds(progress);
  } else {
    const step = Math.max(0, progress.step + moveOf(progression, won));
    progress.step = step === progression.againAt ? 0 : step;
    progress.units = unitsAt(progression, progress.step);
    return step !== progression.stopAt;
  }
  return true;
}

/** The first release stored Martingale and D’Alembert by their units alone, always at step 0. */
export function findStep(progression: Progression, progress: Progress): void {
  if (!('rungs' in progression) || progress.step > 0) return;
  const { rungs, slope } = progression;
  const hundredths = Math.round(HUNDREDTHS * progress.units);
  const step = slope > 0 ? Math.floor((hundredths - rungs[0]) / slope) : rungs.indexOf(hundredths);
  progress.step = Math.max(0, step);
}
