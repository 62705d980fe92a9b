// From files to a report, for the command and the library. What cannot be read is a RangeError, in
// English, that names the flag or option that settles it.

import { assumedText, isDoubtful } from '../files/flaw-words.ts';
import { type Naming, pick, schemaOf } from '../settings/schema.ts';
import type { Setting } from '../settings/setting.ts';
import type { Pool } from '../simulation/pool.ts';
import { planOf } from '../systems/plan.ts';
import { count, counted } from '../text/numbers.ts';
import { printable, quote } from '../text/quote.ts';
import { analyse } from './analysis.ts';
import { answerSettings } from './answers.ts';
import { withAnswer } from './choices.ts';
import { hasUnknownWords } from './findings.ts';
import type { Option, Picture, Query, Rejection } from './findings.ts';
import type { AnalysisJobs } from './jobs.ts';
import { unsettled } from './play.ts';
import { readRecords } from './read/read.ts';
import type { Answers } from './read/reading.ts';
import { optionText, questionText, refusalText } from './question-words.ts';
import type { Recording } from './recording.ts';
import { recordsReport, type RecordsReport } from './report.ts';
import { analysisChecks, analysisSettings, type AnalysisValues } from './settings.ts';
import { unsettledText } from './verdict.ts';

export const recordsSchema = schemaOf({ ...answerSettings, ...analysisSettings }, analysisChecks);
export type RecordsValues = Required<Answers> & AnalysisValues;

export class Unreadable extends RangeError {}

const BEADS_SHOWN = 12;

/** One answer as it is typed, such as `--layout bead-plate`. */
function flagOf(answers: Answers, option: Option, nameOf: Naming): string {
  const [key] = Object.keys(option.answers) as (keyof Answers)[];
  const setting = answerSettings[key] as Setting<unknown>;
  const text = setting.format(withAnswer(answers, option.answers)[key]);
  const value = /^[\p{L}\p{N}\p{M}=,-]+$/u.test(text)
    ? text
    : `"${printable(text.replace(/\s+/g, ' '))}"`;
  return `${nameOf(setting)} ${value}`;
}

function pictureText({ shoes, allShoes, partial }: Picture): string {
  const lengths = shoes.map(({ length }) => count(length)).join(', ');
  const [{ start, length }] = shoes;
  const size = `${partial ? 'at least ' : ''}${counted(allShoes, 'shoe')} of ${lengths}${allShoes > shoes.length ? '…' : ''} coups`;
  return `${size}, starting ${start.slice(0, BEADS_SHOWN)}${length > BEADS_SHOWN ? '…' : ''}`;
}

function howToAnswer(question: Query, answers: Answers, nameOf: Naming): string {
  const choices = question.options.map((option) => {
    const about = [
      option.answers.layout && optionText(option),
      option.picture && pictureText(option.picture),
    ].filter(Boolean);
    return flagOf(answers, option, nameOf) + (about.length > 0 ? ` [${about.join(': ')}]` : '');
  });
  const table = question.about === 'order' ? ` or ${nameOf(answerSettings.columns)} N=table` : '';
  return `Give ${choices.join(' or ')}${table}`;
}

function remedy(refusal: Rejection, nameOf: Naming): string {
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
  const doubtful = hasUnknownWords(attempt) && isDoubtful(encoding);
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
