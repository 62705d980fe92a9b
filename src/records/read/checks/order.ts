// Puts the coups of a log in the order in which they were dealt, and into their own shoes.

import { ask, type Note, orderOptions, roleOptions } from '../../findings.ts';
import { headingOf, namesTime } from '../../headings.ts';
import { FEWEST_IN_A_SHOE, handsByCoup, type RecordedShoe, shoeOf } from '../../recording.ts';
import { isDated, secondsBetween } from '../../times.ts';
import { type Log, restarts } from '../apply/log.ts';
import type { Answers, Order, Reading } from '../reading.ts';

/** A log on its way into order. */
export interface Sequence {
  log: Log;
  reading: Reading;
  answers: Answers;
  /** Each coup's result, in the file's order. */
  letters: string;
  /** The coups, as their places in the file. */
  coups: Uint32Array;
  /** The numbers count the rows of a file whose newest coup comes first. */
  countsDown?: boolean;
  /** What was done to them, or noticed. */
  notes: Note[];
}

interface Trend {
  rises: number;
  falls: number;
  steps: number;
  /** The row of the first fall. */
  row: number;
}

/** One step in ten may go the wrong way through slips in recording. */
const SLIPS = 0.1;
/** Times that seldom change, such as dates, do not say which way the coups of one day run. */
const FEWEST_TELLING = 0.25;
/** Fewer numbers than this could fall, or agree, by chance. */
const BEYOND_CHANCE = 4;
/** The totals of hands take ten values, and never number the coups. */
const TOTALS = 10;
/** So few numbers, if they keep coming back within a shoe, name something other than its coups. */
const FEW_NUMBERS = 20;
/** A shoe that has rested so long is over, and its name is free again. */
const LONGEST_REST = 2 * 3600;

/** Visits each coup with the one before it under the same name of shoe. */
function eachStep({ log, coups }: Sequence, visit: (from: number, to: number) => void): void {
  const last = new Int32Array(log.names.length).fill(-1);
  for (const coup of coups) {
    const shoe = log.shoes[coup];
    if (last[shoe] >= 0) visit(last[shoe], coup);
    last[shoe] = coup;
  }
}

function trendOf(sequence: Sequence, by: 'time' | 'number'): Trend {
  const { numbers, times, rows } = sequence.log;
  const trend = { rises: 0, falls: 0, steps: 0, row: 0 };
  const values = by === 'time' ? times : numbers;
  if (values.length === 0) return trend;
  eachStep(sequence, (from, to) => {
    const a = values[from];
    const b = values[to];
    const step = by === 'time' ? secondsBetween(a, b) : b - a;
    trend.steps++;
    if (by === 'number' && (restarts(a, b) || (step > 1 && restarts(b, a)))) return;
    if (step > 0) trend.rises++;
    if (step < 0) trend.falls++;
    if (step < 0) trend.row ||= rows[to];
  });
  return trend;
}

function wayOf({ rises, falls }: Trend): 'none' | 'forwards' | 'backwards' | 'mixed' {
  if (rises + falls === 0) return 'none';
  if (falls <= Math.max(SLIPS * rises, Number(rises > falls))) return 'forwards';
  return rises <= SLIPS * falls ? 'backwards' : 'mixed';
}

/** Whether the numbers count the coups, in whatever order. A column headed "Hand" may hold totals. */
function countsCoups({ log, reading }: Sequence): boolean {
  if (reading.counting) return true;
  const values = new Set(log.numbers.slice(0, 2 ** 16));
  const followed = [...values].filter((number) => values.has(number + 1));
  const coupsToAShoe = log.numbers.length / log.names.length;
  if (values.size <= FEW_NUMBERS && coupsToAShoe > 2 * values.size) return false;
  return values.size > TOTALS && followed.length >= (1 - 2 * SLIPS) * values.size;
}

function askOrder(row: number, other: Order = 'newest-first'): Error {
  return ask({ about: 'order', row, options: orderOptions('oldest-first', other) });
}

/** What shows that the newest coup comes first, if anything does. */
function reversedBy(sequence: Sequence): 'time' | 'number' | undefined {
  const { log, reading } = sequence;
  const times = trendOf(sequence, 'time');
  const numbers = trendOf(sequence, 'number');
  const onlyCountsRows =
    log.numbers[0] <= 1 && log.numbers.every((number, at) => number === log.numbers[0] + at);
  const numbersFall =
    wayOf(numbers) === 'backwards' && (reading.counting || numbers.falls > BEYOND_CHANCE);
  const timesTell = times.rises + times.falls >= FEWEST_TELLING * times.steps;
  if (numbersFall) {
    // Under an unknown heading, numbers that stop short of 1 may be a balance.
    const name = reading.names[reading.roles.coup?.[0] ?? -1];
    const mayBeOther =
      name &&
      headingOf(name).role !== 'coup' &&
      !log.numbers.includes(1) &&
      wayOf(times) !== 'backwards';
    if (mayBeOther || (wayOf(times) === 'forwards' && timesTell)) throw askOrder(numbers.row);
    return wayOf(times) === 'backwards' ? 'time' : 'number';
  }
  const labels = log.names.map(({ label }) => Number(label));
  const shoesFall = labels.length > 1 && labels.every((label, at) => label === labels[0] - at);
  if (shoesFall && wayOf(times) === 'none' && wayOf(numbers) === 'none')
    throw askOrder(log.rows[log.shoes.indexOf(1)]);
  if (wayOf(times) !== 'backwards') return undefined;
  const numbersRise = wayOf(numbers) === 'forwards' && !onlyCountsRows;
  if (timesTell && !numbersRise) return 'time';
  if (timesTell || wayOf(numbers) !== 'forwards') throw askOrder(times.row);
  return undefined;
}

/** The coups that repeat the one before, if equal numbers always have one result. */
function repeats(sequence: Sequence): Set<number> | undefined {
  const { log, letters } = sequence;
  const found = new Set<number>();
  let disagree = false;
  let streaks = false;
  eachStep(sequence, (from, to) => {
    const agrees = letters[from] === letters[to];
    if (log.numbers[from] !== log.numbers[to]) streaks ||= agrees;
    else if (agrees) found.add(to);
    else disagree = true;
  });
  // A number that changes just when the result does counts the streaks.
  return found.size > 0 && (disagree || !streaks || found.size < BEYOND_CHANCE) ? undefined : found;
}

function sortedBy(sequence: Sequence, by: 'time' | 'number'): Sequence {
  const { shoes, numbers, times, names } = sequence.log;
  const labelOf = (coup: number): number => Number(names[shoes[coup]].label);
  const byNumber = (a: number, b: number): number =>
    shoes[a] === shoes[b]
      ? numbers[a] - numbers[b]
      : labelOf(a) - labelOf(b) || shoes[a] - shoes[b];
  const byTime = (a: number, b: number): number => times[a] - times[b];
  const compare = by === 'time' ? byTime : byNumber;
  const coups = sequence.coups.slice().sort((a, b) => compare(a, b) || a - b);
  return { ...sequence, coups };
}

/** Whether the numbers, once sorted, run on with no more than so many gaps. */
function isUnbroken(sorted: Sequence, mostGaps: number): boolean {
  const { numbers } = sorted.log;
  let gaps = 0;
  eachStep(sorted, (from, to) => (gaps += Number(!(numbers[to] - numbers[from] <= 1))));
  return gaps <= mostGaps && repeats(sorted) !== undefined;
}

/** The coups in the order that their numbers or times settle, if they settle one. */
function settledOrder(
  sequence: Sequence,
  times: Trend,
  numbers?: Trend,
): { sorted: Sequence; by: 'time' | 'number' } | undefined {
  const timesAreRight =
    times.falls === 0 && times.rises >= Math.max(1, FEWEST_TELLING * times.steps);
  if (numbers?.falls && !timesAreRight) {
    const sorted = sortedBy(sequence, 'number');
    if (isUnbroken(sorted, wayOf(numbers) === 'mixed' ? SLIPS * numbers.steps : 0))
      return { sorted, by: 'number' };
  }
  if (times.falls === 0 || numbers?.falls === 0 || !sequence.log.times.every(isDated))
    return undefined;
  const sorted = sortedBy(sequence, 'time');
  if (numbers ? trendOf(sorted, 'number').falls === 0 : wayOf(times) === 'mixed')
    return { sorted, by: 'time' };
  // Long stretches that cover the same hours are several tables, or were sorted by another column.
  const parted = sorted.coups.filter((coup, at) => Math.abs(coup - sorted.coups[at - 1]) > 1);
  if (parted.length > Math.max(BEYOND_CHANCE, SLIPS * times.steps))
    throw askOrder(times.row, 'by-time');
  return undefined;
}

/** Under an unknown heading, 00:41 may be how long a coup took. */
function areClockTimes({ log, reading: { roles, names } }: Sequence): boolean {
  return isDated(log.times[0]) || !!roles.time?.some((column) => namesTime(names[column] ?? ''));
}

/** Times and coup numbers run forwards, within each shoe. A few slips are named, and let pass. */
export function runForwards(sequence: Sequence): void {
  const { answers, notes } = sequence;
  const { order } = answers;
  const toldReversed = order === 'newest-first' ? 'told' : undefined;
  const reversed = order ? toldReversed : reversedBy(sequence);
  if (reversed) {
    sequence.coups.reverse();
    notes.push({ code: 'reversed', by: reversed });
  }
  const times = trendOf(sequence, 'time');
  const all = trendOf(sequence, 'number');
  sequence.countsDown = wayOf(all) === 'backwards';
  const isSettled = (order && order !== 'by-time') || (reversed && sequence.countsDown);
  if (isSettled || times.falls + all.falls === 0) return;

  const numbers = countsCoups(sequence) ? all : undefined;
  let mend: ReturnType<typeof settledOrder>;
  if (!order) mend = settledOrder(sequence, times, numbers);
  else if (times.falls > 0) mend = { sorted: sortedBy(sequence, 'time'), by: 'time' };
  if (mend) {
    sequence.coups = mend.sorted.coups;
    notes.push({ code: 'sorted', by: mend.by });
    return;
  }
  const clock = areClockTimes(sequence) ? times : undefined;
  const guide = numbers ?? clock;
  if (!order && guide && wayOf(guide) === 'mixed') throw askOrder(guide.row);
  const count = Math.max(clock?.falls ?? 0, numbers?.falls ?? 0);
  if (count > 0) notes.push({ code: 'stumbles', count });
}

/** No coup is counted twice, as it would be with a row for each bet, or from pages that overlap. */
export function countOnce(sequence: Sequence): void {
  const again = sequence.reading.counting ? repeats(sequence) : undefined;
  if (!again?.size) return;
  sequence.coups = sequence.coups.filter((coup) => !again.has(coup));
  sequence.notes.push({ code: 'merged', count: again.size });
}

/**
 * A shoe does not come back after another has begun at its table. Where a name does, it is a shoe
 * at another table if its numbers carry on, and a new shoe if the old one was plainly over.
 */
export function intoShoes(sequence: Sequence, cuts: ReadonlySet<number>): number[][] {
  const { log, reading, answers, notes } = sequence;
  const { numbers, times, names } = log;
  const [shoeColumn] = reading.roles.shoe ?? [];
  const least = shoeColumn === undefined ? 0 : FEWEST_IN_A_SHOE;
  const all: number[][] = [];
  const open = Array<number[] | undefined>(names.length);
  const inPlay = new Map<string, number>();
  const resumed = new Set<number[]>();

  function isOver(shoe: number[], coup: number, returns: boolean): boolean {
    const last = shoe[shoe.length - 1];
    if (!returns) {
      const isCut = Math.abs(coup - last) === 1 && cuts.has(Math.max(coup, last));
      const from = numbers[sequence.countsDown ? coup : last];
      const to = numbers[sequence.countsDown ? last : coup];
      return isCut || (!!reading.counting && restarts(from, to, least));
    }
    if (numbers[coup] <= numbers[last] || secondsBetween(times[last], times[coup]) > LONGEST_REST)
      return true;
    if (numbers[coup] === numbers[last] + 1 || resumed.has(shoe)) return false;
    if (
      shoe.length >= FEWEST_IN_A_SHOE ||
      shoeColumn === undefined ||
      answers.columns?.[shoeColumn + 1]
    )
      return true;
    const column = { index: shoeColumn, name: reading.names[shoeColumn] ?? '' };
    const options = roleOptions(column, 'table', 'shoe');
    throw ask({ about: 'shoe-returns', row: log.rows[coup], options });
  }

  let before = -1;
  for (const coup of sequence.coups) {
    const name = log.shoes[coup];
    const returns = name !== before && inPlay.get(names[name].table) !== name;
    let shoe = open[name];
    if (!shoe || isOver(shoe, coup, returns)) {
      shoe = [];
      open[name] = shoe;
      all.push(shoe);
    } else if (returns) resumed.add(shoe);
    shoe.push(coup);
    if (name !== before) inPlay.set(names[name].table, name);
    before = name;
  }
  if (inPlay.size > 1) notes.push({ code: 'tables', count: inPlay.size });
  if (resumed.size > 0) notes.push({ code: 'interleaved', count: resumed.size });
  // A history often lists its shoes newest first, and the coups of each oldest first.
  const fallsEachTime = all.every(
    (shoe, at) => at === 0 || times[shoe[shoe.length - 1]] < times[all[at - 1][0]],
  );
  if (all.length > 1 && inPlay.size === 1 && isDated(times[0]) && fallsEachTime && !answers.order) {
    notes.push({ code: 'shoes-reversed' });
    all.reverse();
  }
  return all;
}

/** The shoes that hold these coups. `written` are the same coups as the file has them. */
export function gathered(
  { log, letters }: Sequence,
  shoes: readonly number[][],
  written: readonly RecordedShoe[],
): RecordedShoe[] {
  const hands = written.some((shoe) => shoe.hands) ? written.flatMap(handsByCoup) : undefined;
  const hasTables = log.names.some(({ table }) => table !== log.names[0].table);
  return shoes.map((coups) => {
    const { table, label } = log.names[log.shoes[coups[0]]];
    const results = coups.map((coup) => letters[coup]).join('');
    return shoeOf(
      hasTables ? `${table} ${label}`.trim() : label,
      results,
      hands ? coups.map((coup) => hands[coup]) : [],
    );
  });
}
