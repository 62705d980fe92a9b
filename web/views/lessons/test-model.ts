import type { Work } from '../../../src/lessons/sheets.ts';
import type { Problem } from '../../../src/practice/problem.ts';
import { FINISHED, testId, typedId } from '../../../src/practice/stored.ts';
import { planOfTest, testFor, type TestPlace } from '../../../src/practice/test.ts';
import { isRight, readAnswer, storedAnswer } from '../../../src/questions/kinds.ts';
import { BETWEEN_BLANKS } from '../../../src/questions/kinds/blanks.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import type { Desk } from './practice-model.ts';

/** The unit test while it is on show. It says nothing of right and wrong until it is handed in. */
export class TestModel {
  readonly plan: readonly TestPlace[];
  readonly problems: readonly Problem[];
  /** Whether the student has asked to finish, and is being told what is missing. */
  confirming = false;
  private readonly paper: { id: string };

  constructor(
    private readonly desk: Desk,
    lessons: readonly string[],
  ) {
    this.paper = { id: testId(lessons) };
    this.plan = planOfTest(lessons);
    this.problems = testFor(this.plan, this.work.seed);
  }

  get work(): Work {
    return this.desk.workOn(this.paper);
  }

  get finished(): boolean {
    return this.work.answers[FINISHED] !== undefined;
  }

  get marked(): boolean {
    return this.finished && this.desk.isHandedIn(this.paper);
  }

  answerTo(problem: Problem): string | undefined {
    return storedAnswer(problem, this.work.answers[problem.id]);
  }

  typedIn(problem: Problem): string {
    return this.work.answers[typedId(problem.id)] ?? this.answerTo(problem) ?? '';
  }

  /** Why what stands in a field is no answer. An empty field needs no reason. */
  refusalOf(problem: Problem): string | undefined {
    const typed = this.typedIn(problem);
    if (typed.replaceAll(BETWEEN_BLANKS, '').trim() === '') return undefined;
    const answer = readAnswer(problem, typed);
    return answer instanceof Refusal ? answer.reason : undefined;
  }

  /** The numbers of the questions that have no answer which can be read. */
  get missing(): number[] {
    return this.problems.flatMap((problem, index) => (this.answerTo(problem) ? [] : index + 1));
  }

  /** Undefined until the test is handed in, and for writing, which the teacher marks. */
  isRight(problem: Problem): boolean | undefined {
    if (!this.marked || problem.kind === 'text') return undefined;
    const answer = this.answerTo(problem);
    return answer !== undefined && isRight(problem, answer, problem.key);
  }

  /** Of the questions that the machine marks. */
  get score(): { part: number; whole: number } {
    const marked = this.problems.filter(({ kind }) => kind !== 'text');
    return { part: marked.filter((problem) => this.isRight(problem)).length, whole: marked.length };
  }

  /** The tidy answer is kept beside the typing, so that an unfinished test can be handed in too. */
  write(problem: Problem, typed: string): void {
    if (this.finished) return;
    const answer = readAnswer(problem, typed);
    const answers = {
      ...this.work.answers,
      [typedId(problem.id)]: typed,
      [problem.id]: answer instanceof Refusal ? '' : answer,
    };
    this.desk.write(this.paper, { answers, dealt: true });
  }

  askToFinish(confirming = true): void {
    this.confirming = confirming;
    this.desk.redraw();
  }

  /** Locked answers are safe from another tab that still shows the questions. */
  finish(): void {
    const answers = { ...this.work.answers, [FINISHED]: '1' };
    const locked = this.problems.map(({ id }) => id);
    this.confirming = false;
    this.desk.write(this.paper, { answers, locked, dealt: true });
  }
}
