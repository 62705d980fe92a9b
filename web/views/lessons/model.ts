import { lessonsOffered, lessonsSet } from '../../../src/classroom/papers.ts';
import { CHANCE } from '../../../src/experiments/game.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import type { Finding, Lesson, LongRun, Prediction, Seen } from '../../../src/lessons/lesson.ts';
import { type Answers, type Question, readAnswer } from '../../../src/lessons/questions.ts';
import type { Owner, Work } from '../../../src/lessons/sheets.ts';
import { furthestStep, type Step, stepsOf } from '../../../src/lessons/steps.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import type { Chances } from '../../../src/systems/chances.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { AnswerStore } from '../../course/answers.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { ItemsModel } from './items-model.ts';
import { KeyModel } from './key-model.ts';
import { lessonsSchema, type LessonsValues } from './settings.ts';

/** Where the student is, what they have answered, and the experiment that they are looking at. */
export class LessonsModel extends Model<LessonsValues> {
  readonly answers = new AnswerStore(() => this.host.requestUpdate());
  readonly experiment = this.job<{ lesson: Lesson; seed: string; result: unknown }>();
  readonly longRun = this.job();
  readonly key = new KeyModel(this);
  /** Why answers on this screen could not be locked, by question. */
  refusals: Answers = {};
  /** On a screen that has items. */
  items?: ItemsModel;
  readonly workers: Workers<ExperimentJobs>;
  private last = { place: '', work: '', seat: null as Owner };

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'lessons', lessonsSchema);
    this.workers = this.startWorkers(Entry);
  }

  get seat(): Owner {
    return this.session.seed ?? null;
  }

  get theory(): Chances | undefined {
    return this.session.reveal(CHANCE);
  }

  /** The lessons that this class has. */
  get offered(): Lesson[] {
    return lessonsOffered(this.session.value);
  }

  /** Those that the teacher has set, in the teacher's order. */
  get workSet(): Lesson[] {
    return lessonsSet(this.session.value);
  }

  get lesson(): Lesson | undefined {
    return lessonOf(this.values.lesson);
  }

  /** Why the page that the link asks for is not shown, if it is not. */
  get barred(): 'teachers-only' | 'left-out' | 'hidden' | undefined {
    const { lesson, values } = this;
    if (values.page === 'teacher' && this.seat !== null) return 'teachers-only';
    if (lesson && !this.offered.includes(lesson)) return 'left-out';
    return lesson && this.waits(lesson) ? 'hidden' : undefined;
  }

  /** Whether something must wait for the teacher's word. */
  waits({ needsExact }: { needsExact?: boolean }): boolean {
    return !!needsExact && !this.theory;
  }

  override get problems(): (string | undefined)[] {
    return [...super.problems, this.answers.problem];
  }

  override get recipe(): Recipe {
    const { lesson } = this;
    return lesson ? { lesson: lesson.id, seed: this.workOn(lesson).seed } : {};
  }

  /** A link within the view. */
  linkTo(lesson: Lesson | undefined, place: Partial<LessonsValues> = {}): string {
    return this.settings.hashWith({
      lesson: lesson?.id ?? 'all',
      page: 'lesson',
      step: 1,
      ...place,
    });
  }

  workOn({ id }: Pick<Lesson, 'id'>): Work {
    return this.answers.workOn(this.seat, id, this.values.seed);
  }

  stepIndex(lesson: Lesson): number {
    return Math.min(this.values.step - 1, furthestStep(lesson, this.workOn(lesson)));
  }

  /** The screen of the lesson that is on show. */
  get step(): Step | undefined {
    const { lesson } = this;
    const open = lesson && this.values.page === 'lesson' && !this.barred;
    return open ? stepsOf(lesson)[this.stepIndex(lesson)] : undefined;
  }

  /** Changes whenever the screen, or the person in front of it, does. */
  get place(): string {
    const { lesson, values, seat } = this;
    const within = lesson && [this.stepIndex(lesson), this.workOn(lesson).seed];
    return JSON.stringify([values.lesson, values.page, seat, within]);
  }

  answer(lesson: Lesson, changes: Answers): void {
    this.refusals = Object.fromEntries(
      Object.entries(this.refusals).filter(([id]) => !(id in changes)),
    );
    this.write(lesson, { answers: { ...this.workOn(lesson).answers, ...changes } });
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
    this.write(lesson, {
      answers,
      locked: [...new Set([...work.locked, ...questions.map(({ id }) => id)])],
    });
    return true;
  }

  deal(lesson: Lesson): void {
    this.write(lesson, { dealt: true });
  }

  seen(lesson: Lesson): Seen<unknown> | undefined {
    const { answers, dealt, seed } = this.workOn(lesson);
    const { value } = this.experiment;
    const inHand = dealt && value?.lesson === lesson && value.seed === seed;
    return inHand ? { result: value.result, answers, seed, theory: this.theory } : undefined;
  }

  /** How a prediction came out, if that is known and may be told. */
  happened(lesson: Lesson, prediction: Prediction, finding?: Finding): string | undefined {
    if (this.waits(lesson) || this.waits(prediction))
      return i18n._('Hidden until your teacher announces the word.');
    const work = this.workOn(lesson);
    if (finding) return prediction.happened(finding, work.answers);
    return (
      work.found?.[prediction.id] ??
      (work.finding && prediction.happened(work.finding, work.answers))
    );
  }

  startLongRun(lesson: Lesson, run: LongRun): void {
    const goOn = run.begin({ pool: this.workers, seed: this.workOn(lesson).seed });
    this.longRun.start(
      ({ signal, report }) =>
        goOn(signal, (answers) => {
          if (signal.aborted) return;
          this.answer(lesson, answers);
          report(run.dealtIn(answers), run.coups);
        }),
      run.coups,
    );
  }

  /** The menu's link comes back to the view as it was left, but not as another seat left it. */
  openFromMenu(): void {
    if (this.last.seat === null || this.last.seat === this.seat) return;
    this.settings.set({ lesson: 'all', page: 'lesson', step: 1 });
  }

  clear(): void {
    this.undo.did({
      done: i18n._('The answers were cleared.'),
      undo: this.answers.clear(this.seat),
    });
  }

  protected override update(): void {
    this.arrive();
    this.needExperiment();
    const keyed = this.values.page === 'teacher' && !this.barred && this.theory;
    this.key.update(keyed ? this.lesson : undefined);
  }

  private write(lesson: Lesson, changes: Partial<Work>): void {
    this.answers.write(this.seat, { ...this.workOn(lesson), ...changes });
  }

  /** Puts away whatever belonged to the last screen, or to the last person. */
  private arrive(): void {
    const { lesson, place, seat, step, last } = this;
    // A link that is too far ahead must not make the lesson jump once the way is clear.
    if (lesson && step && this.values.step > this.stepIndex(lesson) + 1) {
      this.settings.set({ step: this.stepIndex(lesson) + 1 });
    }
    if (place === last.place) return;
    const work = JSON.stringify([seat, this.recipe]);
    this.last = { place, work, seat };
    if (seat !== last.seat) this.undo.forget();
    if (work === last.work) this.longRun.pause();
    else this.longRun.reset();
    this.refusals = {};
    const items = step?.stage === 'experiment' ? step.scene.items : undefined;
    this.items = items && new ItemsModel(this.host, items);
  }

  /** Not while a call is still to be made: the page of answers would give it away. */
  private isToBeTold(lesson: Lesson): boolean {
    return furthestStep(lesson, this.workOn(lesson)) === stepsOf(lesson).length - 1;
  }

  /** The open lesson, or on the page of answers, the next that was left before its result came. */
  private get lessonToDeal(): Lesson | undefined {
    const { lesson, values } = this;
    if (this.step) return lesson && this.workOn(lesson).dealt ? lesson : undefined;
    if (values.page !== 'answers' || this.barred) return undefined;
    return (lesson ? [lesson] : this.offered).find((each) => {
      const { finding, found = {} } = this.workOn(each);
      return !finding && Object.keys(found).length === 0 && this.isToBeTold(each);
    });
  }

  private needExperiment(): void {
    const lesson = this.lessonToDeal;
    if (!lesson) return this.experiment.value ? undefined : this.experiment.reset();
    const { seed, finding } = this.workOn(lesson);
    this.experiment.need(
      [lesson.id, seed],
      async ({ signal, report }) => {
        let done = 0;
        const dealt = (coups: number): void => report((done += coups), lesson.coups);
        return {
          lesson,
          seed,
          result: await lesson.run({ pool: this.workers, seed, signal, dealt }),
        };
      },
      lesson.coups,
    );
    const seen = this.seen(lesson);
    if (!seen || finding || !this.isToBeTold(lesson)) return;
    this.write(lesson, { finding: lesson.find(seen) });
    this.needExperiment();
  }
}
