// A student's work in the 4,096 characters that a course page keeps: `BLC1`, packed JSON, and a check.
// Each answer is `<tag><rest of its id>=<text>`, with `!` for `=` once it is locked. A tag stands
// for a question's id, since the ids would otherwise take more room than the answers.

import * as v from 'valibot';
import { lessonOf } from '../../lessons/course.ts';
import type { Work } from '../../lessons/sheets.ts';
import { dialId } from '../../lessons/steps.ts';
import { typedId } from '../../practice/stored.ts';
import { triesId } from '../../questions/task.ts';
import { checksumOf } from '../base32.ts';
import { pack, unpack } from '../packed.ts';
import { itemsOf, type Paper } from '../paper.ts';

export const LONGEST_SUSPENDED = 4096;
const START = 'BLC1';
const CHECK_WIDTH = 4;
const TAG_WIDTH = 3;
/** Comes before an id that is written in full. */
const IN_FULL = '~';
const MOST_BYTES = 1_000_000;
const TYPED = typedId('');

export interface Suspended {
  work: readonly Work[];
  /** The lock whose word the student has typed. */
  opened: string | null;
}

/** What there was no room for. */
export interface LeftOut {
  writing: number;
  papers: number;
}

const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    opened: v.nullable(v.string()),
    whole: v.boolean(),
    // A paper's id, its seed unless that is the student's own, whether it is dealt, and its answers.
    work: v.array(v.tuple([v.string(), v.nullable(v.string()), v.boolean(), v.array(v.string())])),
  }),
);

const tagOf = (id: string): string => checksumOf(id).slice(-TAG_WIDTH);
const headOf = (id: string): string => id.split('.')[0];

/** By tag. Of two ids with one tag, the second is written in full. */
function idsIn(paper?: Paper): Map<string, string> {
  const questions = paper ? itemsOf(paper).map(({ question }) => question.id) : [];
  const deals = lessonOf(paper?.id ?? '')?.steps.flatMap(({ deal }) => deal?.id ?? []) ?? [];
  return new Map([...questions, ...deals].reverse().map((id) => [tagOf(id), id]));
}

interface Entry {
  /** The tag, the rest of the id, and the sign. */
  name: string;
  text: string;
  isWriting: boolean;
}

/** A dial's place is not worth its room, nor is typing that has been checked or tidied since. */
function entriesOf({ lesson, answers, locked }: Work, paper?: Paper): Entry[] {
  const ids = idsIn(paper);
  const dials = lessonOf(lesson)?.steps.flatMap(({ dial }) => (dial ? dialId(dial) : [])) ?? [];
  const writing = (paper ? itemsOf(paper) : []).filter(({ question }) => question.kind === 'text');
  return [...new Set([...Object.keys(answers), ...locked])].flatMap((id) => {
    const asked = id.endsWith(TYPED) ? id.slice(0, -TYPED.length) : id;
    const isSpent = answers[triesId(asked)] ?? (asked === id ? undefined : answers[asked]);
    if (isSpent || dials.includes(id)) return [];
    const head = headOf(id);
    const short =
      ids.get(tagOf(head)) === head ? tagOf(head) + id.slice(head.length) : IN_FULL + id;
    return {
      name: short + (locked.includes(id) ? '!' : '='),
      text: answers[id] ?? '',
      isWriting: writing.some(({ question }) => question.id === head),
    };
  });
}

/**
 * `papers` has the most important first. What does not fit goes in this order: writing, longest
 * first, and then whole papers from the last. Locked writing keeps its lock, so progress is kept.
 */
export function writeSuspended(
  { work, opened }: Suspended,
  seed: string,
  papers: readonly Paper[],
): { text: string; leftOut: LeftOut } {
  const placeOf = ({ lesson }: Work): number => {
    const place = papers.findIndex(({ id }) => id === lesson);
    return place < 0 ? papers.length : place;
  };
  const kept = [...work]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((each) => ({ ...each, entries: entriesOf(each, papers.at(placeOf(each))) }));
  const writing = kept
    .flatMap(({ entries }) => entries.filter(({ isWriting, text }) => isWriting && text))
    .sort((a, b) => a.text.length - b.text.length);
  const leftOut = { writing: 0, papers: 0 };
  for (;;) {
    const rows = kept.map((each) => [
      each.lesson,
      each.seed === seed ? null : each.seed,
      each.dealt,
      each.entries.map(({ name, text }) => name + text),
    ]);
    const whole = leftOut.writing + leftOut.papers === 0;
    const body = pack(JSON.stringify({ opened, whole, work: rows }));
    const text = START + body + checksumOf(body).slice(-CHECK_WIDTH);
    if (text.length <= LONGEST_SUSPENDED) return { text, leftOut };
    const longest = writing.pop();
    if (longest) longest.text = '';
    else kept.pop();
    leftOut[longest ? 'writing' : 'papers']++;
  }
}

/** Undefined if it is damaged, or from a later release. `paperOf` need only know the ids that were written. */
export function readSuspended(
  text: string,
  seed: string,
  paperOf: (id: string) => Paper | undefined,
): (Suspended & { whole: boolean }) | undefined {
  if (text === '') return { work: [], opened: null, whole: true };
  const body = text.slice(START.length, -CHECK_WIDTH);
  if (text !== START + body + checksumOf(body).slice(-CHECK_WIDTH)) return undefined;
  const { success, output } = v.safeParse(schema, unpack(body, MOST_BYTES));
  if (!success) return undefined;
  const work = output.work.map(([lesson, ownSeed, dealt, entries]): Work => {
    const ids = idsIn(paperOf(lesson));
    const answers: Record<string, string> = {};
    const locked: string[] = [];
    for (const entry of entries) {
      const [, name = '', sign, answer] = /^([^=!]+)([=!])(.*)$/s.exec(entry) ?? [];
      const head = name.startsWith(IN_FULL) ? '' : ids.get(name.slice(0, TAG_WIDTH));
      // The teacher has since taken the question out.
      if (head === undefined) continue;
      const id = head + name.slice(head ? TAG_WIDTH : IN_FULL.length);
      answers[id] = answer;
      if (sign === '!') locked.push(id);
    }
    return { lesson, seed: ownSeed ?? seed, answers, locked, dealt };
  });
  return { ...output, work };
}

/**
 * The course page's work, with whatever this machine has that goes further: more tries, more dealt,
 * or writing for which there was no room. Where the two disagree, the course page is right.
 */
export function resumed(here: Work, there: Work): Work {
  const goesFurther = ([id, text = '']: [string, string | undefined]): boolean => {
    const known = there.answers[id];
    if (!known) return true;
    return !there.locked.includes(id) && (here.locked.includes(id) || text.startsWith(known));
  };
  const further = Object.entries(here.answers).filter(goesFurther);
  const answers = { ...there.answers, ...Object.fromEntries(further) };
  const locked = [...new Set([...there.locked, ...here.locked])];
  return { ...here, seed: there.seed, answers, locked, dealt: here.dealt || there.dealt };
}
