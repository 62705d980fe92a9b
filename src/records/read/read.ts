// The one way in for somebody's results, whatever the format.

import { Flawed } from '../../files/flaws.ts';
import { openFile, type Part } from '../../files/open.ts';
import { illustrated, pictureOf } from '../choices.ts';
import {
  ask,
  type Note,
  type Option,
  refuse,
  type Several,
  Stop,
  type Unread,
} from '../findings.ts';
import { PastLimit, within } from '../limits.ts';
import { coupsIn, pooled, type Recording } from '../recording.ts';
import { plain } from '../words.ts';
import { gridOf, sourceOf } from './grid/grid.ts';
import { jsonLists } from './grid/json-lists.ts';
import { pairsGrid, parseJson } from './grid/json.ts';
import { textSource } from './grid/text.ts';
import { ALL, type Answers } from './reading.ts';
import { type Context, readSheet, type Trace } from './sheet.ts';

export type Attempt = Trace & (Unread | { kind: 'read'; recording: Recording });

/** A sheet of a workbook, a list in JSON, or a file in a zip. */
interface Member {
  name: string;
  hidden: boolean;
  /** Members of different kinds are not read together unasked. */
  kind?: string;
  read: (context: Context) => Recording;
}

const ROWS_BETWEEN_REPORTS = 4096;
/** A fair shoe goes this long without a tie less than one time in a hundred. */
const TOO_LONG_WITHOUT_A_TIE = 47;
/** Of members with no coups, the one that is shown has the most to say. */
const LEAST_TO_SAY = ['nothing', 'file', 'empty'];

function noting(recording: Recording, ...notes: Note[]): Recording {
  return { ...recording, notes: [...notes, ...recording.notes] };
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

/** Notes, summaries and the list behind a menu hold no coups. A member that is unclear may. */
function mayHoldCoups(result: Attempt, several: Several): boolean {
  if (result.kind === 'question') return true;
  if (result.kind === 'read') return [...lettersOf(result).slice(0, 4)].sort().join('') !== 'BPT';
  const { refusal } = result;
  if (refusal.code === 'file') return several !== 'members' || refusal.flaw.code !== 'not-text';
  return refusal.code === 'limit' || refusal.code === 'unexplained';
}

function lettersOf(result: Attempt): string {
  return result.kind === 'read' ? result.recording.shoes.map(({ results }) => results).join() : '';
}

/** Members that are laid out alike, with different results, are read together. */
function readSeveral(all: readonly Member[], several: Several, context: Context): Recording {
  const { trace, answers } = context;
  const wanted = answers.sheet;
  const names = all.map(({ name }) => name);
  if (all.length === 0) throw refuse({ code: 'empty' });
  trace.sheets = names;
  const option = (sheet: string): Option => ({ answers: { sheet } });
  const named = wanted
    ? (all.find(({ name }) => plain(name) === plain(wanted)) ?? all[Number(wanted) - 1])
    : undefined;
  if (wanted && wanted !== ALL && !named)
    throw ask({ about: 'no-sheet', name: wanted, options: names.map(option) });
  const members = named ? [named] : all.filter(({ hidden }) => !hidden);
  let coups = 0;
  const tried = members.map(({ name, kind, read }, at) => {
    const own: Context = {
      answers: { ...answers, sheet: wanted === ALL ? ALL : null },
      trace: {},
      watch: (row, done) => context.watch(row, (at + done) / members.length),
    };
    const result = attempt(own.trace, () => read(own));
    coups += result.kind === 'read' ? coupsIn(result.recording.shoes) : 0;
    within('coups', coups);
    return { name, kind, result };
  });
  const quietness = ({ result }: (typeof tried)[0]): number =>
    result.kind === 'refused' ? LEAST_TO_SAY.indexOf(result.refusal.code) : -2;
  const holding = tried.filter(({ result }) => mayHoldCoups(result, several));
  const likely =
    holding.length > 0 ? holding : tried.sort((a, b) => quietness(a) - quietness(b)).slice(0, 1);
  if (likely.length === 0) throw refuse({ code: 'empty' });
  const unread = likely.find(({ result }) => result.kind !== 'read');
  const { whole, source, proposal, encoding = trace.encoding } = (unread ?? likely[0]).result;
  Object.assign(trace, { whole, source, proposal, encoding });

  const shapes = likely.map(({ kind, result }) => {
    const reading = result.proposal?.reading;
    return [kind, reading?.layout, reading?.layout === 'table' ? reading.names : []].join();
  });
  const differ = new Set(likely.map(({ result }) => lettersOf(result))).size === likely.length;
  const areAlike = new Set(shapes).size === 1 && (unread !== undefined || differ);
  const recordings = likely.map(({ result }) => (result.kind === 'read' ? [result.recording] : []));
  if (!areAlike && wanted !== ALL) {
    const pictured = (sheet: string, some: Recording[]): Option => ({
      ...option(sheet),
      picture: some.length > 0 ? pictureOf(pooled(some).shoes) : undefined,
    });
    const each = likely.map(({ name }, at) => pictured(name, recordings[at]));
    throw ask({ about: several, options: [...each, pictured(ALL, recordings.flat())] });
  }
  const sourced = likely.map(({ name, result }, at): Recording => {
    if (result.kind !== 'read') throw new Stop(result);
    const { shoes, problems, notes } = result.recording;
    if (likely.length === 1) return result.recording;
    return {
      ...result.recording,
      shoes: shoes.map((shoe) => ({ ...shoe, label: `${name} ${shoe.label}`.trim() })),
      problems: problems.map((problem) => ({ ...problem, source: name })),
      notes: notes.filter(
        ({ code }) => at === 0 || shapes[at] !== shapes[0] || /skipped|reversed|sorted/.test(code),
      ),
    };
  });
  const read = likely.map(({ name }) => name);
  return noting(pooled(sourced), {
    code: several,
    read,
    left: names.filter((name) => !read.includes(name)),
  });
}

/** Quotation marks that do not pair would swallow rows, so the text is read again without them. */
class StrayQuote extends Error {}

function readText(text: string, context: Context): Recording {
  const json = parseJson(text);
  if (json !== undefined) {
    const lists = jsonLists(json).map(({ grid, ...list }) => ({
      ...list,
      read: (own: Context) => readSheet(sourceOf(grid()), own),
    }));
    return noting(
      lists.length > 1 ? readSeveral(lists, 'lists', context) : lists[0].read(context),
      { code: 'json' },
    );
  }
  const source = textSource(text, true);
  const pairs = pairsGrid(source.lines);
  if (pairs) return noting(readSheet(sourceOf(pairs), context), { code: 'pairs' });
  const watch: Context['watch'] = (row, done) => {
    if (row.openQuote) throw new StrayQuote();
    context.watch(row, done);
  };
  try {
    return readSheet(source, { ...context, watch });
  } catch (error) {
    const swallowed = source.grids[0].sample.some(({ openQuote }) => openQuote);
    if (!(error instanceof StrayQuote || (error instanceof Stop && swallowed))) throw error;
    return noting(readSheet(textSource(text, false), context), { code: 'plain-quotes' });
  }
}

function readPart(part: Part, context: Context): Recording {
  if (part.kind === 'skipped') throw new Flawed(part.flaw);
  if (part.kind === 'workbook') {
    const sheets = part.sheets.map(({ each, ...sheet }) => ({
      ...sheet,
      read: (own: Context) => readSheet(sourceOf(gridOf(each)), own),
    }));
    return readSeveral(sheets, 'sheets', context);
  }
  context.trace.encoding = part.encoding;
  const recording = readText(part.text, context);
  return part.encoding ? noting(recording, { code: 'encoding', name: part.encoding }) : recording;
}

/** A long record with no tie at all has left them out. */
function markTieless({ shoes, notes }: Recording, { ties }: Answers): void {
  const hasTies = shoes.some(({ results }) => results.includes('T'));
  const isLeftOut = ties
    ? ties === 'left-out'
    : !hasTies && coupsIn(shoes) >= TOO_LONG_WITHOUT_A_TIE;
  for (const shoe of shoes) {
    if (ties === 'recorded') delete shoe.tieless;
    else if (isLeftOut && !shoe.results.includes('T')) shoe.tieless = true;
  }
  if (shoes.some((shoe) => shoe.tieless)) notes.push({ code: 'tieless' });
}

function moveShoes(recording: Recording, { shoeOrder }: Answers): void {
  const { shoes, notes } = recording;
  if (!shoeOrder) return;
  const first = shoeOrder === 'reversed' ? shoes.map((_, at) => shoes.length - at) : shoeOrder;
  const missing = first.find((number) => number > shoes.length);
  if (missing) throw refuse({ code: 'no-shoe', shoe: missing, shoes: shoes.length });
  const moved = new Set(first);
  recording.shoes = [
    ...first.map((number) => shoes[number - 1]),
    ...shoes.filter((_, at) => !moved.has(at + 1)),
  ];
  notes.push({ code: 'shoes-moved' });
}

/** Reads a file's bytes, or pasted text. The format is told from the content alone. */
export function readRecords(
  input: Uint8Array | string,
  answers: Answers = {},
  progress: (done: number) => void = () => undefined,
): Attempt {
  const watch: Context['watch'] = ({ number }, done) => {
    if (number % ROWS_BETWEEN_REPORTS === 0) progress(done);
  };
  const context: Context = { answers, watch, trace: {} };
  const result = attempt(context.trace, () => {
    const parts = openFile(input, { name: '' }, answers);
    const members = parts.map((part) => ({
      name: part.name,
      hidden: false,
      read: (own: Context) => readPart(part, own),
    }));
    const recording =
      parts.length === 1 ? readPart(parts[0], context) : readSeveral(members, 'members', context);
    markTieless(recording, answers);
    moveShoes(recording, answers);
    return recording;
  });
  if (result.kind !== 'question') return result;
  const tryOn = (source: NonNullable<Trace['whole']>, given: Answers): Attempt => {
    const trace = {};
    return attempt(trace, () =>
      readSheet(source, { answers: given, trace, watch: () => undefined }),
    );
  };
  return { ...result, question: illustrated(result.question, result.whole, answers, tryOn) };
}
