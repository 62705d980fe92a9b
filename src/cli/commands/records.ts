import { flawText } from '../../files/flaw-words.ts';
import { FILE_LIMITS } from '../../files/flaws.ts';
import { analyse, type Analysis, fairRecordsFor } from '../../records/analysis.ts';
import type { AnalysisJobs } from '../../records/jobs.ts';
import { LIMITS } from '../../records/limits.ts';
import type { Answers } from '../../records/read/reading.ts';
import { problemText } from '../../records/fault-words.ts';
import { shoeText, understood } from '../../records/reading-words.ts';
import {
  coupsIn,
  type Named,
  outcomesOf,
  pooledRecords,
  type Recording,
} from '../../records/recording.ts';
import { recordsReport } from '../../records/report.ts';
import { analysisValues, recordingIn, recordsSchema, Unreadable } from '../../records/run.ts';
import * as verdict from '../../records/verdict.ts';
import { derivedRoads } from '../../roads/derived.ts';
import { schemaOf } from '../../settings/schema.ts';
import type { Pool } from '../../simulation/pool.ts';
import { count } from '../../text/numbers.ts';
import { printable } from '../../text/quote.ts';
import { asFlag, defineCommand, jsonSetting, UsageError } from '../command.ts';
import { readInput } from '../input.ts';
import { print, printJson, table, withProgress } from '../output.ts';
import { poolSettings, withPool } from '../threads.ts';

function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(error.message) : error;
  }
}

function nameOf(path: string): string {
  return path === '-' ? 'standard input' : `"${printable(path)}"`;
}

async function recordsIn(paths: readonly string[], answers: Answers): Promise<Named[]> {
  const records: Named[] = [];
  let coups = 0;
  for (const path of paths) {
    const name = nameOf(path);
    const bytes = await readInput(path, FILE_LIMITS.bytes);
    if (!bytes)
      throw new UsageError(
        `Cannot read ${name}. ${flawText({ code: 'too-large', most: FILE_LIMITS.bytes })}`,
      );
    const recording = refusing(() => recordingIn(bytes, name, answers, asFlag));
    coups += coupsIn(recording.shoes);
    if (coups > LIMITS.coups) {
      throw new UsageError(
        `Together, the files have more than ${count(LIMITS.coups)} coups, which is the limit.`,
      );
    }
    records.push({ name: path, recording });
  }
  return records;
}

/** Its name heads its notes, among those of other files. */
function introduced({ name, recording }: Named): Named {
  const heading = { code: 'said', text: `In ${nameOf(name)}:` } as const;
  return { name, recording: { ...recording, notes: [heading, ...recording.notes] } };
}

const WIDTH = 96;
const MOST_SHOES_SHOWN = 10;
const MOST_PROBLEMS_SHOWN = 100;
const MOST_RESULTS_SHOWN = 1000;
const MOST_LETTERS_SHOWN = 200;

function paragraph(...sentences: string[]): string {
  const lines = new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g');
  return sentences.join(' ').replace(lines, '$1\n');
}

function shoesText({ shoes }: Recording): string {
  const rows = shoes.slice(0, MOST_SHOES_SHOWN).flatMap(({ results, label }, index) => {
    const shown = results.slice(0, MOST_LETTERS_SHOWN);
    const { bigEyeBoy, smallRoad, cockroachPig } = derivedRoads(outcomesOf(shown));
    return [
      [
        printable(shoeText(index + 1, label, results.length)),
        shown === results ? shown : `${shown}…`,
      ],
      ['  Big Eye Boy', bigEyeBoy],
      ['  Small Road', smallRoad],
      ['  Cockroach Pig', cockroachPig],
    ].filter(([, marks]) => marks !== '');
  });
  const more = shoes.length - MOST_SHOES_SHOWN;
  return table(rows, 2) + (more > 0 ? `And ${count(more)} more, which --json lists.\n` : '');
}

/** How one file was read, and the shoes that it gave. */
function readingText({ name, recording }: Named, isAlone: boolean): string {
  const size = verdict.sizeInWords(coupsIn(recording.shoes), recording.shoes.length);
  const notes = understood(recording.notes).map((note) => `  ${note}\n`);
  return `${isAlone ? '' : `${nameOf(name)}: `}${size}\n${notes.join('')}\n${shoesText(recording)}`;
}

const HOW_TO_CHANGE =
  'Each shoe starts at the left. If these are not your shoes, change how they are read with --order, --layout, --columns or --shoe-order.';

function problemsText({ problems, problemCounts }: Recording): string {
  const lines = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map((problem) => `  ${printable(verdict.placeInWords(problem))}: ${problemText(problem)}.\n`);
  const more = problemCounts.rows - lines.length;
  return (
    lines.join('') +
    (more > 0
      ? `  And ${count(more)} more; --json lists the first ${count(problems.length)}.\n`
      : '')
  );
}

function tableOf({ head, rows }: verdict.TextRows): string {
  return table([head, ...rows]);
}

function readable(records: readonly Named[], recording: Recording, analysis: Analysis): string {
  const { observed, theory } = analysis;
  const { shoes = [] } = observed;
  const more = shoes.length - MOST_RESULTS_SHOWN;
  return [
    ...records.map((record) => readingText(record, records.length === 1)),
    paragraph(HOW_TO_CHANGE),
    ...(records.length > 1
      ? [`In that order: ${verdict.sizeInWords(observed.coups, recording.shoes.length)}\n`]
      : []),
    paragraph(verdict.dealingInWords(recording)) + problemsText(recording),
    tableOf(verdict.shareRows(observed, theory)),
    `${paragraph(verdict.rivalsInWords(analysis))}Seed: ${printable(observed.values.seed)}\n`,
    tableOf(verdict.checkRows(theory)) + paragraph(verdict.STREAKS_NOTE),
    paragraph(verdict.headline(theory), verdict.fairnessInWords(theory)),
    paragraph(verdict.biasInWords(analysis)),
    paragraph(verdict.costInWords(analysis)) +
      paragraph(
        printable(verdict.playedInWords(observed)),
        verdict.luckInWords(theory),
        verdict.HINDSIGHT_NOTE,
      ),
    ...(shoes.length > 0 ? [tableOf(verdict.shoeRows(shoes, MOST_RESULTS_SHOWN))] : []),
    ...(more > 0 ? [`And ${count(more)} more, which --json lists.\n`] : []),
  ].join('\n');
}

export const command = defineCommand({
  description: 'Read your own results: was the shoe fair, and was it dealt by the rules?',
  operand: {
    name: 'file',
    help: `Text, CSV, JSON, a workbook, a document or a zip, up to ${FILE_LIMITS.bytes / 1e6} MB; - for standard input. Several are pooled, in the order given.`,
  },
  schema: schemaOf(
    { ...recordsSchema.settings, ...poolSettings, json: jsonSetting },
    recordsSchema.checks,
  ),
  async run(values, { operands }) {
    const records = await recordsIn(operands, values);
    const recording = pooledRecords(records.length > 1 ? records.map(introduced) : records);
    const settings = refusing(() => analysisValues(values, recording, asFlag));
    const rivals = fairRecordsFor(coupsIn(recording.shoes));
    const analysis = await withProgress(rivals, 'fair records', (report) =>
      withPool('records', values, (pool: Pool<AnalysisJobs>, signal) =>
        analyse(pool, recording.shoes, settings, signal, report),
      ),
    );
    await (values.json
      ? printJson(recordsReport(recording, analysis))
      : print(readable(records, recording, analysis)));
  },
});
