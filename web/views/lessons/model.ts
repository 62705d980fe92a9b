import { lessonsOffered, lessonsSet, lessonsTested } from '../../../src/classroom/papers.ts';
import { CHANCE } from '../../../src/experiments/game.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import type { Finding, Lesson, LongRun, Prediction } from '../../../src/lessons/lesson.ts';
import type { Owner, Work } from '../../../src/lessons/sheets.ts';
import { furthestStep, isCompared } from '../../../src/lessons/steps.ts';
import { lessonsOfTest, testId } from '../../../src/practice/stored.ts';
import type { Chances } from '../../../src/systems/chances.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { AnswerStore } from '../../course/answers.ts';
import { HANDED_IN, seatWorkOf } from '../../course/seat-work.ts';
import { type Host, Model, type Recipe } from '../../kit/model.ts';
import { same } from '../../kit/same.ts';
import { Tabs } from '../../kit/tab-table.ts';
import type { WorkerEntry, Workers } from '../../kit/workers.ts';
import { KeyModel } from './key-model.ts';
import { PresentModel } from './present-model.ts';
import { lessonsSchema, type LessonsValues, UNIT_PAGES } from './settings.ts';
import { type Backstage, StageModel } from './stage-model.ts';

/** Who is looking at what. Whenever any of it changes, the screen is a new one. */
interface Place {
  seat: Owner;
  lesson: string;
  page: string;
  step?: number;
  problem?: number;
  tested?: string[];
  seed?: string;
}

/** Its work holds nothing, but storing it keeps this browser's own seed. */
const PRINTED_TEST = { id: 'printed-test' };

/** Where the student is, what they have answered, and the experiment that they are looking at. */
export class LessonsModel extends Model<LessonsValues> implements Backstage {
  readonly answers = new AnswerStore(() => this.redraw());
  readonly experiment = this.job<{ lesson: Lesson; seed: string; result: unknown }>();
  readonly longRun = this.job();
  readonly key = new KeyModel(this);
  readonly present: PresentModel = new PresentModel(this);
  override readonly tabs: Tabs<LessonsValues, 'page'> = new Tabs(this.settings, 'page', {
    lesson: {},
    practice: {},
    answers: {},
    worksheet: {},
    teacher: { offered: () => this.seat === null, model: this.key },
    present: { offered: () => this.seat === null, model: this.present },
    test: {},
    'printed-test': { offered: () => this.seat === null },
  });
  readonly workers: Workers<ExperimentJobs>;
  /** The step on show, if one is. */
  stage?: StageModel;
  /** It is replaced when the screen changes, and only then. */
  place: Place = { seat: null, lesson: '', page: '' };

  constructor(host: Host, Entry: WorkerEntry) {
    super(host, 'lessons', lessonsSchema);
    this.workers = this.startWorkers(Entry);
    // A test's marks appear as soon as it is handed in.
    this.store(HANDED_IN);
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

  /** Those of the unit test: what the link names, or else the work that is set, or else the core. */
  get tested(): Lesson[] {
    const { seat, values, session } = this;
    const isNamed = seat === null && values.testOn.length > 0;
    return lessonsTested(isNamed ? { ...session.value, lessons: values.testOn } : session.value);
  }

  /** The version of a printed test, unless the teacher types another. */
  get ownEdition(): string {
    return this.answers.workOn(null, PRINTED_TEST.id).seed;
  }

  get lesson(): Lesson | undefined {
    const { page, lesson } = this.values;
    return UNIT_PAGES.includes(page) ? undefined : lessonOf(lesson);
  }

  /** Why the page that the link asks for is not shown, if it is not. */
  get barred(): 'teachers-only' | 'left-out' | 'hidden' | undefined {
    const { lesson, values } = this;
    if (!this.tabs.offers(values.page)) return 'teachers-only';
    if (lesson && !this.offered.includes(lesson)) return 'left-out';
    return lesson && this.waits(lesson) ? 'hidden' : undefined;
  }

  lessonAfter(lesson: Lesson): Lesson | undefined {
    const order = this.workSet.includes(lesson) ? this.workSet : this.offered;
    return order.at(order.indexOf(lesson) + 1);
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
      slide: 1,
      problem: 1,
      // No link that a student may be given shows a key, or the version of a printed test.
      print: 'questions',
      edition: null,
      ...place,
    });
  }

  workOn({ id }: Pick<Lesson, 'id'>): Work {
    // A seat's test has that seat's numbers, whatever seed a link names.
    const isOwn = this.seat !== null && lessonsOfTest(id).length > 0;
    return this.answers.workOn(this.seat, id, isOwn ? null : this.values.seed);
  }

  write(lesson: Pick<Lesson, 'id'>, changes: Partial<Work>): void {
    this.answers.write(this.seat, { ...this.workOn(lesson), ...changes });
  }

  /** Somebody with no seat has nobody to hand in to, and a course page takes each answer by itself. */
  isHandedIn({ id }: Pick<Lesson, 'id'>): boolean {
    if (this.session.way === 'course') return true;
    return !seatWorkOf(this.session)?.notHandedIn.some((paper) => paper.id === id);
  }

  redraw(): void {
    this.host.requestUpdate();
  }

  stepIndex(lesson: Lesson): number {
    return Math.min(this.values.step - 1, furthestStep(lesson, this.workOn(lesson)));
  }

  resultOf(lesson: Lesson): { result: unknown } | undefined {
    const { value } = this.experiment;
    return value?.lesson === lesson && value.seed === this.workOn(lesson).seed ? value : undefined;
  }

  /** How the predictions came out, while the experiment is in hand. */
  findingOf(lesson: Lesson): Finding | undefined {
    const inHand = this.resultOf(lesson);
    const { answers, seed } = this.workOn(lesson);
    return inHand && lesson.find({ result: inHand.result, answers, seed });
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
          this.write(lesson, { answers: { ...this.workOn(lesson).answers, ...answers } });
          report(run.dealtIn(answers), run.coups);
        }),
      run.coups,
    );
  }

  /** The menu's link comes back to the view as it was left, but not as another seat left it. */
  openFromMenu(): void {
    if (this.place.seat === null || this.place.seat === this.seat) return;
    this.settings.set({ lesson: 'all', page: 'lesson', step: 1 });
  }

  clear(): void {
    this.undo.did({
      done: i18n._('The answers were cleared.'),
      undo: this.answers.clear(this.seat),
    });
  }

  /** So that Back from a lesson returns to the list. */
  protected override opened(): void {
    this.settings.spellOutBareLink();
  }

  protected override update(): void {
    this.arrive();
    this.needExperiment();
    if (this.tabs.open === 'printed-test') this.keepEdition();
  }

  /** A key that is printed on another day must be that of the same test. */
  private keepEdition(): void {
    const work = this.answers.workOn(null, PRINTED_TEST.id);
    if (!work.dealt) this.answers.write(null, { ...work, dealt: true });
  }

  /** Puts away whatever belonged to the last screen, or to the last person. */
  private arrive(): void {
    const { lesson, seat, values, place: last } = this;
    const staged = values.page === 'lesson' && !this.barred ? lesson : undefined;
    const step = staged && this.stepIndex(staged);
    // A link that is too far ahead must not make the lesson jump once the way is clear.
    if (step !== undefined && values.step > step + 1) this.settings.set({ step: step + 1 });
    const { page, problem } = values;
    const tested = page === 'test' ? this.tested.map(({ id }) => id) : undefined;
    const paper = lesson ?? (tested && { id: testId(tested) });
    const seed = paper && this.workOn(paper).seed;
    const place = { seat, lesson: values.lesson, page, step, problem, tested, seed };
    if (same(place, last)) return;
    this.place = place;
    if (seat !== last.seat) this.undo.forget();
    const sameWork = seat === last.seat && place.lesson === last.lesson && seed === last.seed;
    if (sameWork) this.longRun.pause();
    else this.longRun.reset();
    this.stage = staged && new StageModel(this, staged, step ?? 0);
  }

  /** The open lesson, or on the page of answers, the next that was left before its result came. */
  private get lessonToDeal(): Lesson | undefined {
    const { lesson, values } = this;
    if (this.stage || (values.page === 'present' && !this.barred)) return lesson;
    if (values.page !== 'answers' || this.barred) return undefined;
    return (lesson ? [lesson] : this.offered).find((each) => this.awaitsFinding(each));
  }

  /** A finding is kept only once the student has seen it, since the page of answers tells it. */
  private awaitsFinding(lesson: Lesson): boolean {
    const work = this.workOn(lesson);
    const known = work.finding !== undefined || Object.keys(work.found ?? {}).length > 0;
    return !known && work.dealt && isCompared(lesson, work);
  }

  private needExperiment(): void {
    const lesson = this.lessonToDeal;
    if (!lesson) {
      if (!this.experiment.value) this.experiment.reset();
      return;
    }
    const { seed } = this.workOn(lesson);
    this.experiment.need(
      [lesson.id, seed],
      async ({ signal, report }) => {
        let done = 0;
        const dealt = (coups: number): void => {
          done += coups;
          report(done, lesson.coups);
        };
        const result = await lesson.run({ pool: this.workers, seed, signal, dealt });
        return { lesson, seed, result };
      },
      lesson.coups,
    );
    const finding = this.awaitsFinding(lesson) ? this.findingOf(lesson) : undefined;
    if (!finding) return;
    this.write(lesson, { finding });
    this.needExperiment();
  }
}
