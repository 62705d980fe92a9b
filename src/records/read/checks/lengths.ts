// Shoes have a believable length.

import { ask, layoutOptions } from '../../findings.ts';
import {
  coupsIn,
  FEWEST_IN_A_SHOE,
  handsByCoup,
  isShoeLength,
  joinedShoe,
  MOST_IN_A_SHOE,
  type RecordedShoe,
  type Recording,
  shoeOf,
} from '../../recording.ts';
import type { Applied } from '../apply/apply.ts';
import { mostly } from '../grid/grid.ts';
import type { Answers, Layout, Proposal } from '../reading.ts';

/** No shoe is longer than a shoe can be, if empty rows or headings cut it into believable ones. */
export function cutsInLongShoes({
  recording,
  account,
  reading,
  answers,
}: Applied & Proposal & { answers: Answers }): Set<number> {
  const cuts = new Set<number>();
  if (answers.layout === 'one-shoe' || !/coup|streak/.test(reading.rowHolds) || reading.roles.shoe)
    return cuts;
  const breaks = [...account.breaks];
  let end = 0;
  let next = 0;
  for (const { results } of recording.shoes) {
    const starts = [end];
    end += results.length;
    for (; breaks[next] < end; next++) if (breaks[next] > starts[0]) starts.push(breaks[next]);
    const lengths = starts.map((start, at) => (starts[at + 1] ?? end) - start);
    const whole = lengths.slice(0, -1);
    const arePages = reading.counting && whole.length > 1 && new Set(whole).size === 1;
    if (
      results.length > MOST_IN_A_SHOE &&
      whole.every(isShoeLength) &&
      lengths[whole.length] <= MOST_IN_A_SHOE &&
      !arePages
    )
      for (const start of starts.slice(1)) cuts.add(start);
  }
  return cuts;
}

export function cutAt(shoes: readonly RecordedShoe[], cuts: ReadonlySet<number>): RecordedShoe[] {
  let offset = 0;
  return shoes.flatMap((shoe) => {
    const { results, label } = shoe;
    const hands = handsByCoup(shoe);
    const starts = [...hands.keys()].filter((at) => at === 0 || cuts.has(offset + at));
    offset += results.length;
    return starts.map((start, at) =>
      shoeOf(
        at === 0 ? label : '',
        results.slice(start, starts[at + 1]),
        hands.slice(start, starts[at + 1]),
      ),
    );
  });
}

export function typicalLength(shoes: readonly { length: number }[]): number {
  return Uint32Array.from(shoes, ({ length }) => length).sort()[shoes.length >> 1];
}

/**
 * Joins the lines of wrapped shoes. Any two of these end a shoe: a short line, a break after it, and
 * more coups in all than one shoe holds.
 */
export function unwrap(recording: Recording, breaks: ReadonlySet<number>): void {
  const lines = recording.shoes;
  const lengths = lines.map(({ results }) => results.length);
  const width = typicalLength(lines.map(({ results }) => results));
  const isLong = coupsIn(lines) > MOST_IN_A_SHOE;
  const isEven =
    mostly(lengths, (length) => length === width, 0.7) &&
    lengths.every((length) => length <= width);
  const isDoubleSpaced = breaks.size > lines.length / 2 + 1;
  const shoes: RecordedShoe[][] = [[]];
  let coups = 0;
  lines.forEach((line, at) => {
    shoes[shoes.length - 1].push(line);
    coups += lengths[at];
    const signs = [isLong, isEven && lengths[at] < width, !isDoubleSpaced && breaks.has(coups)];
    if (signs.filter(Boolean).length >= 2 && at < lines.length - 1) shoes.push([]);
  });
  recording.shoes = shoes.map((some) => ({ ...joinedShoe(some), label: '' }));
  recording.notes = recording.notes.filter(({ code }) => code !== 'several' && code !== 'restarts');
  recording.notes.push({ code: 'wrapped', count: shoes.length });
}

/** Fewer coups than this show no pattern, and get no verdict worth the name. */
const ENOUGH_TO_JUDGE = 20;
/** A shoe that the file itself marks is believed unless it is this short. */
const TINY = 3;
const VERY_SHORT = FEWEST_IN_A_SHOE / 2;
const MANY = 4;

/** Words wrapped at a margin make lines that differ by this many coups. */
const RAGGED_MARGIN = 2;

/** What the file shows of its shoes: it says that each is one, or it sets some apart in groups. */
export type Marking = 'each' | 'groups' | 'none';

/** Whether short shoes, of about `length` coups, are more likely the lines of a longer one. */
function seemWrapped(shoes: readonly RecordedShoe[], length: number, marking: Marking): boolean {
  const lengths = shoes.map(({ results }) => results.length);
  const labels = shoes.map(({ label }) => label);
  const areEven =
    mostly(lengths.slice(0, -1), (each) => each === length, 0.75) &&
    lengths.every((each) => each <= length + 1);
  const areMany = shoes.length >= MANY;
  const areVeryShort = length < VERY_SHORT;
  if (labels.every(Boolean)) {
    const numberTheCoups = mostly(
      labels.slice(1),
      (label, at) => parseInt(label) === parseInt(labels[at]) + lengths[at],
      1,
    );
    const areNamesOfRows = labels.every((label) => /^(\d+|\p{L})$/u.test(label));
    return numberTheCoups || (areMany && areVeryShort && areEven && areNamesOfRows);
  }
  const hasShortLine =
    shoes.length > 2 &&
    lengths.some((each) => each < length) &&
    coupsIn(shoes) > ENOUGH_TO_JUDGE + length;
  if (areEven && hasShortLine) return true;
  const mayJoin = marking === 'groups' || coupsIn(shoes) <= MOST_IN_A_SHOE;
  const keepAMargin = mostly(lengths, (each) => each <= length + RAGGED_MARGIN, 0.9);
  return areMany && (areVeryShort ? mayJoin || keepAMargin || length <= TINY : mayJoin && areEven);
}

export function shoesAreNotTooShort({ shoes }: Recording, marking: Marking, layout: Layout): void {
  const length = typicalLength(shoes.map(({ results }) => results));
  if (coupsIn(shoes) < ENOUGH_TO_JUDGE || length >= FEWEST_IN_A_SHOE) return;
  if (marking === 'each' ? length > TINY : !seemWrapped(shoes, length, marking)) return;
  const narrows = shoes
    .slice(1)
    .every(({ results }, at) => results.length <= shoes[at].results.length);
  const downwards: Layout[] = layout === 'rows' && narrows ? ['bead-plate', 'columns'] : [];
  const options = layoutOptions('one-shoe', ...downwards, layout);
  throw ask({ about: 'short-shoes', shoes: shoes.length, length, options });
}
