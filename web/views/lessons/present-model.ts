import { ALL, typicalOf } from '../../../src/classroom/hands.ts';
import { predictionsOf } from '../../../src/lessons/entries.ts';
import type { Lesson, LongRun, Prediction, Seen } from '../../../src/lessons/lesson.ts';
import type { Work } from '../../../src/lessons/sheets.ts';
import { dealtBefore, MOST_SLIDES, type Slide, slidesOf } from '../../../src/lessons/slides.ts';
import { dealtId } from '../../../src/lessons/steps.ts';
import { lettersOf } from '../../../src/questions/kinds/sequence.ts';
import type { Answers } from '../../../src/questions/question.ts';
import { randomSeed } from '../../../src/rules/seed.ts';
import type { Chances } from '../../../src/systems/chances.ts';
import { ShowOfHands } from '../../course/show-of-hands.ts';
import { same } from '../../kit/same.ts';
import { SubModel } from '../../kit/sub-model.ts';
import type { Workers } from '../../kit/workers.ts';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import { type LessonsValues, NO_KEYS } from './settings.ts';
import { type Backstage, StageModel } from './stage-model.ts';

interface Lessons extends Pick<Backstage, 'theory' | 'resultOf' | 'redraw'> {
  readonly lesson: Lesson | undefined;
  readonly barred: string | undefined;
  readonly workers: Workers<ExperimentJobs>;
  waits(what: { needsExact?: boolean }): boolean;
}

/**
 * A lesson at the front of the room. The address says which slide is on show, and the stage's work
 * is made from that and from the show of hands, in memory: nothing is locked or stored.
 */
export class PresentModel extends SubModel<LessonsValues, Lessons> implements Backstage {
  readonly hands = new ShowOfHands(this.view.session, () => this.redraw());
  readonly longRun = this.job();
  stage?: StageModel;
  /** Those of the step on show. */
  slides: Slide[] = [];
  /** The prediction that the teacher chose to have beside the experiment. */
  private chosen?: Prediction;
  private work?: Work;
  /** What the long run has found so far, which outlasts its step. */
  private notes: Answers = {};
  private last: { cards?: unknown; place?: unknown } = {};

  get theory(): Chances | undefined {
    return this.view.theory;
  }

  /** From 0. */
  get place(): number {
    return Math.min(this.values.slide, this.slides.length) - 1;
  }

  get slide(): Slide {
    return this.slides[this.place];
  }

  /** Whether the step would give away an exact value that is hidden. */
  get waits(): boolean {
    const step = this.stage?.step;
    return this.view.waits({ needsExact: step?.needsExact ?? step?.explain !== undefined });
  }

  /** A task is solved by a press here, and not by an answer. */
  get seen(): Seen<unknown> | undefined {
    const seen = this.stage?.seen;
    return seen && { ...seen, solved: this.slides.at(this.place)?.solved ?? true };
  }

  /** The predictions so far that the class has answered. */
  get polled(): Prediction[] {
    const { stage } = this;
    if (!stage) return [];
    return stage.lesson.steps
      .slice(0, stage.index + 1)
      .flatMap(({ predict = [] }) => predict)
      .filter((each) => this.hands.handsFor(stage.lesson.id, each).answers.length > 0);
  }

  /** The one whose chart stands beside the experiment: unless another is chosen, the next to be settled. */
  get beside(): Prediction | undefined {
    const { polled, chosen, stage } = this;
    const toCome = stage?.lesson.steps.slice(stage.index).flatMap(({ compare = [] }) => compare);
    const ids = [chosen, ...(toCome ?? [])].map((each) => each?.id);
    return ids.flatMap((id) => polled.filter((each) => each.id === id)).at(0) ?? polled.at(-1);
  }

  showNextPoll(): void {
    const { polled, beside } = this;
    this.chosen = polled[(polled.findIndex((each) => each === beside) + 1) % polled.length];
    this.redraw();
  }

  canMove(by: 1 | -1): boolean {
    const { stage } = this;
    return !!stage && (this.place + by in this.slides || stage.index + by in stage.lesson.steps);
  }

  move(by: 1 | -1): void {
    // A press may come before the last one has been drawn.
    this.update();
    const { stage, place } = this;
    if (!stage || !this.canMove(by)) return;
    if (place + by in this.slides) this.settings.set({ slide: place + by + 1 });
    else this.goTo(stage.index + by, by > 0 ? 1 : MOST_SLIDES);
  }

  goTo(index: number, slide = 1): void {
    this.settings.set({ step: index + 1, slide });
  }

  workOn(lesson: Lesson): Work {
    this.work ??= { lesson: lesson.id, seed: '', answers: {}, locked: [], dealt: false };
    return this.work;
  }

  write(lesson: Lesson, changes: Partial<Work>): void {
    this.work = { ...this.workOn(lesson), ...changes };
    this.redraw();
  }

  resultOf(lesson: Lesson): { result: unknown } | undefined {
    return this.view.resultOf(lesson);
  }

  redraw(): void {
    this.view.redraw();
  }

  startLongRun(lesson: Lesson, run: LongRun): void {
    const goOn = run.begin({ pool: this.view.workers, seed: this.workOn(lesson).seed });
    this.longRun.start(
      ({ signal, report }) =>
        goOn(signal, (answers) => {
          if (signal.aborted) return;
          this.notes = { ...this.notes, ...answers };
          this.write(lesson, { answers: { ...this.workOn(lesson).answers, ...answers } });
          report(run.dealtIn(answers), run.coups);
        }),
      run.coups,
    );
  }

  override update(): void {
    const { lesson, barred } = this.view;
    if (!lesson || barred) return void (this.stage = undefined);
    // With the seed in the address, a reload deals the same cards.
    const tidy = { ...this.values, ...NO_KEYS, seed: this.values.seed ?? randomSeed() };
    if (!same(tidy, this.values)) this.settings.amend(tidy);
    this.hands.watch();
    const cards = [lesson.id, tidy.seed];
    if (!same(cards, this.last.cards)) {
      this.longRun.reset();
      this.notes = {};
      this.chosen = undefined;
    }
    const index = Math.min(tidy.step, lesson.steps.length) - 1;
    const predicted = this.predicted(lesson);
    const known = [!!this.theory, !!this.resultOf(lesson)];
    const place = [cards, index, tidy.slide, predicted, known];
    if (this.stage && same(place, this.last.place)) return;
    this.last = { cards, place };
    this.arrive(lesson, index, tidy.seed, predicted);
  }

  /** The class's answers, as if they were one student's. */
  private predicted(lesson: Lesson): Answers {
    const answers = predictionsOf(lesson).map((each) => {
      const typed = each.kind === 'sequence' && this.hands.pollOn(lesson.id, each).boxes[ALL];
      const { answers: given } = this.hands.handsFor(lesson.id, each);
      return [each.id, typed ? lettersOf(typed) : typicalOf(each, given)] as const;
    });
    return Object.fromEntries(answers.filter(([, answer]) => answer !== undefined));
  }

  private arrive(lesson: Lesson, index: number, seed: string, predicted: Answers): void {
    const { deal, explain, longRun } = lesson.steps[index];
    const carried = deal && { [dealtId(deal)]: String(dealtBefore(lesson, index)) };
    const answers = { ...predicted, ...this.notes, ...carried };
    this.work = { lesson: lesson.id, seed, answers, locked: Object.keys(predicted), dealt: true };
    const stage = (this.stage = new StageModel(this, lesson, index));
    const { seen } = stage;
    const points = !explain || this.waits ? 0 : seen ? explain(seen).length : 1;
    const slides = slidesOf(lesson, index, points);
    this.slides = this.waits ? slides.slice(0, 1) : slides;
    const { slide } = this;
    stage.dealUpTo(slide.dealt);
    if (slide.dial !== undefined) stage.turnDial(slide.dial);
    if (slide.shows === 'point') stage.point = slide.point;
    if (slide.shows === 'takeaway') stage.point = Math.max(0, points - 1);
    const starts = slide.shows === 'run' && !this.waits && this.longRun.state === 'idle';
    if (longRun && starts) this.startLongRun(lesson, longRun);
  }
}
