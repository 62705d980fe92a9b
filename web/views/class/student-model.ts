import { blankable } from '../../../src/classroom/class.ts';
import { CARDS_PAPER, TALLY_QUESTION, TEACHER_PAPER } from '../../../src/classroom/hand-in.ts';
import { lessonsSet, questionOf } from '../../../src/classroom/papers.ts';
import { codeSetting, MAX_SEATS, seatAmong } from '../../../src/classroom/seat.ts';
import { classFor } from '../../../src/classroom/session.ts';
import {
  type Counts,
  MOST_IN_A_COUNT,
  readCounts,
  writeCounts,
} from '../../../src/classroom/tallies.ts';
import { RESULT_NAMES } from '../../../src/classroom/wording.ts';
import type { Lesson } from '../../../src/lessons/lesson.ts';
import type { Work } from '../../../src/lessons/sheets.ts';
import { progressOf } from '../../../src/lessons/steps.ts';
import { readAnswer, rulesOf } from '../../../src/questions/kinds.ts';
import type { Question } from '../../../src/questions/question.ts';
import type { Outcome } from '../../../src/rules/coup.ts';
import { countSetting } from '../../../src/settings/kinds.ts';
import { type Problem, refused, type Schema, schemaOf } from '../../../src/settings/schema.ts';
import { Refusal, type Setting } from '../../../src/settings/setting.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { AnswerStore } from '../../course/answers.ts';
import { openSeatFile, type SeatFileOutcome } from '../../course/seat-file.ts';
import { seatWorkOf } from '../../course/seat-work.ts';
import { Form } from '../../kit/form.ts';
import type { ClassSession } from '../../kit/session.ts';
import { same } from '../../kit/same.ts';
import { ClassPart } from './part-model.ts';

interface Joining {
  code: string | null;
  seat: number | null;
}

/** Blank to begin with, but it cannot be left so. */
function required<T>(setting: Setting<T>): Setting<T | null> {
  return { ...blankable(setting), parse: (text) => setting.parse(text) };
}

function joiningSchema(session: ClassSession): Schema<Joining> {
  const seat = {
    ...required(seatAmong(MAX_SEATS)),
    // A refusal names the seats of the class in the link, and not the most that any class has.
    get accepts(): string {
      return seatAmong(session.seats ?? MAX_SEATS).accepts;
    },
  };
  const seatExists = ({ code, seat }: Joining): Problem | undefined => {
    const seats = classFor(session.value, code ?? '').seats ?? MAX_SEATS;
    if (seat === null || seat <= seats) return undefined;
    return refused(seatAmong(seats), String(seat), new Refusal());
  };
  return schemaOf<Joining>({ code: required(codeSetting), seat }, [seatExists]);
}

function countOf(name: Outcome): Setting<number> {
  const range = { min: 0, max: MOST_IN_A_COUNT, initial: 0 };
  return countSetting({ name, label: RESULT_NAMES[name], help: '', ...range });
}

const tallySchema = schemaOf({
  banker: countOf('banker'),
  player: countOf('player'),
  tie: countOf('tie'),
});
const NO_COUNTS: Counts = { banker: 0, player: 0, tie: 0 };

const OPENINGS: Record<SeatFileOutcome, string> = {
  loaded: i18n._('Your work from the file is here now.'),
  'answers-only': i18n._(
    'Your answers from the file are here now, but the rest of it could not be opened.',
  ),
  'other-seat': i18n._('That file is from another seat or class, so it was not opened.'),
  'no-sheet': i18n._('That file holds no saved work, or is damaged.'),
};

/** A student's side of the class. All that it shows is read from the seat's own sheet. */
export class StudentModel extends ClassPart {
  readonly answers = new AnswerStore(() => this.view.host.requestUpdate());
  readonly joining = new Form(this.view.host, 'join', joiningSchema(this.view.session));
  readonly tally: Form<Counts> = new Form(this.view.host, 'tally', tallySchema, () =>
    this.saveTally(),
  );
  /** Why an answer could not be locked, by question. */
  refusals: Record<string, string | undefined> = {};
  /** What the forms were last filled for. */
  private filled?: unknown[];
  /** What became of the file that was last opened. */
  opening: { errors?: string[]; news?: string[] } = {};

  /** Another seat, or another tab's tally, leaves nothing of the last in a field. */
  override update(): void {
    const { code = null, seed } = this.view.session;
    if (same(this.filled, this.formKey)) return;
    if (this.filled?.[0] !== this.owner) this.opening = {};
    this.filled = this.formKey;
    this.refusals = {};
    if (!seed) this.joining.wipe({ code, seat: null });
    this.tally.wipe(readCounts(this.tallied?.split(',') ?? []) ?? NO_COUNTS);
  }

  /** Returns the field that has to be mended first, if any. */
  join(): keyof Joining | undefined {
    const { joining } = this;
    for (const key of ['code', 'seat'] as const) {
      joining.edit(key, joining.textOf(key));
      if (joining.problemOf(key)) return key;
    }
    const { code, seat } = joining.values;
    if (code !== null && seat !== null) this.view.session.join({ code, number: seat });
    return undefined;
  }

  get name(): string {
    return this.answers.nameOf(this.owner);
  }

  sign(name: string): void {
    this.answers.sign(this.owner, name);
  }

  get lessons(): { lesson: Lesson; progress: ReturnType<typeof progressOf> }[] {
    return lessonsSet(this.view.session.value).map((lesson) => {
      return { lesson, progress: progressOf(lesson, this.workOn(lesson.id)) };
    });
  }

  /** The teacher's own. */
  get questions(): readonly Question[] {
    return this.view.setUp.questions.map(questionOf);
  }

  get own(): Work {
    return this.workOn(TEACHER_PAPER);
  }

  /** How many of the teacher's questions have an answer that is left out until it is locked. */
  get unlocked(): number {
    const { answers, locked } = this.own;
    const waits = ({ id }: Question): boolean => !!answers[id]?.trim() && !locked.includes(id);
    return this.questions.filter((question) => rulesOf(question).locks && waits(question)).length;
  }

  get tallied(): string | undefined {
    return this.workOn(CARDS_PAPER).answers[TALLY_QUESTION.id];
  }

  get hasWork(): boolean {
    return (seatWorkOf(this.view.session)?.parts.length ?? 0) > 0;
  }

  async openFiles(files: readonly File[]): Promise<void> {
    const work = seatWorkOf(this.view.session);
    if (!work) return;
    const outcomes: SeatFileOutcome[] = [];
    for (const file of files) outcomes.push(await openSeatFile(work, file));
    const said = (good: boolean): string[] =>
      [...new Set(outcomes)]
        .filter((each) => (each === 'loaded') === good)
        .map((each) => OPENINGS[each]);
    this.opening = { news: said(true), errors: said(false) };
    this.view.host.requestUpdate();
  }

  answer({ id }: Question, text: string): void {
    const { own } = this;
    this.refusals = { ...this.refusals, [id]: undefined };
    if (own.locked.includes(id)) return;
    this.answers.write(this.owner, { ...own, answers: { ...own.answers, [id]: text } });
  }

  lock(question: Question): void {
    const { id } = question;
    const typed = this.own.answers[id] ?? '';
    const answer = readAnswer(question, typed);
    if (answer instanceof Refusal) {
      this.refusals = { ...this.refusals, [id]: answer.reason };
      return this.view.host.requestUpdate();
    }
    this.answer(question, answer);
    this.answers.write(this.owner, { ...this.own, locked: [...this.own.locked, id] });
  }

  private get owner(): string | null {
    return this.view.session.seed ?? null;
  }

  private get formKey(): unknown[] {
    return [this.owner, this.view.session.code, this.tallied];
  }

  private workOn(lesson: string): Work {
    return this.answers.workOn(this.owner, lesson);
  }

  private saveTally(): void {
    const text = writeCounts(this.tally.values);
    const answers = readCounts(text.split(',')) ? { [TALLY_QUESTION.id]: text } : {};
    this.answers.write(this.owner, { ...this.workOn(CARDS_PAPER), answers });
    this.filled = this.formKey;
  }
}
