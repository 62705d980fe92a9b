// The choices that a question offers: at most four, each with a picture of the shoes that it gives.

import type { Option, Picture, Query, Unread } from './findings.ts';
import type { Letter } from './letters.ts';
import { typicalLength } from './read/checks/lengths.ts';
import { type Grid, type Source } from './read/grid/grid.ts';
import type { Answers } from './read/reading.ts';
import {
  coupsIn,
  FEWEST_IN_A_SHOE,
  MOST_IN_A_SHOE,
  type RecordedShoe,
  type Recording,
} from './recording.ts';
import { plain } from './words.ts';

export const MOST_CHOICES = 4;
const SHOES_PICTURED = 3;
/** A long file is not read whole for each choice. */
const ROWS_PICTURED = 2000;
/** An answer may lead to another question, whose first choice then stands in. */
const QUESTIONS_FOLLOWED = 2;

type Try = (source: Source, answers: Answers) => Unread | { kind: 'read'; recording: Recording };

export function pictureOf(shoes: readonly RecordedShoe[], most = SHOES_PICTURED): Picture {
  return {
    shoes: shoes.slice(0, most).map(({ label, results }) => ({
      label,
      length: results.length,
      start: results.slice(0, MOST_IN_A_SHOE),
    })),
    allShoes: shoes.length,
    coups: coupsIn(shoes),
  };
}

/** What was said before, with one more answer. Codes and columns add up. */
export function withAnswer(answers: Answers, more: Answers): Answers {
  return {
    ...answers,
    ...more,
    ...(more.codes && { codes: { ...answers.codes, ...more.codes } }),
    ...(more.columns && { columns: { ...answers.columns, ...more.columns } }),
  };
}

function orderings<T>(items: readonly T[], length: number): T[][] {
  if (length === 0) return [[]];
  return items.flatMap((item, at) =>
    orderings(
      items.filter((_, other) => other !== at),
      length - 1,
    ).map((rest) => [item, ...rest]),
  );
}

/** The ways to give the words a result each. One word may also be left out. */
function codeOptions({ words, meanings }: Extract<Query, { about: 'codes' }>): Option[] {
  // Where digits are used, 0 is most often Player.
  const usual = [...meanings].sort((a, b) => 'PBT'.indexOf(a) - 'PBT'.indexOf(b));
  const ways: (Letter | '')[][] = orderings(usual, words.length);
  if (words.length === 1 || ways.length === 0) ways.push(words.map(() => ''));
  return ways.map((way) => ({
    answers: { codes: Object.fromEntries(words.map((word, at) => [plain(word), way[at]])) },
  }));
}

interface Tried extends Option {
  recording?: Recording;
}

function tieShare({ recording }: Tried): number {
  const letters = recording?.shoes.map(({ results }) => results).join('') ?? 'T';
  return (letters.split('T').length - 1) / letters.length;
}

/** Leaves out the layouts that only make the shoes shorter still. */
function believable(layouts: readonly Tried[]): Tried[] {
  const lengthOf = ({ recording }: Tried): number =>
    typicalLength(recording?.shoes.map(({ results }) => results) ?? []) ?? 0;
  const plainest = layouts.find(({ answers }) => /rows|table/.test(answers.layout ?? ''));
  const shortest = Math.min(FEWEST_IN_A_SHOE / 2, plainest ? lengthOf(plainest) : 0);
  return layouts.filter((each) => each === plainest || lengthOf(each) >= shortest);
}

function areSame(a: Tried, b: Tried): boolean {
  const [first, second] = [a, b].map(({ recording }) =>
    recording?.shoes.map(({ results }) => results).join(),
  );
  return first !== undefined && first === second;
}

/** The question with its best choices, each tried on the start of the sheet that it is about. */
export function illustrated(
  question: Query,
  whole: Source | undefined,
  answers: Answers,
  tryOn: Try,
): Query {
  const all = question.about === 'codes' ? codeOptions(question) : question.options;
  // Whole layouts and "all of them" come last, and are kept ahead of more columns or sheets.
  const general = all.filter(
    ({ answers: given }) => given.layout ?? (given.sheet ?? given.winnerColumn) === 'all',
  );
  const particular = all.filter((option) => !general.includes(option));
  const fewest = (some: Option[], rest: Option[]): Option[] => {
    const first = some.slice(0, Math.max(2, MOST_CHOICES - rest.length));
    return [...first, ...rest].slice(0, MOST_CHOICES);
  };
  if (!whole || all.some(({ answers: given }) => given.sheet))
    return { ...question, options: fewest(particular, general) };

  let partial = false;
  const cutShort = (grid: Grid): Grid => ({
    ...grid,
    each(visit) {
      let rows = 0;
      grid.each((row, done) => {
        rows++;
        partial ||= rows > ROWS_PICTURED;
        return rows > ROWS_PICTURED || visit(row, done);
      });
    },
  });
  const start = { lines: cutShort(whole.lines), grids: whole.grids.map(cutShort) };
  const recordingWith = (given: Answers, questions: number): Recording | undefined => {
    const result = tryOn(start, given);
    if (result.kind === 'read') return result.recording;
    if (result.kind === 'refused' || questions === 0) return undefined;
    const [next] =
      result.question.about === 'codes' ? codeOptions(result.question) : result.question.options;
    return next && recordingWith(withAnswer(given, next.answers), questions - 1);
  };
  const tried = (option: Option): Tried => ({
    ...option,
    recording: recordingWith(withAnswer(answers, option.answers), QUESTIONS_FOLLOWED),
  });

  const some = particular
    .slice(0, question.about === 'codes' ? undefined : MOST_CHOICES)
    .map(tried);
  // The rarest word is the likeliest to be the tie.
  if (question.about === 'codes' && question.words.length > 1)
    some.sort((a, b) => tieShare(a) - tieShare(b));
  const layouts = general.map(tried);
  const kept = layouts.length > 2 ? believable(layouts) : layouts;
  const distinct = kept.filter(
    (each, at) => !kept.slice(0, at).some((other) => areSame(each, other)),
  );
  const options = (fewest(some, distinct) as Tried[]).map(({ recording, ...option }) => ({
    ...option,
    picture: recording && { ...pictureOf(recording.shoes), ...(partial && { partial }) },
  }));
  return { ...question, options };
}
