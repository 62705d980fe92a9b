// What the outcome of any reading must pass before it is taken unasked, whatever the format. A check
// that fails mends the record and says so where the file settles the matter, and otherwise asks.

import { FILE_LIMITS } from '../../../files/flaws.ts';
import { ask, askBetween, askCodes, orderOptions, refuse } from '../../findings.ts';
import { ALL_LETTERS } from '../../letters.ts';
import { within } from '../../limits.ts';
import {
  coupsIn,
  handsByCoup,
  type RecordedShoe,
  type Recording,
  reversedShoe,
} from '../../recording.ts';
import { isDated } from '../../times.ts';
import { isBetResult, plain } from '../../words.ts';
import type { Applied } from '../apply/apply.ts';
import type { Log } from '../apply/log.ts';
import { filled, mostly, type Row } from '../grid/grid.ts';
import { columnsOf } from '../guess/columns.ts';
import { refuseCounts } from '../guess/table.ts';
import { cutAt, cutsInLongShoes, unwrap } from './lengths.ts';
import { countOnce, gathered, intoShoes, runForwards, type Sequence } from './order.ts';
import type { Answers, Proposal } from '../reading.ts';

export interface Candidate extends Applied, Proposal {
  answers: Answers;
  first: Row;
  /** The numbers of its first and last coups, once they are in order. */
  span?: { first: number; last: number };
}

/** In the order in which they are made. `shoesAreNotTooShort` follows, for all the blocks together. */
const CHECKS: readonly ((candidate: Candidate) => void)[] = [
  holdsCoups,
  lostRowsDiffer,
  mostIsExplained,
  noRowOfResultsIsLeftOver,
  noColumnOfResultsIsLeftOver,
  noShoeIsAnEarlierViewOfTheNext,
  coupsAreInOrder,
  shoesAreInOrder,
  noTitleSaysNewestFirst,
];

export function check(candidate: Candidate): void {
  for (const each of CHECKS) each(candidate);
}

/** Totals alone have lost the order of the results. */
function holdsCoups({ account: { coups, totals, skipped } }: Candidate): void {
  const areMostlyTotals = (skipped.get('total')?.total ?? 0) > Math.max(coups, MOST_IN_A_SUMMARY);
  if (totals && (coups === 0 || areMostlyTotals)) throw refuseCounts((letter) => totals[letter]);
}

/** Words for a coup that never was, which nobody need be asked about. */
const VOID = /^(void|misdeal|cancel|error|burn|dead|skip|miss|unknown|oops|\?+$|#)/;
/** A word that is a result comes in one row of 50 at least. Slips are rarer, or differ. */
const RAREST_RESULT = 1 / 50;
const LONGEST_WORD = 24;
/** Where all three results are known, a fourth word has to come this often, or in one row of 20. */
const FOURTH_WORD = { times: 4, share: 1 / 20 };
/** With a smaller share of known results than this, a file is about something else. */
const FEWEST_KNOWN = 0.1;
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
  if (words.length <= ALL_LETTERS.length && coups >= FEWEST_KNOWN * (coups + unexplained))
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

/** Results above the header may be part of the record. */
function noRowOfResultsIsLeftOver({ account: { leftOver }, reading, answers }: Candidate): void {
  if (!leftOver || typeof answers.header === 'number') return;
  const theRest = [reading.header ?? reading.firstRow, FILE_LIMITS.rows] as const;
  const options = [leftOver, theRest].map((rows) => ({
    answers: { skipRows: [...(answers.skipRows ?? []), rows] },
  }));
  throw ask({ about: 'left-over', row: leftOver[0], options });
}

/** So may other results in a column with no heading of its own. */
function noColumnOfResultsIsLeftOver({
  account: { words },
  reading,
  grid,
  answers,
}: Candidate): void {
  const { layout, names, roles, firstRow } = reading;
  if (layout !== 'table' || answers.winnerColumn || answers.columns) return;
  const rows = grid.sample.filter(({ number }) => number >= firstRow);
  const columns = columnsOf(names, rows, words);
  const winner = columns.find(({ index }) => index === roles.winner?.[0]);
  if (!winner) return;
  const lettersIn = ({ cells }: Row, index: number): string =>
    words.cell(cells[index] ?? '').letters;
  const left = columns.find(
    ({ index, name, values }) =>
      roles.unused?.includes(index) &&
      (name === '' || name === winner.name) &&
      values.length > MOST_IN_A_SUMMARY &&
      mostly(values, (value) => words.isResult(value)) &&
      new Set(values).size > 1 &&
      rows.some((row) => !['', lettersIn(row, winner.index)].includes(lettersIn(row, index))),
  );
  if (left) throw askBetween([winner, left]);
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
  const isEarlierView = ({ results }: RecordedShoe, at: number): boolean =>
    results.length >= TOO_MANY_ALIKE && growsInto(at) && /BP|PB/.test(results);
  if (!shoes.some(isEarlierView)) return;
  recording.shoes = shoes.filter((_, at) => !growsInto(at));
  recount(recording);
  recording.notes.push({ code: 'snapshots', count: shoes.length - recording.shoes.length });
}

/** The checks of `order.ts`, where the rows give times, numbers, shoes or tables. */
function coupsAreInOrder(candidate: Candidate): void {
  const log = candidate.account.log.finish();
  const cuts = cutsInLongShoes(candidate);
  if (cuts.size > 0) candidate.recording.notes.push({ code: 'gaps', count: cuts.size });
  const placesEveryCoup = log.shoes.length === coupsIn(candidate.recording.shoes);
  if (placesEveryCoup) orderByLog(candidate, log, cuts);
  else orderAsTold(candidate, cuts);
}

function orderAsTold({ recording, account, answers }: Candidate, cuts: Set<number>): void {
  if (cuts.size > 0) recording.shoes = cutAt(recording.shoes, cuts);
  if (answers.layout === 'one-shoe' && !account.seen.headed) unwrap(recording, account.breaks);
  if (answers.order !== 'newest-first') return;
  recording.shoes = recording.shoes.map(reversedShoe).reverse();
  recording.notes.push({ code: 'reversed', by: 'told' });
}

function orderByLog(candidate: Candidate, log: Log, cuts: Set<number>): void {
  const { recording, reading, answers } = candidate;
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

/** Whole shoes whose dates fall are listed newest first. */
function shoesAreInOrder({ account: { shoeTimes }, recording, answers }: Candidate): void {
  const neverRise = shoeTimes.every((time, at) => isDated(time) && !(time > shoeTimes[at - 1]));
  if (answers.order || !neverRise || !(shoeTimes[0] > shoeTimes[shoeTimes.length - 1])) return;
  recording.shoes.reverse();
  recording.notes.push({ code: 'shoes-reversed' });
}

const NEWEST_FIRST =
  /(newest|latest|recent\w*|recientes?)\b.{0,24}\b(first|top|left|primero|premier)|reverse (order|chron)|最新.{0,4}[前上]|倒序/;

/** Where nothing else tells the order, a title may. */
function noTitleSaysNewestFirst({ account, recording, answers }: Candidate): void {
  if (answers.order || recording.notes.some(({ code }) => code === 'reversed')) return;
  const title = [...account.skipped.values()]
    .flatMap(({ rows }) => rows)
    .find(({ text }) => NEWEST_FIRST.test(plain(text)));
  if (!title) return;
  const options = orderOptions('newest-first', 'oldest-first');
  throw ask({ about: 'titled-order', row: title.number, options });
}
