// What the teacher is told about hand-ins and their own questions.

import { assumedText, flawText, isDoubtful } from '../files/flaw-words.ts';
import type { Outcome } from '../rules/coup.ts';
import { i18n } from '../text/i18n.ts';
import { count } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { type ClassFileFlaw, LARGEST_CLASS_FILE } from './class-file.ts';
import type { HandInFlaw } from './hand-in.ts';
import type { Verdict } from './marking.ts';
import { OWN_LIMITS, type QuestionFlaw } from './own-questions.ts';
import { READING_LIMITS } from './reading-limits.ts';
import type { Receipt, Remark } from './receipt.ts';
import { MOST_ROWS } from './tallies.ts';

/** Rising numbers, with neighbours joined: "2, 5–9, 12". */
export function ranges(numbers: readonly number[]): string {
  const starts = numbers.filter((each, at) => numbers[at - 1] !== each - 1);
  const ends = numbers.filter((each, at) => numbers[at + 1] !== each + 1);
  return commaList(starts.map((low, at) => (low === ends[at] ? low : `${low}–${ends[at]}`)));
}

const FLAWS: Record<HandInFlaw, (values: { code: string }) => string> = {
  damaged: (values) => i18n._('{code} is damaged. Ask for it again.', values),
  'other-class': (values) => i18n._('{code} is from another class.', values),
  newer: (values) => i18n._('{code} comes from a newer version of this site.', values),
  'unknown-question': (values) => i18n._('{code} answers a question that is not set here.', values),
  'no-such-seat': (values) => i18n._('{code} is from a seat that this class lacks.', values),
};

const MOST_ROWS_NAMED = 50;

function rowsNamed(all: readonly number[]): { n: number; rows: string } {
  const more = all.length > MOST_ROWS_NAMED ? '…' : '';
  return { n: all.length, rows: ranges(all.slice(0, MOST_ROWS_NAMED)) + more };
}

/** It does not name the file. Undefined if there is nothing worth saying. */
export function remarkText(remark: Remark): string | undefined {
  switch (remark.about) {
    case 'refused':
      return FLAWS[remark.flaw]({ code: remark.text });
    case 'unread':
      return remark.flaw.code === 'too-many-hand-ins'
        ? i18n._('It was not read: one file may hold {n} hand-ins, of {size} MB in all.', {
            n: count(READING_LIMITS.handIns),
            size: count(READING_LIMITS.bytes / 1e6),
          })
        : flawText(remark.flaw);
    case 'nothing':
      return i18n._('There is no code, sheet or table of Banker, Player and Tie in that.');
    case 'too-many-rows':
      return i18n._('The table was not taken: a class holds at most {n} rows.', { n: MOST_ROWS });
    case 'bad-rows':
      return i18n._(
        '{n, plural, one {Row {rows} was} other {Rows {rows} were}} left out. A row needs three whole numbers, not all 0.',
        rowsNamed(remark.rows),
      );
    case 'totals':
      return i18n._(
        '{n, plural, one {Row {rows} is a total, and was} other {Rows {rows} are totals, and were}} left out.',
        rowsNamed(remark.rows),
      );
    case 'encoding':
      return isDoubtful(remark.encoding) ? assumedText(remark.encoding) : undefined;
  }
}

export function receiptNews({ handIns, rows, known }: Receipt): string[] {
  return [
    handIns && i18n._('{n, plural, one {# new hand-in} other {# new hand-ins}}.', { n: handIns }),
    rows && i18n._('{n, plural, one {# new group} other {# new groups}}.', { n: rows }),
    known && i18n._('{n, plural, one {# was} other {# were}} here already.', { n: known }),
  ].filter((each) => each !== 0);
}

export function classFileProblem(flaw: ClassFileFlaw, file: string): string {
  const values = { file, size: count(LARGEST_CLASS_FILE / 1e6) };
  const problems: Record<ClassFileFlaw, string> = {
    'too-large': i18n._('{file} was not read: it holds more than {size} MB.', values),
    'not-a-class': i18n._('{file} is not a saved class. Hand-ins go under Answers.', values),
    newer: FLAWS.newer({ code: file }),
    damaged: i18n._('{file} could not be read.', values),
  };
  return problems[flaw];
}

export const VERDICTS: Record<Verdict, string> = {
  right: i18n._('Right at first'),
  helped: i18n._('Right after help'),
  wrong: i18n._('Not right'),
};

export const QUESTION_FLAWS: Record<QuestionFlaw, string> = {
  ask: i18n._('Write a question of at most {n} characters.', { n: OWN_LIMITS.ask }),
  options: i18n._(
    'Give 2 to {n} different options, one to a line, of at most {length} characters.',
    {
      n: OWN_LIMITS.options,
      length: OWN_LIMITS.option,
    },
  ),
  right: i18n._('The right answer must be a number, or one of the options. It may be left empty.'),
  within: i18n._(
    'A tolerance is a number from 0 up, and needs a right answer. It may be left empty.',
  ),
  'within-percent': i18n._('The right answer is a percentage, so give the tolerance a % sign too.'),
};

export const RESULT_NAMES: Record<Outcome, string> = {
  banker: i18n._('Banker wins'),
  player: i18n._('Player wins'),
  tie: i18n._('Ties'),
};
