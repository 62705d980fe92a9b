// What the outcome of any reading must pass before it is taken unasked, whatever the format. A check
// that fails mends the record and says so where the file settles the matter, and otherwise asks.

import { FILE_LIMITS } from '../../files/flaws.ts';
import { ask, askCodes, columnOptions, layoutOptions, refuse } from '../findings.ts';
import { ALL_LETTERS } from '../letters.ts';
import { within } from '../limits.ts';
import {
  coupsIn,
  FEWEST_IN_A_SHOE,
  handsByCoup,
  isShoeLength,
  joinedShoe,
  MOST_IN_A_SHOE,
  type RecordedShoe,
  type Recording,
  reversedShoe,
  shoeOf,
} from '../recording.ts';
import { isBetResult } from '../words.ts';
import type { Applied } from './apply/apply.ts';
import { filled, mostly, type Row } from './grid/grid.ts';
import { columnsOf } from './guess/columns.ts';
import { refuseCounts } from './guess/table.ts';
import { countOnce, gathered, intoShoes, runForwards, type Sequence } from './order.ts';
import type { Answers, Layout, Proposal } from './reading.ts';

export interface Candidate extends Applied, Proposal {
  answers: Answers;
  first: Row;
  /** The numbers of its first and last coups, once they are in order. */
  span?: { first: number; last: number };
}

/** In the order in which they are made. */
const CHECKS: readonly ((candidate: Candidate) => void)[] = [
  holdsCoups,
  lostRowsDiffer,
  mostIsExplained,
  noResultIsLeftOver,
  noShoeIsAnEarlierViewOfTheNext,
  coupsAreInOrder,
];

export function check(candidate: Candidate): void {
  for (const each of CHECKS) each(candidate);
}

/** Totals alone have lost the order of the results. */
function holdsCoups({ account: { coups, totals } }: Candidate): void {
  if (coups === 0 && totals) throw refuseCounts((letter) => totals[letter]);
}

/** Words for a coup that never was, which nobody need be asked about. */
const VOID = /^(void|misdeal|cancel|error|burn|dead|skip|miss|unknown|oops|\?+$|#)/;
/** A word that is a result comes in one row of 50 at least. Slips are rarer, or differ. */
const RAREST_RESULT = 1 / 50;
const LONGEST_WORD = 24;
/** Where all three results are known, a fourth word has to come this often, or in one row of 20. */
const FOURTH_WORD = { times: 4, share: 1 / 20 };
/** In more coups than this, both hands are likely to have won. */
const BOTH_HANDS_WIN = 4;

/** The rows that gave no result do not keep holding one word: that word would be a result. */
function lostRowsDiffer({ account, recording }: Candidate): void {
  const { coups, unexplained, strangers, signs } = account;
  const absent = ALL_LETTERS.filter(
    (letter) => !recording.shoes.some(({ results }) => results.includes(letter)),
  );
  const aHandNeverWins = coups > BOTH_HANDS_WIN && absent.some((letter) => letter !== 'T');
  const often = Math.max(
    aHandNeverWins ? 1 : 2,
    RAREST_RESULT * coups,
    absent.length > 0 ? 0 : Math.min(FOURTH_WORD.times, FOURTH_WORD.share * coups),
  );
  const mayBeResult = ([word, times]: [string, number]): boolean => {
    const fillsAGap = absent.length > 0 && times > 1;
    const isWord = /^\p{L}\D+$/u.test(word);
    return (
      times >= often &&
      word !== '' &&
      word.length <= LONGEST_WORD &&
      (fillsAGap || isWord) &&
      !VOID.test(word)
    );
  };
  const words = [...strangers].filter(mayBeResult).map(([word]) => word);
  for (const [sign, times] of absent.includes('T') ? signs : []) {
    if (times > 1 && times < coups / 2) words.push(sign);
  }
  if (coups === 0 || words.length === 0) return;
  if (words.some((word) => word.length > 2 && isBetResult(word))) throw refuse({ code: 'bets' });
  if (words.length <= ALL_LETTERS.length && coups >= unexplained / 9)
    throw askCodes(words, absent.length >= words.length ? absent : ALL_LETTERS);
}

/** A few stray results do not make a record of a file that is about something else. */
const FEW_COUPS = 10;
/** So many unexplained rows or words are too many, if they are a quarter of the file. */
const MUCH_UNEXPLAINED = 5;

function mostIsExplained({ account, recording, first }: Candidate): void {
  const { coups, unexplained, problemCounts } = account;
  within('unexplained', unexplained);
  if (coups === 0 || (coups < FEW_COUPS && unexplained + problemCounts.unread > 2 * coups))
    throw refuse({
      code: 'nothing',
      row: first.number,
      text: filled(first).join(' ').trim().slice(0, 200),
    });
  if (unexplained >= MUCH_UNEXPLAINED && unexplained > (coups + unexplained) / 4)
    throw refuse({ code: 'unexplained', coups, unexplained, row: recording.problems[0].row });
}

/** A summary names each result once or twice. */
const MOST_IN_A_SUMMARY = 6;

/** Results above the header, or in a column with no heading of its own, may be part of the record. */
function noResultIsLeftOver({ account, reading, grid, answers }: Candidate): void {
  const { names, roles, firstRow, header } = reading;
  if (account.leftOver && typeof answers.header !== 'number') {
    const skipRows = [...(answers.skipRows ?? []), account.leftOver];
    const instead = [...(answers.skipRows ?? []), [header ?? firstRow, FILE_LIMITS.rows] as const];
    throw ask({
      about: 'left-over',
      row: account.leftOver[0],
      options: [{ answers: { skipRows } }, { answers: { skipRows: instead } }],
    });
  }
  if (
    reading.layout !== 'table' ||
    !roles.unused?.length ||
    answers.winnerColumn ||
    answers.columns
  )
    return;
  const rows = grid.sample.filter(({ number }) => number >= firstRow);
  const columns = columnsOf(names, rows, account.words);
  const used = columns.filter(({ index }) => !roles.unused?.includes(index));
  const winner = columns.find(({ index }) => index === roles.winner?.[0]);
  const left = columns.find(
    (column) =>
      !used.includes(column) &&
      (column.name === '' || column.name === winner?.name) &&
      column.values.length > MOST_IN_A_SUMMARY &&
      mostly(column.values, (value) => account.words.isResult(value)) &&
      new Set(column.values).size > 1 &&
      rows.some(
        ({ cells }) =>
          cells[column.index]?.trim() &&
          account.words.cell(cells[column.index]).letters !==
            account.words.cell(cells[winner?.index ?? -1] ?? '').letters,
      ),
  );
  if (left && winner) throw ask({ about: 'winner', options: columnOptions([winner, left]) });
}

/** After coups that were there twice have gone. */
function recount(recording: Recording): void {
  if (recording.checked > 0)
    recording.checked = recording.shoes.flatMap(handsByCoup).filter(Boolean).length;
}

/** So many coups are the same at the start of two shoes once in a million times. */
const TOO_MANY_ALIKE = 16;

/** A feed sends the whole shoe so far after each coup. Only its last view of a shoe counts. */
function noShoeIsAnEarlierViewOfTheNext({ recording }: Candidate): void {
  const { shoes } = recording;
  const growsInto = (at: number): boolean =>
    shoes[at + 1]?.results.length > shoes[at].results.length &&
    shoes[at + 1].results.startsWith(shoes[at].results);
  if (
    !shoes.some(
      (shoe, at) =>
        shoe.results.length >= TOO_MANY_ALIKE && growsInto(at) && /BP|PB/.test(shoe.results),
    )
  )
    return;
  recording.shoes = shoes.filter((_, at) => !growsInto(at));
  recount(recording);
  recording.notes.push({ code: 'snapshots', count: shoes.length - recording.shoes.length });
}

/** No shoe is longer than a shoe can be, if empty rows or headings cut it into believable ones. */
function cutsInLongShoes({ recording, account, reading, answers }: Candidate): Set<number> {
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

function cutAt(shoes: readonly RecordedShoe[], cuts: ReadonlySet<number>): RecordedShoe[] {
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

/** The checks of `order.ts`, where the rows give times, numbers, shoes or tables. */
function coupsAreInOrder(candidate: Candidate): void {
  const { recording, account, reading, answers } = candidate;
  const { log } = account;
  const cuts = cutsInLongShoes(candidate);
  if (cuts.size > 0) recording.notes.push({ code: 'gaps', count: cuts.size });
  if (log.shoes.length !== coupsIn(recording.shoes)) {
    if (cuts.size > 0) recording.shoes = cutAt(recording.shoes, cuts);
    if (answers.layout === 'one-shoe' && !account.seen.headed) unwrap(recording, account.breaks);
    if (answers.order !== 'newest-first') return;
    recording.shoes = recording.shoes.map(reversedShoe).reverse();
    recording.notes.push({ code: 'reversed', by: 'told' });
    return;
  }
  const letters = recording.shoes.map(({ results }) => results).join('');
  const coups = new Uint32Array(letters.length).map((_, at) => at);
  const sequence: Sequence = { log, reading, answers, letters, coups, notes: [] };
  runForwards(sequence);
  countOnce(sequence);
  const shoes = intoShoes(sequence, cuts);
  candidate.span = {
    first: log.numbers[shoes[0][0]],
    last: log.numbers[shoes.at(-1)?.at(-1) ?? 0],
  };
  if (cuts.size > 0 || sequence.notes.some(({ code }) => code !== 'stumbles')) {
    recording.shoes = gathered(sequence, shoes, recording.shoes);
    recording.notes = recording.notes.filter(({ code }) => code !== 'restarts');
    if (shoes.length > log.names.length + cuts.size)
      sequence.notes.push({ code: 'restarts', count: shoes.length - log.names.length });
    recount(recording);
  }
  recording.notes.push(...sequence.notes);
  if (answers.layout === 'one-shoe') unwrap(recording, new Set());
}

export function typicalLength(shoes: readonly { length: number }[]): number {
  return Uint32Array.from(shoes, ({ length }) => length).sort()[shoes.length >> 1];
}

/** Joins the lines of a wrapped shoe. A short line or an empty one ends it, if both or too much follow. */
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

/**
 * Shoes have a believable length. Many short ones, or a few that are all as long as each other, are
 * more likely the lines of one shoe. This is checked once the blocks of a sheet are together.
 */
export function shoesAreNotTooShort({ shoes }: Recording, areNamed: boolean, layout: Layout): void {
  const lengths = shoes.map(({ results }) => results.length);
  const length = typicalLength(shoes.map(({ results }) => results));
  if (coupsIn(shoes) < ENOUGH_TO_JUDGE || length >= FEWEST_IN_A_SHOE) return;
  const isEven =
    mostly(lengths.slice(0, -1), (each) => each === length, 0.75) &&
    lengths.every((each) => each <= length + 1);
  const areMany = shoes.length > 3 && length < VERY_SHORT;
  const labels = shoes.map(({ label }) => label);
  const stepByLength =
    labels.length > 1 &&
    labels.slice(1).every((label, at) => parseInt(label) === parseInt(labels[at]) + lengths[at]);
  let fails = areMany || (isEven && shoes.length > 2 && coupsIn(shoes) > ENOUGH_TO_JUDGE + length);
  if (labels.every(Boolean))
    fails =
      stepByLength || (areMany && isEven && labels.every((label) => /^(\d+|\p{L})$/u.test(label)));
  if (areNamed) fails = length <= TINY;
  if (!fails) return;
  const mayRunDown =
    layout === 'rows' && lengths.every((each, at) => at === 0 || each <= lengths[at - 1]);
  const options = layoutOptions(
    'one-shoe',
    ...(mayRunDown ? (['bead-plate', 'columns'] as const) : []),
    layout,
  );
  throw ask({ about: 'short-shoes', shoes: shoes.length, length, options });
}
