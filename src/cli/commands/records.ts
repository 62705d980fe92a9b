import { analyse, type Analysis, fairRecordsFor } from '../../records/analysis.ts';
import type { AnalysisJobs } from '../../records/jobs.ts';
import { readRecords } from '../../records/read/read.ts';
import type { Answers, Question } from '../../records/read/source.ts';
import {
  coupsIn,
  MOST_BYTES,
  outcomesOf,
  type Recording,
  tooLarge,
} from '../../records/recording.ts';
import { recordsReport } from '../../records/report.ts';
import { analysisChecks, analysisSettings, answerSettings } from '../../records/settings.ts';
import * as verdict from '../../records/verdict.ts';
import { schemaOf } from '../../settings/schema.ts';
import type { Pool } from '../../simulation/pool.ts';
import { derivedRoads } from '../../roads/derived.ts';
import { count, counted } from '../../text/numbers.ts';
import { printable, quote } from '../../text/quote.ts';
import { defineCommand, jsonSetting, UsageError } from '../command.ts';
import { readInput } from '../input.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

const EXAMPLE_MEANINGS = ['player', 'banker', 'tie'];

/** A question, with the flag that answers it. */
function asking({ about, text, options }: Question): string {
  const flag = `--${answerSettings[about].name}`;
  if (about === 'codes') {
    const example = options.map(({ answer }, index) => `${answer}=${EXAMPLE_MEANINGS[index]}`);
    return `${text} Say so with, for example, ${flag} ${example.join(',')}`;
  }
  const choices = options
    .slice(0, 8)
    .map(({ answer }) => `${flag} ${/^\w+$/.test(answer) ? answer : quote(answer)}`);
  return `${text} Give ${choices.join(' or ')}`;
}

async function recordingIn(path: string, answers: Answers): Promise<Recording> {
  const name = path === '-' ? 'standard input' : `"${path}"`;
  const bytes = await readInput(path, MOST_BYTES);
  if (!bytes) throw new UsageError(`Cannot read ${name}. ${tooLarge('It')}`);
  const reading = readRecords(bytes, answers);
  if (reading.kind === 'read') return reading.recording;
  throw new UsageError(
    reading.kind === 'refused'
      ? `Cannot read ${name}. ${reading.message}`
      : `There is more than one way to read ${name}. ${asking(reading.question)}`,
  );
}

const WIDTH = 96;
const MOST_SHOES_SHOWN = 10;
const MOST_LETTERS_SHOWN = 200;

function paragraph(...sentences: string[]): string {
  const lines = new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g');
  return sentences.join(' ').replace(lines, '$1\n');
}

function shoesText({ shoes }: Recording): string {
  const rows = shoes.slice(0, MOST_SHOES_SHOWN).flatMap(({ results }, index) => {
    const shown = results.slice(0, MOST_LETTERS_SHOWN);
    const { bigEyeBoy, smallRoad, cockroachPig } = derivedRoads(outcomesOf(shown));
    return [
      [`Shoe ${index + 1}`, shown === results ? shown : `${shown}…`],
      ['  Big Eye Boy', bigEyeBoy],
      ['  Small Road', smallRoad],
      ['  Cockroach Pig', cockroachPig],
    ].filter(([, marks]) => marks !== '');
  });
  const more = shoes.length - MOST_SHOES_SHOWN;
  return table(rows, 2) + (more > 0 ? `And ${count(more)} more, which --json lists.\n` : '');
}

function readable(recording: Recording, analysis: Analysis): string {
  const { shoes, notes, problems } = recording;
  const tableOf = ({ head, rows }: { head: string[]; rows: string[][] }): string =>
    table([head, ...rows]);
  const size = `${counted(analysis.coups, 'coup')} in ${counted(shoes.length, 'shoe')}.`;
  const rivals = `Compared with ${verdict.rivalsInWords(analysis)}.`;
  return [
    `${size}\n${notes.map((note) => `  ${note}\n`).join('')}`,
    shoesText(recording),
    paragraph(verdict.dealingInWords(recording)) +
      problems.map(({ row, message }) => `  Row ${row}: ${message}.\n`).join(''),
    tableOf(verdict.shareRows(analysis)),
    `${paragraph(rivals)}Seed: ${printable(analysis.values.seed)}\n`,
    tableOf(verdict.checkRows(analysis)) + paragraph(verdict.RUNS_NOTE),
    paragraph(`${verdict.headline(analysis)}.`, verdict.fairnessInWords(analysis)),
    paragraph(verdict.biasInWords(analysis)),
    paragraph(
      verdict.systemInWords(analysis),
      verdict.luckInWords(analysis),
      verdict.HINDSIGHT_NOTE,
    ),
  ].join('\n');
}

export const command = defineCommand({
  description: 'Read your own results: was the shoe fair, and was it dealt by the rules?',
  operand: {
    name: 'file',
    help: `Text, CSV, TSV, JSON or xlsx, up to ${MOST_BYTES / 1e6} MB; - for standard input.`,
  },
  schema: schemaOf(
    { ...answerSettings, ...analysisSettings, ...poolSettings, json: jsonSetting },
    analysisChecks,
  ),
  async run({ codes, winnerColumn, sheet, rules, workers, engine, json, ...values }, { operand }) {
    const recording = await recordingIn(operand, { codes, winnerColumn, sheet, rules });
    const rivals = fairRecordsFor(coupsIn(recording.shoes));
    const analysis = await withProgress(rivals, 'fair records', (report) =>
      withPool('records', { workers, engine }, (pool: Pool<AnalysisJobs>, signal) =>
        analyse(pool, recording.shoes, values, signal, report),
      ),
    );
    await (json
      ? printJson(recordsReport(recording, analysis))
      : print(readable(recording, analysis)));
  },
});
