// What a lesson is made of. In its text, *a word between stars* is a term being defined.

import type { TemplateResult } from 'lit';
import type { ExperimentJobs } from '../../../src/experiments/jobs.ts';
import type { Lab } from '../../../src/experiments/lab.ts';
import type { Answers, Choice, Question } from '../../../src/experiments/questions.ts';
import type { Outcome } from '../../../src/rules/coup.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Workers } from '../../shared/workers.ts';

/** One student's experiment, and the answers that they have locked. */
export interface Seen<R> {
  result: R;
  answers: Answers;
  seed: string;
  /** Whether the teacher is hiding exact values. Explanations and keys are then not asked for. */
  hidden: boolean;
}

/** The dot of a chart that is open, counted from 0, and the way to open another. */
export interface Picker {
  picked?: number;
  pick: (index: number) => void;
}

export interface Dots<R> {
  /** What one dot stands for: "sample". */
  noun: string;
  count: number;
  open(seen: Seen<R>, index: number): { text: string; results?: readonly Outcome[] };
}

/** One screen of the experiment. */
export interface Scene<R> {
  id: string;
  heading: string;
  text: readonly string[];
  chart?(seen: Seen<R>, picker: Picker): Omit<ChartSpec, 'source'>;
  /** In place of a chart. */
  figure?(seen: Seen<R>): TemplateResult;
  /** Above the chart, for work that the student starts and stops. It notes its result as an answer. */
  controls?(
    seen: Seen<R>,
    workers: Workers<ExperimentJobs>,
    note: (answers: Answers) => void,
  ): TemplateResult;
  dots?: Dots<R>;
  /** What happened here, where no prediction's result says it. */
  says?(seen: Seen<R>): string;
  /** Must be answered, and is then locked, before the lesson goes on. */
  question?: Question;
}

export type Prediction<R> = Question & {
  /** The scene that tests it. */
  scene: string;
  /** What happened, in a sentence with no exact value in it. */
  happened(seen: Seen<R>): string;
};

/** A question to answer in writing, and what a good answer says. */
type Written = Question & { kind: 'text'; model: string };

/** One screen of the explanation. */
export interface Explanation<R> {
  heading: string;
  text(seen: Seen<R>): string[];
  /** A sentence and its formula, for each step. */
  formulas(): [string, string][];
}

/** The same idea away from cards. Every option has its own reply. */
interface Transfer {
  heading: string;
  story: string;
  question: Choice;
  right: string;
  replies: Readonly<Record<string, string>>;
}

interface TeacherNotes<R> {
  aims: readonly string[];
  /** For the prediction, the experiment, the discussion and the transfer question. */
  minutes: readonly [number, number, number, number];
  standards: readonly string[];
  misconception: string;
  /** What to do with the whole class, and what to watch for. */
  tips: readonly string[];
  /** Names and values that hold for every seed. */
  exact(): [string, string][];
  /** Names and values for one seed. */
  key(result: R, seed: string): [string, string][];
}

export interface Lesson<R = unknown> {
  /** In links and in stored answers. */
  id: string;
  title: string;
  /** The name that a syllabus gives it. */
  topic: string;
  /** Whether it charts exact values or distances from them, and so waits while they are hidden. */
  needsExact?: boolean;
  opening: readonly string[];
  predictions: readonly Prediction<R>[];
  /** The words on the button that starts the experiment. */
  action: string;
  /** About how many coups `run` deals. */
  coups: number;
  run(lab: Lab): Promise<R>;
  scenes: readonly Scene<R>[];
  observations: readonly Written[];
  explanations: readonly Explanation<R>[];
  /** The one sentence to remember. */
  takeaway: string;
  transfer: Transfer;
  teacher: TeacherNotes<R>;
}
