// What each student's hand-ins come to. A later one that only goes further is no clash.

import { rulesOf } from '../questions/kinds.ts';
import type { Question } from '../questions/question.ts';
import { triesId } from '../questions/task.ts';
import { type Collected, type CollectedAs, only } from './collection.ts';
import { CARDS_PAPER, type Part, TALLY_QUESTION } from './hand-in.ts';
import { answerKey, itemsOf, type Paper } from './paper.ts';
import { type Counts, readCounts } from './tallies.ts';

export interface Student {
  seat: number;
  name: string;
  /** From 1, where hand-ins with several names came from its seat. */
  sharer?: number;
  /** How many different codes and sheets came. */
  handIns: number;
  /** The answers that count, by paper. */
  parts: Map<string, Part & { answers: Record<string, string | undefined> }>;
  /** The questions that were answered in two ways, by `answerKey`. */
  changed: Set<string>;
  /** The answers that do not count, earlier drafts included, by `answerKey`. */
  others: Map<string, Set<string>>;
}

/** A seat whose hand-ins came under several names. */
export interface SharedSeat {
  seat: number;
  names: string[];
  /** Undefined until the teacher has said whether they are one student's. */
  same?: boolean;
}

export interface Roll {
  /** Every seat has at least one, from seat 1. */
  students: Student[];
  shared: SharedSeat[];
}

type Handed = CollectedAs<'hand-in'>;

/** One hand-in's answer to one question. */
interface Version {
  answer?: string;
  tries?: string;
  form: Handed['form'];
  /** How many answers came with it. */
  company: number;
}

const TRIES = triesId('');

function movesOf({ answer, tries }: Version): string[] {
  return tries?.split('|') ?? [answer ?? ''];
}

/** A code gives 3/28 as a decimal. */
function isAlike(question: Question | undefined, one: string, other: string): boolean {
  if (one === other || !question) return one === other;
  const [first, second] = [one, other].map((each) => rulesOf(question).code?.pack(question, each));
  return first !== undefined && first === second;
}

function goesOnFrom(later: Version, earlier: Version, question?: Question): boolean {
  const moves = movesOf(later);
  if (earlier.form === 'code' || earlier.tries === undefined)
    return moves.some((move) => isAlike(question, move, earlier.answer ?? ''));
  return movesOf(earlier).every((move, index) => move === moves[index]);
}

/** Which of two different versions counts. Undefined if they clash. */
function fuller(held: Version, next: Version, question?: Question): Version | undefined {
  if (question && !rulesOf(question).locks) {
    if (held.company !== next.company) return next.company > held.company ? next : held;
    return held.answer?.startsWith(next.answer ?? '') ? held : next;
  }
  const isNextFuller = goesOnFrom(next, held, question);
  if (isNextFuller && next.form === 'sheet') return next;
  if (goesOnFrom(held, next, question)) return held;
  return isNextFuller ? next : undefined;
}

const sizeOf = ({ answers }: Part): number => Object.keys(answers).length;

/** A finished paper replaces every draft of it. Among drafts the fullest counts, or else the latest. */
function partsThatCount(
  handIns: readonly Handed[],
  papers: readonly Paper[],
): (part: Part) => boolean {
  const isDraft = ({ lesson, answers }: Part): boolean =>
    papers.find(({ id }) => id === lesson)?.isDraft?.(answers) ?? false;
  const all = handIns.flatMap(({ parts }) => parts);
  return (part) => {
    if (!isDraft(part)) return true;
    const versions = all.filter(({ lesson }) => lesson === part.lesson);
    return (
      versions.every(isDraft) && versions.sort((a, b) => sizeOf(a) - sizeOf(b)).at(-1) === part
    );
  };
}

function studentOf(
  blank: Pick<Student, 'seat' | 'name' | 'sharer'>,
  handIns: readonly Handed[],
  latest: boolean,
  papers: readonly Paper[],
): Student {
  const questionAt = (paper: string, id: string): Question | undefined =>
    papers
      .filter((each) => each.id === paper)
      .flatMap(itemsOf)
      .find(({ question }) => question.id === id)?.question;
  const student: Student = {
    ...blank,
    handIns: new Set(handIns.map(({ source }) => source)).size,
    parts: new Map(),
    changed: new Set(),
    others: new Map(),
  };
  const versions = new Map<string, Version>();

  const settle = (paper: string, id: string, next: Version): Version => {
    const key = answerKey(paper, id);
    const held = versions.get(key);
    if (!held) return next;
    if (held.answer === next.answer && held.tries === next.tries)
      return next.company > held.company ? next : held;
    const question = questionAt(paper, id);
    const agreed = fuller(held, next, question);
    const chosen = agreed ?? (latest ? next : held);
    const { answer: other } = chosen === held ? next : held;
    const isDraft = question?.kind === 'text' && !chosen.answer?.startsWith(other ?? '');
    if (!agreed) student.changed.add(key);
    if (other && (!agreed || isDraft))
      student.others.set(key, (student.others.get(key) ?? new Set<string>()).add(other));
    return chosen;
  };

  const counts = partsThatCount(handIns, papers);
  for (const { form, parts } of handIns) {
    const company = parts.reduce((sum, part) => sum + sizeOf(part), 0);
    for (const { lesson, seed, answers } of parts.filter(counts)) {
      const part = student.parts.get(lesson) ?? { lesson, seed, answers: {} };
      student.parts.set(lesson, part);
      // A sheet names the seed that a code had no room for.
      if (seed !== '' && (latest || part.seed === '')) part.seed = seed;
      const given = Object.keys(answers).filter((id) => answers[id]);
      for (const id of new Set(given.map((each) => each.split(TRIES)[0]))) {
        const next = { answer: answers[id], tries: answers[triesId(id)], form, company };
        const chosen = settle(lesson, id, next);
        versions.set(answerKey(lesson, id), chosen);
        part.answers[id] = chosen.answer;
        if (chosen.tries) part.answers[triesId(id)] = chosen.tries;
        else delete part.answers[triesId(id)];
      }
    }
  }
  return student;
}

/** Capitals, accents and spaces do not make another name. */
function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();
}

/** A seat beyond `seats` is listed if it has handed in. */
export function rollOf(all: readonly Collected[], seats: number, papers: readonly Paper[]): Roll {
  const bySeat = new Map(Array.from({ length: seats }, (_, index) => [index + 1, [] as Handed[]]));
  for (const each of only('hand-in', all)) {
    if (!bySeat.has(each.seat)) bySeat.set(each.seat, []);
    bySeat.get(each.seat)?.push(each);
  }
  const rulings = new Map(only('seat', all).map((each) => [each.seat, each]));

  const roll: Roll = { students: [], shared: [] };
  for (const [seat, handIns] of [...bySeat].sort(([a], [b]) => a - b)) {
    const { latest = false, names: ruling } = rulings.get(seat) ?? {};
    const named = new Map(handIns.map(({ name }) => [plainName(name), name]));
    named.delete('');
    const names = [...named.values()];
    const same = ruling?.among === names.length ? ruling.same : undefined;
    if (names.length > 1) roll.shared.push({ seat, names, same });
    if (names.length < 2 || same) {
      const name = names.at(latest ? -1 : 0) ?? '';
      roll.students.push(studentOf({ seat, name }, handIns, latest, papers));
      continue;
    }
    // A code has no name on it, and goes with the first.
    names.forEach((name, index) => {
      const isTheirs = (each: Handed): boolean =>
        plainName(each.name) === plainName(name) || (index === 0 && !plainName(each.name));
      const blank = { seat, name, sharer: index + 1 };
      roll.students.push(studentOf(blank, handIns.filter(isTheirs), latest, papers));
    });
  }
  return roll;
}

/** A seat that handed in a tally, or a row of a table, counted from 1. */
export type Group = Counts & { name: string; again: boolean } & (
    { seat: number; row?: never } | { row: number; id: string; seat?: never }
  );

export function groupsOf(all: readonly Collected[], students: readonly Student[]): Group[] {
  const key = answerKey(CARDS_PAPER, TALLY_QUESTION.id);
  const seats = students.flatMap(({ seat, name, parts, changed }): Group[] => {
    const counts = readCounts(parts.get(CARDS_PAPER)?.answers[TALLY_QUESTION.id]?.split(',') ?? []);
    return counts ? [{ seat, name, again: changed.has(key), ...counts }] : [];
  });
  const rows = only('row', all);
  const names = rows.map(({ name }) => name.toLowerCase());
  const listed = rows.map(({ id, name, banker, player, tie }, index): Group => {
    const again = name !== '' && names.indexOf(names[index]) < index;
    return { row: index + 1, id, name, again, banker, player, tie };
  });
  return [...seats, ...listed];
}
