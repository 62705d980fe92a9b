import type { Work } from '../../../src/lessons/sheets.ts';
import { kindsOf } from '../../../src/practice/bank.ts';
import type { Problem, ProblemKind } from '../../../src/practice/problem.ts';
import {
  currentRound,
  type Practising,
  problemIn,
  standingAt,
  standingsIn,
  withAnother,
} from '../../../src/practice/rounds.ts';
import { practiceId, typedId } from '../../../src/practice/stored.ts';
import { type Played, playTrial, STOPS } from '../../../src/practice/trial.ts';
import { readAnswer } from '../../../src/questions/kinds.ts';
import type { Answers } from '../../../src/questions/question.ts';
import { attemptAt, type Standing } from '../../../src/questions/task.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import { Remembered } from '../../kit/remembered.ts';

/** What practice and the test need of the view: somewhere to keep a paper's answers. */
export interface Desk {
  workOn(paper: { id: string }): Work;
  write(paper: { id: string }, changes: Partial<Work>): void;
  isHandedIn(paper: { id: string }): boolean;
  redraw(): void;
}

export function practisingAt(desk: Desk, lesson: string): Practising {
  const { seed, answers } = desk.workOn({ id: practiceId(lesson) });
  return { lesson, seed, answers };
}

/** One problem of a lesson's practice while it is on show. */
export class PracticeModel {
  readonly kinds: readonly ProblemKind[];
  readonly index: number;
  /** Why some writing could not be locked. */
  refusal?: string;
  /** How far Try it has gone, and with which round's problem. */
  private trying = { id: '', plays: 0 };
  private readonly made = new Remembered<Problem>();
  private readonly runs = new Remembered<Played[]>();

  constructor(
    private readonly desk: Desk,
    readonly lesson: string,
    number: number,
  ) {
    this.kinds = kindsOf(lesson);
    this.index = Math.min(number, this.kinds.length) - 1;
  }

  get kind(): ProblemKind {
    return this.kinds[this.index];
  }

  get work(): Practising {
    return practisingAt(this.desk, this.lesson);
  }

  get problem(): Problem {
    const { kind, work } = this;
    const round = currentRound(kind, work);
    return this.made.get([work.seed, round], () => problemIn(kind, work, round));
  }

  /** Of the round on show. */
  get standing(): Standing {
    return standingAt(this.problem, this.work.answers);
  }

  /** Of each kind, as it is handed in. */
  get standings(): Standing[] {
    return standingsIn(this.work);
  }

  /** The stored answers, with what stands in the field under the problem's own id. */
  get answers(): Answers {
    const { answers } = this.work;
    return { ...answers, [this.problem.id]: answers[typedId(this.problem.id)] };
  }

  /** The last answer that was checked. */
  get lastTry(): string | undefined {
    const { problem, work } = this;
    return problem.kind === 'text' ? undefined : attemptAt(problem, work.answers).tries.at(-1);
  }

  /** Playing it would show the answer, so the student gives one first. */
  get mayTry(): boolean {
    return this.standing !== 'open' || this.lastTry !== undefined;
  }

  get plays(): number {
    return this.trying.id === this.problem.id ? this.trying.plays : 0;
  }

  get nextStop(): number | undefined {
    return STOPS.find((stop) => stop > this.plays);
  }

  /** For each of the problem's trials. */
  get played(): Played[] {
    const { problem, plays, lesson } = this;
    const seed = `${this.work.seed} ${lesson} ${problem.id}`;
    return this.runs.get([seed, plays], () =>
      (problem.trials ?? []).map((trial, index) => playTrial(trial, `${seed} ${index}`, plays)),
    );
  }

  /** Takes changes to `answers`. */
  save(changes: Answers): void {
    const { id } = this.problem;
    const stored = Object.entries(changes).map(
      ([key, text]) => [key === id ? typedId(id) : key, text] as const,
    );
    this.refusal = undefined;
    this.store({ ...this.work.answers, ...Object.fromEntries(stored) });
  }

  lockWriting(): void {
    const { problem } = this;
    const answer = readAnswer(problem, this.answers[problem.id]);
    this.refusal = answer instanceof Refusal ? answer.reason : undefined;
    if (answer instanceof Refusal) this.desk.redraw();
    else this.store({ ...this.work.answers, [problem.id]: answer });
  }

  another(): void {
    if (this.standing !== 'open') this.store(withAnother(this.kind, this.work));
  }

  playUpTo(plays: number): void {
    if (!this.mayTry) return;
    this.trying = { id: this.problem.id, plays };
    this.desk.redraw();
  }

  /** The work keeps its seed from the first answer on. */
  private store(answers: Answers): void {
    this.desk.write({ id: practiceId(this.lesson) }, { answers, dealt: true });
  }
}
