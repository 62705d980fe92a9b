// Proposes a role for each column of a table, and names the tables that hold no coups.

import { ask, layoutOptions, refuse } from '../../findings.ts';
import { TIELESS_COLUMN } from '../../coup-rows.ts';
import { cardStyleOf, TOTAL_AND_CARDS } from '../../hands.ts';
import { headingOf, tallyOf } from '../../headings.ts';
import type { Letter } from '../../letters.ts';
import { isMonthFirst } from '../../times.ts';
import { isMissing, plain, Vocabulary } from '../../words.ts';
import { trial } from '../apply/apply.ts';
import { textOf } from '../apply/lines.ts';
import { coupNumber, shoeInNumber } from '../apply/table.ts';
import { mostly, type Row } from '../grid/grid.ts';
import {
  type Answers,
  type Proposal,
  proposal,
  type Reading,
  ROLES,
  type Roles,
} from '../reading.ts';
import {
  type Column,
  counts as areCounting,
  countsUp,
  headed,
  holds,
  indices,
  isTotal,
} from './columns.ts';
import { placeRoles } from './places.ts';
import type { Shape } from './shape.ts';
import {
  codesIn,
  fewValues,
  findWinners,
  holdsShoes,
  namedWinner,
  requireKnown,
} from './winner.ts';

/** So many coups in a row hardly ever all take six cards. */
const ROWS_TO_MISS_A_BLANK = 5;
/** Where Player's cards may be, among six columns. */
const PLACES = [
  [0, 2, 4],
  [0, 1, 4],
  [0, 1, 2],
];

function countsAtEachTable({ rows }: Shape, { coup, table = [], shoe = [] }: Roles): boolean {
  if (!coup) return false;
  const groups = new Map<string, string[]>();
  for (const { cells } of rows) {
    const key =
      [...table, ...shoe].map((column) => cells[column]).join() +
      shoeInNumber(cells[coup[0]] ?? '');
    const number = coupNumber(cells[coup[0]] ?? '');
    if (!groups.has(key)) groups.set(key, []);
    if (!isNaN(number)) groups.get(key)?.push(String(number));
  }
  const numbers = [...groups.values()].flat();
  const skipsFew = (number: string, at: number): boolean =>
    [1, 2, 3].includes(Number(number) - Number(numbers[at]));
  return areCounting(numbers) || mostly(numbers.slice(1), skipsFew, 0.9);
}

function tableOf(
  shape: Shape,
  answers: Answers,
  guessed: Roles,
  parts: Partial<Reading> = {},
): Proposal {
  const { grid, header, rows, columns } = shape;
  const free = columns.filter(({ index }) => !Object.values(guessed).flat().includes(index));
  const all: Roles = { ...placeRoles(free, rows, answers, { mayAsk: !guessed.dealt }), ...guessed };
  const roles: Roles = {};
  const told = answers.columns ?? {};
  for (const role of ROLES) {
    const kept = (all[role] ?? []).filter((index) => (told[index + 1] ?? role) === role);
    const added = columns.filter(({ index }) => told[index + 1] === role && !kept.includes(index));
    if (kept.length + added.length > 0 && role !== 'unused')
      roles[role] = [...kept, ...indices(...added)];
  }
  const valuesOf = (index = -1): string[] =>
    columns.find((each) => each.index === index)?.values ?? [];
  const used = Object.values(roles).flat();
  roles.unused = indices(
    ...columns.filter((each) => !used.includes(each.index) && (each.name || each.values[0])),
  );
  const hands = [roles['player-cards'] ?? [], roles['banker-cards'] ?? []];
  const cards = [...hands.flat(), ...(roles.dealt ?? [])].flatMap(valuesOf);
  const { length } = valuesOf(hands[0][0]);
  const neverBlank = (third: string[]): boolean =>
    third.includes('0') && third.filter((value) => value !== '-1').length >= length;
  return proposal(grid, answers, {
    roles,
    header: header?.number,
    firstRow: header ? header.number + 1 : (rows.at(0)?.number ?? 0),
    names: Object.assign([], Object.fromEntries(columns.map(({ index, name }) => [index, name]))),
    labelled: mostly(valuesOf(roles.shoe?.[0]), (value) => /^\d+$/.test(value), 0.75),
    scores: mostly(rows, (row) => tallyOf(textOf(row), columns[0].words), 0.6),
    counting: countsAtEachTable(shape, roles),
    monthFirst: roles.time && isMonthFirst(valuesOf(roles.time[0])),
    tielessColumn: columns.find(({ name }) => name === TIELESS_COLUMN)?.index,
    totalsInFront: hands[0].length === 1 && mostly(cards, (cell) => TOTAL_AND_CARDS.test(cell)),
    cardStyle:
      cards.length > 0
        ? cardStyleOf(cards, hands[0].length === 1 || roles.dealt?.length === 1)
        : undefined,
    zeroForNone:
      length >= ROWS_TO_MISS_A_BLANK && hands.every((hand) => neverBlank(valuesOf(hand[2]))),
    ...parts,
  });
}

/** The share of the sample's coups whose cards break the rules or cannot be read. */
function broken(table: Proposal): number {
  const { checked, problemCounts } = trial(table).recording;
  return checked === 0 ? 1 : Math.min(1, problemCounts.rows / checked);
}

export function refuseCounts(countOf: (letter: Letter) => number): Error {
  const counts = { B: countOf('B'), P: countOf('P'), T: countOf('T') };
  const whole = Object.values(counts).every(Number.isInteger);
  return refuse({ code: 'counts', counts: whole ? counts : undefined });
}

function sumOf(rows: readonly Row[], column?: Column): number {
  const numbers = rows.map(({ cells }) => cells[column?.index ?? -1]?.replaceAll(',', '') ?? '');
  return numbers.reduce((sum, text) => sum + (isMissing(plain(text)) ? 0 : Number(text)), 0);
}

/** Refuses a table of wins, unless a column beside them gives each row's own winner. */
function requireNoCounts({ columns, rows }: Shape, counts: Column[], winner?: Column): void {
  const [{ words }] = columns;
  const shoes = headed(columns, 'shoe')?.values ?? [];
  const hasAShoeToARow = shoes.length > 1 && new Set(shoes).size === shoes.length;
  // The "winner" of a row of counts is the hand that won more often.
  const namesMost = ({ cells }: Row): boolean => {
    const [player, banker] = counts.map(({ index }) => parseFloat(cells[index]));
    const most = words.cell(cells[winner?.index ?? -1] ?? '').letters;
    return (
      player > 9 && banker > 9 && (player === banker || most === (player > banker ? 'P' : 'B'))
    );
  };
  if (winner && !hasAShoeToARow && !(rows.length > 3 && rows.every(namesMost))) return;
  const parts = rows.filter((row) => /^\W*\d/.test(row.cells[0]) || !isTotal(row, words));
  throw refuseCounts((letter) => sumOf(parts, counts['PBT'.indexOf(letter)]));
}

/** Refuses a column of results, streaks or patterns that only names the rows of a column of counts. */
function requireCoups({ columns, rows }: Shape, { index, words, values: names }: Column): void {
  const letterOf = ({ cells }: Row): string => {
    const { letters, strays } = words.cell((cells[index] ?? '').replace(/(..)s$/, '$1'));
    return strays.length > 0 || headingOf(cells[index] ?? '').role === 'bet' ? '' : letters;
  };
  const letters = rows.map(letterOf).join('');
  const { length } = names[0] ?? '';
  const patterns =
    letters.length === length * rows.length &&
    length > 1 &&
    new Set(names).size === rows.length &&
    rows.length >= 2 ** length;
  if (!patterns && (letters.length < 2 || letters.length > rows.length || /(.)\1/.test(letters)))
    return;
  const listed = patterns || letters.length >= 16 || /^(BPT|BTP|PBT|PTB|TBP|TPB)\1*$/.test(letters);
  const counts = columns.filter(({ values, heading: { role }, index: at }) => {
    const plausible =
      listed &&
      /other|coup|cards|tie/.test(role) &&
      at > index &&
      values.some((value) => parseInt(value) > 2 || /,\d{3}/.test(value));
    return (
      (plausible || /count|winner/.test(role)) &&
      mostly(values, (value) => /^[\d.,]+ ?%?$/.test(value), 0.6) &&
      !countsUp(values)
    );
  });
  const whole = counts.filter(({ values }) =>
    values.every((value) => /^\d+(,\d{3})*$/.test(value)),
  );
  const named = (letter: Letter): Row[] => rows.filter((row) => letterOf(row) === letter);
  if (counts.length > 0)
    throw refuseCounts((letter) =>
      whole.length === 1 && !patterns ? sumOf(named(letter), whole[0]) : NaN,
    );
}

/** Cards that name no hand, in each order that they might be in. The rules tell which it is. */
function withLooseCards(shape: Shape, answers: Answers, roles: Roles): Proposal | undefined {
  const free = shape.columns.filter(
    (each) =>
      /dealt|other/.test(each.heading.role) &&
      !roles.winner?.includes(each.index) &&
      !areCounting(each.values),
  );
  const isCut = shape.grid.separator === 'brackets';
  const all = free.filter((each) =>
    isCut ? TOTAL_AND_CARDS.test(each.values[0] ?? '') : holds(each, 1, Infinity),
  );
  const cards = headed(all, 'dealt') ? all.filter(({ heading }) => heading.role === 'dealt') : all;
  const dealt = indices(...cards);
  const values = cards.flatMap((each) => each.values);
  if (new Set(values.flatMap((value) => value.split(/\W+/))).size < 7 && !answers.layout)
    return undefined;
  const inOrder = tableOf(shape, answers, { ...roles, dealt }, { layout: 'cards' });
  const fits = (table: Proposal): boolean => broken(table) <= 0.25;
  const size = values.join(' ').split(/[ ,;-]+/).length / shape.rows.length;
  const asRun = { ...inOrder, reading: { ...inOrder.reading, rowHolds: 'cards' as const } };
  const areHands = cards.length === 2 && cards.every((each) => holds(each, 2, 3));
  if (answers.layout === 'cards' && !areHands)
    return (size >= 3.5 && size <= 6.5) || fits(inOrder) ? inOrder : asRun;
  const byPlace = (places: number[]): Proposal => {
    const player = dealt.filter((_, place) => places.includes(place));
    const banker = dealt.filter((index) => !player.includes(index));
    return tableOf(shape, answers, { ...roles, 'player-cards': player, 'banker-cards': banker });
  };
  const others = cards.length >= 4 && cards.length <= 6 ? PLACES.map(byPlace) : [];
  const orders = areHands ? [byPlace([0]), byPlace([1])] : [inOrder, ...others];
  const [best, ...rivals] = orders.filter(fits).sort((a, b) => broken(a) - broken(b));
  const resultsOf = (table: Proposal): string =>
    trial(table)
      .recording.shoes.map(({ results }) => results)
      .join();
  const rival =
    best &&
    rivals.find((each) => broken(each) === broken(best) && resultsOf(each) !== resultsOf(best));
  if (best && !rival) return best;
  if (areHands && best && !roles.winner) {
    const options = [cards, [...cards].reverse()].map(([player, banker]) => ({
      answers: {
        columns: { [player.index + 1]: 'player-cards', [banker.index + 1]: 'banker-cards' },
      } as const,
      column: { index: player.index, name: player.name },
    }));
    throw ask({ about: 'hands', options });
  }
  if (roles.winner || !(best || mostly(values, (value) => /[ajqkshdc♠♥♦♣]/.test(value), 0.15)))
    return undefined;
  throw ask({ about: 'cards', options: layoutOptions('cards') });
}

/** Undefined if nothing in the table tells the winner. */
export function proposeTable(shape: Shape, answers: Answers): Proposal | undefined {
  const { columns, counts, rows } = shape;
  const told = answers.columns ?? {};
  let { roles } = shape;
  // Numbers are cards run together only if the rules bear them out, and there is no count of ties.
  const areCounts =
    counts &&
    (counts.length > 2 ||
      !roles['player-cards'] ||
      broken(tableOf(shape, answers, roles)) > 0.2 ||
      (rows.length > 3 &&
        counts.every(({ values }) => values.every((value) => value.length === 2))));
  if (areCounts) roles = {};
  const named =
    answers.winnerColumn ?? Object.keys(told).find((number) => told[Number(number)] === 'winner');
  const otherwiseTold =
    Object.keys(roles).length > 0 || Object.values(told).some((role) => /-|dealt/.test(role));
  const free = columns.filter(
    (each) =>
      !(each.index + 1 in told) &&
      !counts?.includes(each) &&
      !Object.values(roles).flat().includes(each.index),
  );
  const winners = named
    ? [namedWinner(columns, named)]
    : findWinners(
        (rows.length > 1 || shape.header) && shape.grid.separator !== 'brackets' ? free : [],
        otherwiseTold || !!areCounts,
      );
  if (areCounts && !named && !otherwiseTold) requireNoCounts(shape, counts, winners.at(0));
  const [winner] = winners;
  if (winners.length === 0)
    return otherwiseTold ? tableOf(shape, answers, roles) : withLooseCards(shape, answers, {});
  const coded = { ...winner, words: new Vocabulary(answers.codes ?? {}) };
  const codes = mostly(winner.values, (value) => coded.words.cell(value).letters)
    ? []
    : (codesIn(winner) ?? fewValues(winner.values) ?? []);
  requireKnown(codes.sort(), coded.words, { index: winner.index, name: winner.name });
  if (!named && !otherwiseTold) requireCoups(shape, winner);
  roles = { ...roles, winner: indices(...winners) };
  if (holdsShoes(coded)) return tableOf(shape, answers, roles, { rowHolds: 'shoe' });
  return (
    (otherwiseTold ? undefined : withLooseCards(shape, answers, roles)) ??
    tableOf(shape, answers, roles)
  );
}
