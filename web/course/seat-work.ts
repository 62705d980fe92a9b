// The work of whoever is seated: as a hand-in, as a file, and what is not yet handed in.

import { fingerprintOf } from '../../src/classroom/base32.ts';
import { findIn } from '../../src/classroom/find.ts';
import { type HandIn, hasAnswers, type Part } from '../../src/classroom/hand-in.ts';
import type { Paper } from '../../src/classroom/paper.ts';
import { papersOf } from '../../src/classroom/papers.ts';
import { type Seat, seedOf } from '../../src/classroom/seat.ts';
import type { Session } from '../../src/classroom/session.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { rulesOf } from '../../src/questions/kinds.ts';
import { triesId } from '../../src/questions/task.ts';
import { i18n } from '../../src/text/i18n.ts';
import type { StoredFormat } from '../kit/storage.ts';
import { valueOf } from '../kit/storage/value.ts';
import { AnswerStore } from './answers.ts';

/** For each paper, the fingerprint of its part when it was last copied or saved. */
export const HANDED_IN: StoredFormat<Record<string, string>> = {
  name: 'handed-in',
  label: i18n._('your answers'),
  version: 1,
  perSeat: true,
  read: (data) => (typeof data === 'object' && data ? (data as Record<string, string>) : undefined),
};

const answers = new AnswerStore();
/** By a work's answers, which are a new object at each change. A hand-in is made at each key press. */
const knownParts = new WeakMap<object, { paper: Paper; part: Part }>();

export class SeatWork {
  private readonly seed: string;
  private readonly papers: readonly Paper[];

  constructor(
    readonly seat: Seat,
    session: Session,
  ) {
    this.seed = seedOf(seat);
    this.papers = papersOf(session, [], { held: answers.idsOf(this.seed) });
  }

  get name(): string {
    return answers.nameOf(this.seed);
  }

  /** Everything that there is to hand in, whether or not it is set just now. */
  get parts(): Part[] {
    return this.papers.flatMap((paper) => this.partOf(paper) ?? []);
  }

  /** The whole hand-in, as text. */
  get text(): string {
    return writeSheet(this.seat, this.name, this.parts);
  }

  /** The papers that have changed since the hand-in was last copied or saved. */
  get notHandedIn(): Paper[] {
    const handedIn = valueOf(HANDED_IN, this.seed).value ?? {};
    return this.papers.filter((paper) => {
      const part = this.partOf(paper);
      return part && handedIn[paper.id] !== fingerprintOf(part);
    });
  }

  /** The page cannot know that it arrived, only that it has left. */
  noteHandedIn(): void {
    const prints = this.parts.map((part) => [part.lesson, fingerprintOf(part)] as const);
    valueOf(HANDED_IN, this.seed).save(Object.fromEntries(prints));
  }

  /** This seat's sheet in some text, or why there is none. */
  sheetIn(text: string): HandIn | 'no-sheet' | 'other-seat' {
    for (const { reading } of findIn(text, this.seat.code)) {
      if (reading === 'other-class') return 'other-seat';
      if (typeof reading === 'string' || reading.form !== 'sheet') continue;
      return reading.seat === this.seat.number ? reading : 'other-seat';
    }
    return 'no-sheet';
  }

  /** Takes in a hand-in's name and answers, and changes none that is here. */
  load(text: string): 'loaded' | 'no-sheet' | 'other-seat' {
    const sheet = this.sheetIn(text);
    if (typeof sheet === 'string') return sheet;
    if (sheet.name && !this.name) answers.sign(this.seed, sheet.name);
    for (const part of sheet.parts) this.loadPart(part);
    return 'loaded';
  }

  private loadPart({ lesson, seed, answers: given }: Part): void {
    const work = answers.workOn(this.seed, lesson, seed);
    const paper = this.papers.find(({ id }) => id === lesson);
    const items = paper?.itemsFor({ seed: work.seed, answers: given }) ?? [];
    const isWriting = (id: string): boolean =>
      items.some(({ question }) => question.id === id && !rulesOf(question).locks);
    const fresh = Object.entries(given).filter(([id]) => !work.answers[id]);
    // A task is over when its tries say so, and writing stays open.
    const locked = fresh
      .map(([id]) => id)
      .filter((id) => !id.includes('.') && !given[triesId(id)] && !isWriting(id));
    if (fresh.length === 0) return;
    answers.write(this.seed, {
      ...work,
      answers: { ...work.answers, ...Object.fromEntries(fresh) },
      locked: [...work.locked, ...locked],
    });
  }

  private partOf(paper: Paper): Part | undefined {
    const work = answers.workOn(this.seed, paper.id);
    if (Object.keys(work.answers).length === 0) return undefined;
    const known = knownParts.get(work.answers);
    const part =
      known?.paper === paper
        ? known.part
        : { lesson: paper.id, seed: work.seed, answers: paper.handedIn(work) };
    knownParts.set(work.answers, { paper, part });
    return hasAnswers(part) ? part : undefined;
  }
}

export function seatWorkOf({ seat, value }: { seat?: Seat; value: Session }): SeatWork | undefined {
  return seat && new SeatWork(seat, value);
}
