// The one way in for somebody's results, whatever the format.

import { Flawed } from '../../files/flaws.ts';
import { openFile } from '../../files/open.ts';
import type { Sheet } from '../../files/rows.ts';
import { ask, type Note, refuse, Stop, type Unread } from '../findings.ts';
import { PastLimit, within } from '../limits.ts';
import { coupsIn, pooled, type Recording } from '../recording.ts';
import { initialsIn, plain } from '../words.ts';
import { type Applied, apply, trial } from './apply/apply.ts';
import { textOf } from './apply/lines.ts';
import { choose, requireExplained, withoutAsides } from './choose.ts';
import { gridOf, KEYS_ROW, type Source } from './grid/grid.ts';
import { jsonGrid, parseJson } from './grid/json.ts';
import { textSource } from './grid/text.ts';
import { ALL, type Answers, type Proposal } from './reading.ts';

/** How far a reading got, so that it can be shown, whether or not it reached the end. */
export interface Trace {
  encoding?: string;
  sheets?: string[];
  source?: Source;
  proposal?: Proposal;
}

export type Attempt = Trace & (Unread | { kind: 'read'; recording: Recording });

interface Context {
  answers: Answers;
  trace: Trace;
  progress: (done: number) => void;
}

/** Cards that break the rules more often than this, in so many coups, are something else. */
const NOT_CARDS = { share: 0.8, coups: 20 };

function noting(recording: Recording, ...notes: Note[]): Recording {
  return { ...recording, notes: [...notes, ...recording.notes] };
}

/** Quotation marks that do not pair would swallow rows, so the text is read again without them. */
class StrayQuote extends Error {}

function readSource(
  whole: Source,
  { answers: told, trace, progress }: Context,
  quoting = false,
): Recording {
  const initials = initialsIn(whole.lines.sample.map((row) => textOf(row)).join(' '));
  const answers = { ...told, codes: { ...initials, ...told.codes } };
  Object.assign(trace, { source: whole, proposal: undefined });
  const source = withoutAsides(whole, answers);
  const first = source.lines.sample.find(({ number }) => number !== KEYS_ROW);
  if (!first) throw refuse({ code: 'empty' });
  const run = (proposal: Proposal): Applied =>
    apply((trace.proposal = proposal), (row, done) => {
      if (quoting && row.openQuote) throw new StrayQuote();
      if (row.number % 4096 === 0) progress(done);
    });
  const chosen = choose(source, answers);
  const { checked, problemCounts } = trial(chosen).recording;
  const doubted =
    !answers.columns &&
    checked >= NOT_CARDS.coups &&
    Math.max(problemCounts.misdealt, problemCounts.miscalled) > NOT_CARDS.share * checked;
  if (doubted) {
    const { winner, shoe, coup, seat, ...rest } = chosen.reading.roles;
    if (!winner) throw refuse({ code: 'not-cards' });
    const roles = { winner, shoe, coup, seat, unused: Object.values(rest).flat() };
    chosen.reading = { ...chosen.reading, layout: 'table', roles, cardStyle: undefined };
  }
  const applied = run(chosen);
  requireExplained(applied, first);
  const { shoes, notes } = applied.recording;
  if (doubted) notes.unshift({ code: 'not-cards' });
  const isRoad = chosen.reading.layout === 'big-road' || chosen.reading.rowHolds === 'streak';
  if (isRoad && !shoes.some(({ results }) => results.includes('T'))) {
    for (const shoe of shoes) shoe.tieless = true;
    notes.push({ code: 'tieless' });
  }
  return applied.recording;
}

function readText(text: string, context: Context): Recording {
  const json = parseJson(text);
  if (json !== undefined) {
    const grid = jsonGrid(json);
    return noting(readSource({ lines: grid, grids: [grid] }, context), { code: 'json' });
  }
  try {
    return readSource(textSource(text, true), context, true);
  } catch (error) {
    const swallowed = context.trace.source?.grids[0].sample.some(({ openQuote }) => openQuote);
    if (!(error instanceof StrayQuote || (error instanceof Stop && swallowed))) throw error;
    return noting(readSource(textSource(text, false), context), { code: 'plain-quotes' });
  }
}

/** Sheets that are laid out alike, with different results, are a shoe to a sheet. */
function readWorkbook(all: Sheet[], context: Context): Recording {
  const { trace } = context;
  const wanted = context.answers.sheet;
  const names = (trace.sheets = all.map(({ name }) => name));
  const options = (some: { name: string }[]): { answers: Answers }[] =>
    some.map(({ name }) => ({ answers: { sheet: name } }));
  const named = wanted
    ? (all.find(({ name }) => plain(name) === plain(wanted)) ?? all[Number(wanted) - 1])
    : undefined;
  if (wanted && wanted !== ALL && !named)
    throw ask({ about: 'no-sheet', name: wanted, options: options(all) });
  const sheets = named ? [named] : all.filter(({ hidden }) => !hidden);
  let coups = 0;
  const tried = sheets.map((sheet, at) => {
    const own = {} as Trace;
    const grid = gridOf(sheet.each);
    const progress = (done: number): void => context.progress((at + done) / sheets.length);
    const result = attempt(own, () =>
      readSource({ lines: grid, grids: [grid] }, { ...context, trace: own, progress }),
    );
    const shoes = result.kind === 'read' ? result.recording.shoes : [];
    within('coups', (coups += coupsIn(shoes)));
    return { name: sheet.name, result, letters: shoes.map(({ results }) => results).join() };
  });
  // Notes, summaries and the list behind a menu hold no coups. A sheet that is unclear may.
  const holding = tried.filter(({ result, letters }) =>
    result.kind === 'refused'
      ? /limit|file|unexplained/.test(result.refusal.code)
      : [...letters].sort().join('') !== 'BPT' || tried.length === 1,
  );
  const likely =
    holding.length > 0
      ? holding
      : [...tried].sort((a, b) => rankOf(b.result) - rankOf(a.result)).slice(0, 1);
  if (likely.length === 0) throw refuse({ code: 'empty' });
  const unread = likely.find(({ result }) => result.kind !== 'read');
  const { source, proposal } = (unread ?? likely[0]).result;
  Object.assign(trace, { source, proposal });
  const shapes = likely
    .map(({ result }) => result.proposal?.reading)
    .map((each) => JSON.stringify([each?.layout, each?.layout === 'table' && each.names]));
  const alike =
    new Set(shapes).size === 1 &&
    (unread ?? new Set(likely.map(({ letters }) => letters)).size === likely.length);
  if (!alike && wanted !== ALL)
    throw ask({ about: 'sheets', options: options([...likely, { name: ALL }]) });
  const recordings = likely.map(({ name, result }, at): Recording => {
    if (result.kind !== 'read') throw new Stop(result);
    const { shoes, problems, notes } = result.recording;
    if (likely.length === 1) return result.recording;
    return {
      ...result.recording,
      shoes: shoes.map((shoe) => ({ ...shoe, label: `${name} ${shoe.label}`.trim() })),
      problems: problems.map((problem) => ({ ...problem, source: name })),
      notes:
        at === 0 || shapes[at] !== shapes[0]
          ? notes
          : notes.filter(({ code }) => code === 'skipped'),
    };
  });
  const read = likely.map(({ name }) => name);
  return noting(pooled(recordings), {
    code: 'sheets',
    read,
    left: names.filter((name) => !read.includes(name)),
  });
}

/** Of sheets with no coups, the one with the highest rank has most to say. */
function rankOf(result: Attempt): number {
  if (result.kind !== 'refused') return 3;
  if (result.refusal.code === 'empty') return 0;
  return result.refusal.code === 'nothing' ? 1 : 2;
}

function attempt(trace: Trace, read: () => Recording): Attempt {
  try {
    const recording = read();
    return { ...trace, kind: 'read', recording };
  } catch (error) {
    if (error instanceof Stop) return { ...trace, ...error.unread };
    if (error instanceof Flawed)
      return { ...trace, kind: 'refused', refusal: { code: 'file', flaw: error.flaw } };
    if (error instanceof PastLimit)
      return { ...trace, kind: 'refused', refusal: { code: 'limit', limit: error.limit } };
    throw error;
  }
}

/** Reads a file's bytes, or pasted text. The format is told from the content alone. */
export function readRecords(
  input: Uint8Array | string,
  answers: Answers = {},
  progress: Context['progress'] = () => undefined,
): Attempt {
  const context: Context = { answers, progress, trace: {} };
  return attempt(context.trace, () => {
    const [part, ...more] = openFile(input, { name: '' }, answers);
    if (!part || more.length > 0) throw new Flawed({ code: 'not-text' });
    if (part.kind === 'skipped') throw new Flawed(part.flaw);
    if (part.kind === 'workbook') return readWorkbook(part.sheets, context);
    context.trace.encoding = part.encoding;
    const recording = readText(part.text, context);
    return part.encoding ? noting(recording, { code: 'encoding', name: part.encoding }) : recording;
  });
}
