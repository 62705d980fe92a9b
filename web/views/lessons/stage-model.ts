import { finalAnswer } from '../../../src/lessons/entries.ts';
import type { Lesson, LongRun, Seen, Step } from '../../../src/lessons/lesson.ts';
import type { Work } from '../../../src/lessons/sheets.ts';
import {
  dealtId,
  dealtIn,
  dialId,
  dialIn,
  statesOf,
  type StepState,
  stopsOf,
} from '../../../src/lessons/steps.ts';
import { readAnswer } from '../../../src/questions/kinds.ts';
import type { Answers, Question } from '../../../src/questions/question.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import type { Chances } from '../../../src/systems/chances.ts';

/** Up to so many items, the latest is opened as it is dealt. Beyond that nobody could follow it. */
const MOST_FOLLOWED = 100;

/** What a stage needs of the view: the work in hand, and the experiment once it is dealt. */
export interface Backstage {
  readonly theory: Chances | undefined;
  workOn(lesson: Lesson): Work;
  write(lesson: Lesson, changes: Partial<Work>): void;
  resultOf(lesson: Lesson): { result: unknown } | undefined;
  startLongRun(lesson: Lesson, run: LongRun): void;
  redraw(): void;
}

/** One step of a lesson while it is on show. What is not stored here goes when the step is left. */
export class StageModel {
  readonly step: Step;
  /** Why answers could not be locked, by question. */
  refusals: Answers = {};
  /** The paragraph of an explanation whose picture is on show. */
  point = 0;
  private picked?: number;

  constructor(
    private readonly view: Backstage,
    readonly lesson: Lesson,
    readonly index: number,
  ) {
    this.step = lesson.steps[index];
    const beginsTheDeal = lesson.steps.findIndex(({ deal }) => deal === this.step.deal) === index;
    if (beginsTheDeal) this.followLatest();
  }

  get work(): Work {
    return this.view.workOn(this.lesson);
  }

  get state(): StepState {
    return statesOf(this.lesson, this.work)[this.index];
  }

  get dealt(): number {
    return dealtIn(this.step, this.work);
  }

  /** The number of items that the next press deals up to. Undefined once there is no more to deal. */
  get nextStop(): number | undefined {
    return stopsOf(this.step).find((stop) => stop > this.dealt);
  }

  /** Between the first stop and the second, items can be dealt one by one. */
  get dealsSingly(): boolean {
    return this.dealt > 0 && this.nextStop === this.step.deal?.stops[1];
  }

  /** Whether the items that are dealt can be opened. */
  get opens(): boolean {
    const { dealt } = this;
    const mostOpened = this.step.deal?.mostOpened;
    if (mostOpened === undefined) return dealt > 0;
    return dealt <= mostOpened && this.picked !== undefined;
  }

  /** Undefined until the experiment is in hand. */
  get seen(): Seen<unknown> | undefined {
    const inHand = this.view.resultOf(this.lesson);
    const { step, work, dealt, picked } = this;
    return (
      inHand && {
        result: inHand.result,
        answers: work.answers,
        seed: work.seed,
        theory: this.view.theory,
        dealt,
        picked: picked !== undefined && picked < dealt ? picked : undefined,
        dial: dialIn(step, work),
        solved: this.state.solved,
      }
    );
  }

  isLocked(question: Question): boolean {
    const { work } = this;
    return work.locked.includes(question.id) && finalAnswer(question, work) !== undefined;
  }

  answer(changes: Answers): void {
    this.refusals = Object.fromEntries(
      Object.entries(this.refusals).filter(([id]) => !(id in changes)),
    );
    this.view.write(this.lesson, { answers: { ...this.work.answers, ...changes } });
  }

  /** For a task, whose key may be the seed's own: the work keeps its seed from here on. */
  tackle(changes: Answers): void {
    this.view.write(this.lesson, { answers: { ...this.work.answers, ...changes }, dealt: true });
  }

  /** Locks all the answers, or else none of them, and says why. */
  lock(questions: readonly Question[]): boolean {
    const { work } = this;
    const open = questions.filter((question) => !this.isLocked(question));
    const answers = { ...work.answers };
    const refusals: Record<string, string | undefined> = {};
    for (const question of open) {
      const answer = readAnswer(question, answers[question.id]);
      if (answer instanceof Refusal) refusals[question.id] = answer.reason;
      else answers[question.id] = answer;
    }
    this.refusals = refusals;
    this.view.redraw();
    if (Object.keys(refusals).length > 0) return false;
    const locked = [...new Set([...work.locked, ...open.map(({ id }) => id)])];
    this.view.write(this.lesson, { answers, locked });
    return true;
  }

  dealUpTo(items: number): void {
    const { deal } = this.step;
    if (!deal || items <= this.dealt) return;
    this.tackle({ [dealtId(deal)]: String(items) });
    this.followLatest();
  }

  pick(index: number): void {
    this.picked = index;
    this.view.redraw();
  }

  /** To the next item or the previous, and round from one end to the other. */
  move(by: 1 | -1): void {
    const { dealt } = this;
    this.pick(((this.picked ?? (by > 0 ? -1 : 0)) + by + dealt) % dealt);
  }

  turnDial(value: number): void {
    const { dial } = this.step;
    if (dial) this.answer({ [dialId(dial)]: String(value) });
  }

  showPoint(point: number): void {
    this.point = point;
    this.view.redraw();
  }

  startLongRun(run: LongRun): void {
    this.view.startLongRun(this.lesson, run);
  }

  private followLatest(): void {
    const { dealt } = this;
    const most = Math.min(MOST_FOLLOWED, this.step.deal?.mostOpened ?? Infinity);
    this.picked = dealt > 0 && dealt <= most ? dealt - 1 : undefined;
  }
}
