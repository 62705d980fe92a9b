import { blankable } from '../../../src/classroom/class.ts';
import {
  CARDS_PAPER,
  type Part,
  TALLY_QUESTION,
  TEACHER_PAPER,
} from '../../../src/classroom/hand-in.ts';
import { lessonsOffered, lessonsSet, ownPaper } from '../../../src/classroom/papers.ts';
import { codeSetting, MAX_SEATS, seatAmong } from '../../../src/classroom/seat.ts';
import { classFor } from '../../../src/classroom/session.ts';
import {
  type Counts,
  MOST_IN_A_COUNT,
  readCounts,
  writeCounts,
} from '../../../src/classroom/tallies.ts';
import { RESULT_NAMES } from '../../../src/classroom/wording.ts';
import { ungrouped } from '../../../src/classroom/work.ts';
import type { Lesson } from '../../../src/lessons/lesson.ts';
import { type Question, readAnswer } from '../../../src/classroom/interim.ts';
import type { Work } from '../../../src/lessons/sheets.ts';
import { finalAnswer, finalAnswers } from '../../../src/lessons/entries.ts';
import { progressOf } from '../../../src/lessons/steps.ts';
import type { Outcome } from '../../../src/rules/coup.ts';
import { countSetting } from '../../../src/settings/kinds.ts';
import { type Problem, refused, type Schema, schemaOf } from '../../../src/settings/schema.ts';
import { Refusal, type Setting } from '../../../src/settings/setting.ts';
import { AnswerStore } from '../../course/answers.ts';
import { Form } from '../../kit/form.ts';
import type { ClassSession } from '../../kit/session.ts';
import { ClassTab } from './tab-model.ts';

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

/** A student's side of the class. All that it shows is read from the seat's own sheet. */
export class StudentModel extends ClassTab {
  readonly answers = new AnswerStore(() => this.view.host.requestUpdate());
  readonly joining = new Form(this.view.host, 'join', joiningSchema(this.view.session));
  readonly tally: Form<Counts> = new Form(this.view.host, 'tally', tallySchema, () =>
    this.saveTally(),
  );
  /** Why an answer could not be locked, by question. */
  refusals: Record<string, string | undefined> = {};
  /** What the forms were last filled for. */
  private filled?: string;

  /** Another seat, or another tab's tally, leaves nothing of the last in a field. */
  update(): void {
    const { code = null, seed } = this.view.session;
    if (this.filled === this.formKey) return;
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
    return ownPaper(this.view.session.work).questions;
  }

  get own(): Work {
    return this.workOn(TEACHER_PAPER);
  }

  get tallied(): string | undefined {
    return this.workOn(CARDS_PAPER).answers[TALLY_QUESTION.id];
  }

  /** Everything that there is to hand in: the work that is set, or else whatever has been done. */
  get parts(): Part[] {
    const { value } = this.view.session;
    const set = lessonsSet(value);
    const lessons = (set.length > 0 ? set : lessonsOffered(value)).map((lesson): Part => {
      const work = this.workOn(lesson.id);
      return { lesson: lesson.id, seed: work.seed, answers: finalAnswers(lesson, work) };
    });
    const own = this.questions.map((each) => [each.id, finalAnswer(each, this.own)] as const);
    return [
      ...lessons,
      { lesson: TEACHER_PAPER, answers: Object.fromEntries(own) },
      { lesson: CARDS_PAPER, answers: { [TALLY_QUESTION.id]: this.tallied } },
    ];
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
    const answer = readAnswer(question, question.kind === 'number' ? ungrouped(typed) : typed);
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

  private get formKey(): string {
    return JSON.stringify([this.view.session.code, this.owner, this.tallied]);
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
