import type { ReactiveControllerHost } from 'lit';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { type Answers, type Question, readAnswer } from '../../../src/experiments/questions.ts';
import { linkTo } from '../../../src/settings/link.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import { ClassSession } from '../../kit/session.ts';
import { LinkedSettings } from '../../shared/linked-settings.ts';
import { Workers } from '../../shared/workers.ts';
import type { Lesson, Seen } from './lesson.ts';
import { LESSONS } from './lessons/all.ts';
import { Notebook, type Work } from './notebook.ts';
import { Runner } from './runner.ts';
import { lessonsSchema, type LessonsValues } from './settings.ts';
import { gateOf, stepsOf } from './steps.ts';
import Entry from './worker.ts?worker&inline';

/** The state of the view: where the student is, what they have answered, and their experiment. */
export class Desk {
  readonly session: ClassSession;
  readonly settings: LinkedSettings<LessonsValues>;
  readonly workers: Workers<ExperimentJobs>;
  readonly notebook: Notebook;
  readonly experiment: Runner<unknown>;
  /** Why answers on this screen could not be locked, by question. */
  refusals: Answers = {};
  /** The dot that is open on this screen. */
  picked?: number;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    this.session = new ClassSession(host);
    this.notebook = new Notebook(() => host.requestUpdate());
    this.settings = new LinkedSettings(host, 'lessons', lessonsSchema, {
      opened: () => {
        this.refusals = {};
        this.picked = undefined;
      },
    });
    this.workers = new Workers(host, Entry);
    this.experiment = new Runner(host, this.workers, (_lesson, _seed, result) => result);
  }

  get lesson(): Lesson | undefined {
    return LESSONS.find(({ id }) => id === this.settings.values.lesson);
  }

  get seed(): string {
    return this.settings.values.seed ?? this.notebook.ownSeed;
  }

  /** A link within the view. A seat's seed stays out of it, so that it can be passed on. */
  linkTo(lesson: Lesson | undefined, place: Partial<LessonsValues> = {}): string {
    const { values, path, schema } = this.settings;
    const seed = values.seed === this.session.seed ? null : values.seed;
    const start = { lesson: lesson?.id ?? 'all', page: 'lesson', step: 1, seed } as const;
    return linkTo(path, schema, { ...values, ...start, ...place });
  }

  workOn(lesson: Lesson): Work {
    return this.notebook.workOn(this.seed, lesson.id);
  }

  isLocked(lesson: Lesson, question: Question): boolean {
    const { locked, answers } = this.workOn(lesson);
    const good = !(readAnswer(question, answers[question.id]) instanceof Refusal);
    return good && locked.includes(question.id);
  }

  /** The index of the last step that may be shown: no link gets past a prediction. */
  furthestStep(lesson: Lesson): number {
    const steps = stepsOf(lesson);
    const { dealt } = this.workOn(lesson);
    const blocked = steps.findIndex(
      (step) =>
        (step.stage === 'experiment' && !dealt) ||
        gateOf(lesson, step).some((question) => !this.isLocked(lesson, question)),
    );
    return blocked < 0 ? steps.length - 1 : blocked;
  }

  stepIndex(lesson: Lesson): number {
    return Math.min(this.settings.values.step - 1, this.furthestStep(lesson));
  }

  answer(lesson: Lesson, changes: Answers): void {
    const work = this.workOn(lesson);
    this.refusals = Object.fromEntries(
      Object.entries(this.refusals).filter(([id]) => !(id in changes)),
    );
    this.notebook.write({ ...work, answers: { ...work.answers, ...changes } });
  }

  /** Locks all the answers, or else none of them, and says why. */
  lock(lesson: Lesson, questions: readonly Question[]): boolean {
    const work = this.workOn(lesson);
    const answers = { ...work.answers };
    const refusals: Record<string, string | undefined> = {};
    for (const question of questions) {
      const answer = readAnswer(question, answers[question.id]);
      if (answer instanceof Refusal) refusals[question.id] = answer.reason;
      else answers[question.id] = answer;
    }
    this.refusals = refusals;
    this.host.requestUpdate();
    if (Object.keys(refusals).length > 0) return false;
    const locked = [...new Set([...work.locked, ...questions.map(({ id }) => id)])];
    this.notebook.write({ ...work, answers, locked });
    return true;
  }

  pick(index: number | undefined): void {
    this.picked = index;
    this.host.requestUpdate();
  }

  deal(lesson: Lesson): void {
    this.notebook.write({ ...this.workOn(lesson), dealt: true });
    this.experiment.start(lesson, [this.seed]);
  }

  seen(lesson: Lesson): Seen<unknown> | undefined {
    const { seed, experiment } = this;
    const { answers, dealt } = this.workOn(lesson);
    if (!dealt || !experiment.isFor(lesson, [seed]) || experiment.results.length === 0) return;
    return { result: experiment.results[0], answers, seed, hidden: this.session.exactHidden };
  }

  /** Before each render: deals again after a reload, and notes what happened, for handing in. */
  catchUp(): void {
    const { lesson, seed } = this;
    const { page, step } = this.settings.values;
    if (!lesson || page !== 'lesson') return;
    // A link that is too far ahead must not make the lesson jump once the way is clear.
    if (step > this.stepIndex(lesson) + 1) this.settings.set({ step: this.stepIndex(lesson) + 1 });
    if (!this.workOn(lesson).dealt) return;
    if (!this.experiment.isFor(lesson, [seed])) this.experiment.start(lesson, [seed]);
    const seen = this.seen(lesson);
    const work = this.workOn(lesson);
    // Not while a call is still to be made: the answers page would give it away.
    if (!seen || this.furthestStep(lesson) < stepsOf(lesson).length - 1) return;
    const found = Object.fromEntries(
      lesson.predictions.map((prediction) => [prediction.id, prediction.happened(seen)]),
    );
    if (JSON.stringify(found) !== JSON.stringify(work.found))
      this.notebook.write({ ...work, found });
  }
}
