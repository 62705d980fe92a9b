// Reads one text, sheet or list: each of its blocks alone, and then all of them together.

import { ask, layoutOptions, refuse, Stop } from '../findings.ts';
import { tallyOf } from '../headings.ts';
import { isShoeLength, joinedShoe, pooled, type Recording } from '../recording.ts';
import { initialsIn, Vocabulary } from '../words.ts';
import { MOST_NAMED, quoted } from './apply/account.ts';
import { apply, trial } from './apply/apply.ts';
import { textOf } from './apply/lines.ts';
import { blocksOf, type SheetBlock } from './blocks/blocks.ts';
import { type Candidate, check } from './checks/checks.ts';
import { type Marking, shoesAreNotTooShort, unwrap } from './checks/lengths.ts';
import { type Grid, KEYS_ROW, type Row, type Source } from './grid/grid.ts';
import { type Answers, isLeftOut, type Layout, type Proposal } from './reading.ts';
import { propose } from './rules.ts';

/** How far a reading got, so that it can be shown, whether or not it reached the end. */
export interface Trace {
  encoding?: string;
  sheets?: string[];
  /** The whole sheet, and the block of it that is shown. */
  whole?: Source;
  source?: Source;
  proposal?: Proposal;
}

export interface Context {
  answers: Answers;
  trace: Trace;
  /** Sees each row as it is read, with the share that is done. */
  watch: (row: Row, done: number) => void;
}

/** Cards that break the rules more often than this, in so many coups, are something else. */
const NOT_CARDS = { share: 0.8, coups: 20 };
/** Two blocks show one shoe if their first or last so many wins are the same. */
const SAME_SHOE = 16;
/** Of two blocks that show one shoe, the one that can hold more about it is kept. */
const FULLEST_FIRST = ['table', 'list', 'columns', 'lines', 'other', 'bead-plate', 'big-road'];

/** Lines of totals under the results, and rows that the user left out, are no guide to the layout. */
function withoutTotals({ lines, grids }: Source, answers: Answers): Source {
  const words = new Vocabulary(answers.codes ?? {});
  const texts = lines.sample.map((row) => textOf(row));
  const totals = lines.sample.filter((_, at) => /\d/.test(texts[at]) && tallyOf(texts[at], words));
  const results = texts.reduce((sum, text) => sum + words.cell(text).letters.length, 0);
  const areFew = totals.length > 0 && totals.length < Math.max(results, texts.length) / 4;
  const comeLater = results > texts.length || totals[0]?.number > (lines.sample[1]?.number ?? 0);
  const left = new Set(areFew && comeLater ? totals.map(({ number }) => number) : []);
  const kept = (grid: Grid): Grid => ({
    ...grid,
    sample: grid.sample.filter(({ number }) => !left.has(number) && !isLeftOut(number, answers)),
  });
  return { lines: kept(lines), grids: grids.map(kept) };
}

/** The same reading without its cards, if they nearly always break the rules. */
function withoutFalseCards(proposal: Proposal): Proposal | undefined {
  const { grid, reading } = proposal;
  if (!reading.cardStyle) return undefined;
  const { checked, problemCounts } = trial(proposal).recording;
  const broken = Math.max(problemCounts.misdealt, problemCounts.miscalled);
  if (checked < NOT_CARDS.coups || broken <= NOT_CARDS.share * checked) return undefined;
  const { winner, shoe, coup, seat, table, time, ...rest } = reading.roles;
  if (!winner) throw refuse({ code: 'not-cards' });
  const roles = { winner, shoe, coup, seat, table, time, unused: Object.values(rest).flat() };
  return { grid, reading: { ...reading, layout: 'table', roles, cardStyle: undefined } };
}

function readBlock(whole: Source, { answers, trace, watch }: Context): Candidate {
  Object.assign(trace, { source: whole, proposal: undefined });
  const source = withoutTotals(whole, answers);
  const first = source.lines.sample.find(({ number }) => number !== KEYS_ROW);
  if (!first) throw refuse({ code: 'empty' });
  const proposed = propose(source, answers);
  const cardless = answers.columns ? undefined : withoutFalseCards(proposed);
  trace.proposal = cardless ?? proposed;
  const candidate = { ...trace.proposal, ...apply(trace.proposal, watch), answers, first };
  check(candidate);
  if (cardless) candidate.recording.notes.unshift({ code: 'not-cards' });
  return candidate;
}

type ReadBlock = Candidate & SheetBlock;

/** A drawing of a shoe that another block holds too is left out. It confirms how that one runs. */
function withoutCopies(blocks: readonly ReadBlock[]): {
  kept: ReadBlock[];
  confirmed: Set<ReadBlock>;
} {
  const holders = new Map<string, ReadBlock>();
  const copies = new Set<ReadBlock>();
  const confirmed = new Set<ReadBlock>();
  if (blocks.length === 1) return { kept: [...blocks], confirmed };
  const rankOf = ({ kind }: ReadBlock): number => FULLEST_FIRST.indexOf(kind);
  for (const block of [...blocks].sort((a, b) => rankOf(a) - rankOf(b))) {
    const wins = block.recording.shoes.map(({ results }) => results.replaceAll('T', ''));
    const ends = wins.flatMap((each) => [
      `${each.slice(0, SAME_SHOE)}…`,
      `…${each.slice(-SAME_SHOE)}`,
    ]);
    const original = ends
      .map((end) => holders.get(end))
      .find((other) => other && other.kind !== block.kind);
    if (original) {
      copies.add(block);
      confirmed.add(original);
    } else for (const end of ends) holders.set(end, block);
  }
  return { kept: blocks.filter((block) => !copies.has(block)), confirmed };
}

/** Blocks are shoes of their own, unless one's numbers carry on from another's. */
function together(blocks: readonly ReadBlock[]): Recording {
  const all = pooled(blocks.map(({ recording }) => recording));
  all.shoes = [];
  let before: Candidate['span'];
  for (const { recording, span, label } of blocks) {
    const [first, ...rest] = recording.shoes.map((shoe) => ({
      ...shoe,
      label: shoe.label || label,
    }));
    const last = all.shoes.at(-1);
    const mayJoin = last && (first.label === last.label || !first.label);
    if (mayJoin && before && span?.first === before.last + 1) {
      all.shoes[all.shoes.length - 1] = joinedShoe([last, first]);
      before = rest.length > 0 ? span : { first: before.first, last: span.last };
    } else if (mayJoin && span && rest.length === 0 && before?.first === span.last + 1) {
      all.shoes[all.shoes.length - 1] = joinedShoe([first, last]);
      before = { first: span.first, last: before.last };
    } else {
      all.shoes.push(first);
      before = span;
    }
    all.shoes = all.shoes.concat(rest);
  }
  // Blocks that are read alike are described once.
  const codes = all.notes.map((note) =>
    note.code === 'reading' ? note.reading.layout : note.code,
  );
  all.notes = all.notes.filter(
    ({ code }, at) => code === 'skipped' || codes.indexOf(codes[at]) === at,
  );
  all.problems.sort((a, b) => a.row - b.row);
  return all;
}

/** A table, a plate and a road may share a sheet, and none can be read as another. */
function layoutOf(
  { kind }: SheetBlock,
  all: readonly SheetBlock[],
  told?: Layout | null,
): Layout | undefined {
  const isToldOfAnother =
    kind !== 'lines' && kind !== told && all.some((other) => other.kind === told);
  if (isToldOfAnother) return kind === 'bead-plate' || kind === 'big-road' ? kind : undefined;
  return told ?? (kind === 'bead-plate' ? kind : undefined);
}

/** Blocks of totals, notes or bets are left out, if another holds coups. */
function readBlocks(blocks: readonly SheetBlock[], context: Context, asides: Row[]): ReadBlock[] {
  const { answers } = context;
  const read: ReadBlock[] = [];
  let refusal: Stop | undefined;
  for (const block of blocks) {
    const layout = layoutOf(block, blocks, answers.layout);
    try {
      read.push({
        ...readBlock(block.source, { ...context, answers: { ...answers, layout } }),
        ...block,
      });
    } catch (error) {
      const code =
        error instanceof Stop && error.unread.kind === 'refused' && error.unread.refusal.code;
      if (!code || !/empty|nothing|counts|bets/.test(code) || blocks.length === 1) throw error;
      refusal ??= error;
      asides.push(...block.source.lines.sample);
    }
  }
  if (refusal && read.length === 0) throw refusal;
  return read;
}

/** Undefined for a drawing, whose shape has already shown where its shoes end. */
function markingOf(blocks: readonly ReadBlock[], { lines }: Source): Marking | undefined {
  const [{ reading, account, recording, label }] = blocks;
  const { layout, roles } = reading;
  if (layout === 'columns' && /^\d+$/.test(recording.shoes[0].label)) return 'each';
  if (layout !== 'table' && layout !== 'rows') return undefined;
  const areNamed = lines.namesShoes || reading.namesShoes || account.seen.headed > 0 || label;
  const numbersStartAgain = reading.counting && reading.rowHolds === 'coup';
  if (areNamed || numbersStartAgain || roles.shoe || roles.table) return 'each';
  const firstBreak = [...account.breaks].find((coups) => coups > 0 && coups < account.coups);
  return blocks.length > 1 || isShoeLength(firstBreak ?? 0) ? 'groups' : 'none';
}

export function readSheet(source: Source, context: Context): Recording {
  const { trace } = context;
  const initials = initialsIn(source.lines.sample.map((row) => textOf(row)).join(' '));
  const answers = { ...context.answers, codes: { ...initials, ...context.answers.codes } };
  Object.assign(trace, { whole: source, source, proposal: undefined });
  const { blocks, asides } = blocksOf(source, answers, new Vocabulary(answers.codes));
  const read = readBlocks(blocks, { ...context, answers }, asides);
  const { kept, confirmed } = withoutCopies(read);
  const [{ grid, reading, source: shown }] = kept;
  Object.assign(trace, { source: shown, proposal: { grid, reading } });
  if (!answers.layout && kept.some((block) => block.kind === 'bead-plate' && !confirmed.has(block)))
    throw ask({ about: 'layout', options: layoutOptions('bead-plate', 'one-shoe', 'rows') });

  const recording = blocks.length > 1 ? together(kept) : kept[0].recording;
  if (blocks.length > 1) recording.notes.unshift({ code: 'blocks', count: kept.length });
  if (kept.length < read.length)
    recording.notes.push({ code: 'copies', count: read.length - kept.length });
  if (asides.length > 0) {
    const rows = asides.slice(0, MOST_NAMED).map(quoted);
    recording.notes.push({ code: 'skipped', why: 'aside', rows, total: asides.length });
  }
  const areTables = kept.length > 1 && kept.every(({ kind }) => kind === 'table');
  if (areTables && answers.layout === 'one-shoe') unwrap(recording, new Set());
  const marking = answers.layout || answers.winnerColumn ? undefined : markingOf(kept, source);
  if (marking) shoesAreNotTooShort(recording, marking, reading.layout);
  const areRoads = kept.every(
    (block) => block.reading.layout === 'big-road' || block.reading.rowHolds === 'streak',
  );
  if (areRoads && !recording.shoes.some(({ results }) => results.includes('T')))
    for (const shoe of recording.shoes) shoe.tieless = true;
  return recording;
}
