// What the teacher is told about hand-ins and their own questions.

import type { Outcome } from '../rules/coup.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { quote } from '../text/quote.ts';
import type { Receipt } from './collection.ts';
import { type FileFlaw, MOST_BYTES } from './file-text.ts';
import type { Flaw } from './hand-in.ts';
import { MOST_ROWS } from './tallies.ts';
import { type QuestionFlaw, WORK_LIMITS } from './work.ts';

/** Rising numbers, with neighbours joined: "2, 5–9, 12". */
export function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((each, at) => numbers[at - 1] !== each - 1);
  const ends = numbers.filter((each, at) => numbers[at + 1] !== each + 1);
  return commaList(starts.map((low, at) => (low === ends[at] ? low : `${low}–${ends[at]}`)));
}

const FLAWS: Record<Flaw, (values: { code: string }) => string> = {
  damaged: (values) => i18n._('{code} is damaged. Ask for it again.', values),
  'other-class': (values) => i18n._('{code} is from another class.', values),
  newer: (values) => i18n._('{code} comes from a newer version of this site.', values),
  'unknown-question': (values) => i18n._('{code} answers a question that is not set here.', values),
  'no-such-seat': (values) => i18n._('{code} is from a seat that this class lacks.', values),
};

/** More would push the class's answers off the screen. */
const MOST_NAMED = 50;

export function receiptProblems({ refused, badRows, tooManyRows }: Receipt): string[] {
  const problems = refused
    .slice(0, MOST_NAMED)
    .map(({ flaw, text }) => FLAWS[flaw]({ code: text }));
  const n = refused.length - MOST_NAMED;
  if (n > 0)
    problems.push(i18n._('{n, plural, one {# more was} other {# more were}} not taken.', { n }));
  if (badRows.length > 0) {
    const rows = ranges(badRows.slice(0, MOST_NAMED)) + (badRows.length > MOST_NAMED ? '…' : '');
    problems.push(
      i18n._(
        '{n, plural, one {Row {rows} was} other {Rows {rows} were}} left out. A row needs three whole numbers, not all 0.',
        { n: badRows.length, rows },
      ),
    );
  }
  if (tooManyRows)
    problems.push(
      i18n._('The table was not taken: a class holds at most {n} rows.', { n: MOST_ROWS }),
    );
  return problems;
}

export function receiptNews({ handIns, rows, known }: Receipt): string[] {
  return [
    handIns && i18n._('{n, plural, one {# new hand-in} other {# new hand-ins}}.', { n: handIns }),
    rows && i18n._('{n, plural, one {# new group} other {# new groups}}.', { n: rows }),
    known && i18n._('{n, plural, one {# was} other {# were}} here already.', { n: known }),
  ].filter((each) => each !== 0);
}

export function fileProblem(flaw: FileFlaw, name: string): string {
  const values = { file: quote(name), size: count(MOST_BYTES / 1e6) };
  return flaw === 'too-large'
    ? i18n._('{file} was not read: it holds more than {size} MB.', values)
    : i18n._('{file} could not be read.', values);
}

export const QUESTION_FLAWS: Record<QuestionFlaw, string> = {
  ask: i18n._('Write a question of at most {n} characters.', { n: WORK_LIMITS.ask }),
  options: i18n._(
    'Give 2 to {n} different options, one to a line, of at most {length} characters.',
    {
      n: WORK_LIMITS.options,
      length: WORK_LIMITS.option,
    },
  ),
  right: i18n._('The right answer must be a number, or one of the options. It may be left empty.'),
};

export const RESULT_NAMES: Record<Outcome, string> = {
  banker: i18n._('Banker wins'),
  player: i18n._('Player wins'),
  tie: i18n._('Ties'),
};
