// The one way in for somebody's results, whatever the format.

import { ask, type Note, refuse, Stop, type Unread } from '../findings.ts';
import { PastLimit, within } from '../limits.ts';
import { coupsIn, pooled, type Recording } from '../recording.ts';
import { initialsIn, plain } from '../words.ts';
import { type Applied, apply, trial } from './apply/apply.ts';
import { textOf } from './apply/lines.ts';
import { choose, requireExplained, withoutAsides } from './choose.ts';
import { KEYS_ROW, type Source } from './grid/grid.ts';
import { jsonGrid, parseJson } from './grid/json.ts';
import { decode, encodingOf, textSource, tidied } from './grid/text.ts';
import { sheetsOf } from './grid/xlsx.ts';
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

function readText(original: string, context: Context): Recording {
  const text = tidied(original);
  const start = text.slice(0, 2 ** 16);
  if ((start.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0) > 2 + start.length / 20)
    throw refuse({ code: 'not-text' });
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
function readWorkbook(bytes: Uint8Array, context: Context): Recording {
  const { trace } = context;
  const wanted = context.answers.sheet;
  const all = sheetsOf(bytes);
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
    const grid = sheet.grid();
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
      ? /limit|damaged|unexplained/.test(result.refusal.code)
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

/** Of sheets with no coups, the one with most to say. */
function rankOf(result: Attempt): number {
  return result.kind === 'refused'
    ? ['empty', 'nothing'].indexOf(result.refusal.code) >>> 0
    : 2 ** 33;
}

function attempt(trace: Trace, read: () => Recording): Attempt {
  try {
    const recording = read();
    return { ...trace, kind: 'read', recording };
  } catch (error) {
    if (error instanceof Stop) return { ...trace, ...error.unread };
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
    within('bytes', input.length);
    if (typeof input === 'string') return readText(input, context);
    const signature = String.fromCharCode(...input.subarray(0, 8));
    if (signature.startsWith('PK\x03\x04')) return readWorkbook(input, context);
    if (signature.startsWith('\xd0\xcf\x11\xe0')) throw refuse({ code: 'old-office' });
    if (/^(%PDF-|\{\\rtf|\x89PNG|GIF8|\xff\xd8\xff|RIFF)/.test(signature))
      throw refuse({ code: 'not-text' });
    const name = (context.trace.encoding =
      answers.encoding ?? encodingOf(input.subarray(0, 2 ** 15)));
    return noting(readText(decode(input, name), context), { code: 'encoding', name });
  });
}
