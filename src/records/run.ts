// From files to a report, for the command and the library. What cannot be read is a RangeError, in
// English, that names the flag or option that settles it.

import { type Naming, pick, schemaOf } from '../settings/schema.ts';
import type { Pool } from '../simulation/pool.ts';
import { planOf } from '../systems/plan.ts';
import { printable, quote } from '../text/quote.ts';
import { analyse } from './analysis.ts';
import { answerSettings } from './answers.ts';
import type { Option, Question, Refusal } from './findings.ts';
import type { AnalysisJobs } from './jobs.ts';
import { unsettled } from './play.ts';
import { readRecords } from './read/read.ts';
import type { Answers } from './read/reading.ts';
import { assumedText } from '../files/flaw-words.ts';
import { optionText, questionText, refusalText } from './question-words.ts';
import { OUTCOME_OF } from './letters.ts';
import type { Recording } from './recording.ts';
import { recordsReport, type RecordsReport } from './report.ts';
import { analysisChecks, analysisSettings, type AnalysisValues } from './settings.ts';
import { unsettledText } from './verdict.ts';

export const recordsSchema = schemaOf({ ...answerSettings, ...analysisSettings }, analysisChecks);
export type RecordsValues = Required<Answers> & AnalysisValues;

export class Unreadable extends RangeError {}

const MOST_OPTIONS = 8;

function given(key: keyof Answers, text: string, nameOf: Naming): string {
  const value = /^[\p{L}\p{N}\p{M}=,-]+$/u.test(text)
    ? text
    : `"${printable(text.replace(/\s+/g, ' '))}"`;
  return `${nameOf(answerSettings[key])} ${value}`;
}

function howToAnswer(question: Question, answers: Answers, nameOf: Naming): string {
  if (question.about !== 'codes') {
    const choice = (option: Option): string => {
      const [[key, text]] = Object.entries(option.answers) as [keyof Answers, string][];
      return given(key, text, nameOf) + (key === 'layout' ? ` [${optionText(option)}]` : '');
    };
    return `Give ${question.options.slice(0, MOST_OPTIONS).map(choice).join(' or ')}`;
  }
  const { words, meanings } = question;
  const digits = words.every((word) => /^-?\d$/.test(word)) && meanings.length === 3;
  const meaning = (at: number): string =>
    digits
      ? ['player', 'banker', 'tie'][at]
      : meanings.length === 1
        ? OUTCOME_OF[meanings[0]]
        : 'RESULT';
  const known = answerSettings.codes.format(answers.codes ?? null);
  const codes = given(
    'codes',
    [known || [], words.map((word, at) => `${word}=${meaning(at)}`)].flat().join(','),
    nameOf,
  );
  const results = meanings.map((letter) => OUTCOME_OF[letter]).join(', ');
  return codes.includes('=RESULT')
    ? `Say so with ${codes}, where RESULT is ${results} or skip`
    : `Say so with, for example, ${codes}`;
}

function remedy(refusal: Refusal, nameOf: Naming): string {
  const { codes, skipRows, columns, layout } = answerSettings;
  if (refusal.code === 'counts' && refusal.counts) {
    const { B, P, T } = refusal.counts;
    return `To test the counts, give samples --counts ${B},${P},${T}`;
  }
  return /unexplained|not-cards/.test(refusal.code)
    ? `Explain it with ${[codes, skipRows, columns].map(nameOf).join(', ')} or ${nameOf(layout)}`
    : '';
}

/** `name` is what to call the input in a message. */
export function recordingIn(
  input: Uint8Array | string,
  name: string,
  answers: Answers,
  nameOf: Naming,
): Recording {
  const attempt = readRecords(input, pick(answerSettings, answers as Required<Answers>));
  if (attempt.kind === 'read') return attempt.recording;
  const { encoding } = attempt;
  const doubtful =
    attempt.kind === 'refused'
      ? /nothing|unexplained/.test(attempt.refusal.code)
      : attempt.question.about === 'codes' && encoding !== 'UTF-8';
  const parts =
    attempt.kind === 'refused'
      ? [`Cannot read ${name}.`, refusalText(attempt.refusal), remedy(attempt.refusal, nameOf)]
      : [
          `There is more than one way to read ${name}.`,
          questionText(attempt.question),
          howToAnswer(attempt.question, answers, nameOf),
        ];
  const assumed =
    encoding && doubtful
      ? [
          `${parts[2] && '('}${assumedText(encoding)} ${nameOf(answerSettings.encoding)} names another.${parts[2] && ')'}`,
        ]
      : [];
  throw new Unreadable([...parts, ...assumed].filter(Boolean).join(' '));
}

/** The settings of the analysis alone, once the record is known to have the cards that they need. */
export function analysisValues(
  values: AnalysisValues,
  { shoes }: Recording,
  nameOf: Naming,
): AnalysisValues {
  const bet = unsettled(planOf(values, values, values), shoes);
  if (!bet) return pick(analysisSettings, values);
  throw new Unreadable(
    `${nameOf(analysisSettings.side)} cannot be ${quote(values.side)} here. ${unsettledText(bet, values)}`,
  );
}

export async function runRecords(
  pool: Pool<AnalysisJobs>,
  input: Uint8Array | string,
  values: RecordsValues,
  signal: AbortSignal,
  nameOf: Naming,
): Promise<RecordsReport> {
  const recording = recordingIn(input, 'the records', values, nameOf);
  const analysis = await analyse(
    pool,
    recording.shoes,
    analysisValues(values, recording, nameOf),
    signal,
  );
  return recordsReport(recording, analysis);
}
