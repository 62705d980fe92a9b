// The last form of a lesson, until each is converted. Nothing new may import this.
// In its text, <dfn>a word in these tags</dfn> is being defined.

import type { Lab } from '../experiments/lab.ts';
import type { Outcome } from '../rules/coup.ts';
import type { Chances } from '../systems/chances.ts';
import type { Cell } from '../text/csv.ts';
import type { Answers, Question as Plain } from '../questions/question.ts';
import type * as now from './lesson.ts';

type Keyed = { truth?(): string | number; ownTruth?(lab: Lab): Promise<string | number> | string };
export type Question = Plain & Keyed;
export type Choice = Plain<'choice'> & Keyed;
export type Amount = Plain<'number'> & Keyed;
export type { Answers };
/* eslint-disable */
export type Figure = any;
export type Table = any;

/** One student's experiment, and their answers so far. */
export interface Seen<R> {
  result: R;
  answers: Answers;
  seed: string;
  /** The exact chances of the fair game. Absent while the teacher hides exact values. */
  theory?: Chances;
}

/** The few numbers that say how the predictions came out. They are stored, and worded when shown. */
export type Finding = Readonly<Record<string, number>>;

/** The things in a figure that can be opened, one at a time. */
export interface Items<R> {
  /** What one is: "Sample". */
  name: string;
  count: number;
  /** The number of the first, if it is not 1. */
  first?: number;
  open(seen: Seen<R>, index: number): { text: string; results?: readonly Outcome[] };
}

/** A run too long to deal again after a reload, so that its figures are kept with the answers. */
export interface LongRun {
  coups: number;
  dealtIn(answers: Answers): number;
  /** Returns the way to go on from wherever it was stopped. */
  begin(
    lab: Pick<Lab, 'pool' | 'seed'>,
  ): (signal: AbortSignal, note: (answers: Answers) => void) => Promise<void>;
}

/** One screen of the experiment. */
export interface Scene<R> {
  id: string;
  heading: string;
  text: readonly string[];
  /** Whether its figure would give an exact value away, and so waits while they are hidden. */
  needsExact?: boolean;
  figure(seen: Seen<R>): Figure;
  items?: Items<R>;
  /** A choice that changes the figure, and is never locked. It starts at its first option. */
  dial?: Choice;
  longRun?: LongRun;
  /** What happened here, where no prediction's result says it. */
  says?(seen: Seen<R>): string;
  /** Must be answered, and is then locked, before the lesson goes on. */
  question?: Question;
}

export type Prediction<F extends Finding = Finding> = Question & {
  /** The scene that tests it. */
  scene: string;
  /** Whether its result would give an exact value away. */
  needsExact?: boolean;
  happened(found: F, answers: Answers): string;
};

/** A question to answer in writing, and what a good answer says. */
export type Written = Question & { kind: 'text'; model: string };

/** A sentence, and its formula in the notation of formula.ts. */
export type Formula = [words: string, formula: string];

/** One screen of the explanation. It is never asked for while exact values are hidden. */
export interface Explanation<R> {
  heading: string;
  text(seen: Seen<R>): string[];
  formulas(): Formula[];
}

/** The same idea away from cards. Every option has its own reply. */
export type Transfer = Choice & {
  heading: string;
  story: string;
  truth(): string;
  replies: Readonly<Record<string, string>>;
};

/** One figure of one seed's key. */
export interface KeyFigure {
  label: string;
  text: string;
  /** For the CSV, by English heading. The first of each figure's columns go before all the rest. */
  cells: Readonly<Record<string, Cell>>;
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
  key(result: R): KeyFigure[];
}

export interface Lesson<R = unknown, F extends Finding = Finding> {
  /** In links and in stored answers. Its file has the same name. */
  id: string;
  /** The school day of the unit's plan, from 1. */
  day: number;
  /** Among the lessons of that day. */
  order: number;
  title: string;
  /** The name that a syllabus gives it. */
  topic: string;
  /** Whether `without=bets` leaves it out. */
  aboutBets?: boolean;
  /** Whether all of it waits while exact values are hidden. */
  needsExact?: boolean;
  opening: readonly string[];
  predictions: readonly Prediction<F>[];
  /** The words on the button that starts the experiment. */
  action: string;
  /** How many coups `run` reports. */
  coups: number;
  run(lab: Lab): Promise<R>;
  find(seen: Seen<R>): F;
  scenes: readonly Scene<R>[];
  observations: readonly Written[];
  explanations: readonly Explanation<R>[];
  /** The one sentence to remember. */
  takeaway: string;
  transfer: Transfer;
  /** The settings that open its experiment in the workbench, by their names in a link. */
  workbench: Readonly<Record<string, string | number>>;
  /** Whether those are settings of the probability tree, which is a tab of Odds. */
  onTree?: boolean;
  teacher: TeacherNotes<R>;
}

/** The last question of a lesson. Each option is its words, and the reply to it. */
export function beyondCards<K extends string>(
  transfer: Record<'heading' | 'story' | 'ask', string> & {
    right: NoInfer<K>;
    options: Record<K, [words: string, reply: string]>;
  },
): Transfer {
  const { right, options, ...words } = transfer;
  const column = (index: number): Record<string, string> =>
    Object.fromEntries(Object.entries<string[]>(options).map(([key, pair]) => [key, pair[index]]));
  return {
    ...words,
    id: 'transfer',
    kind: 'choice',
    options: column(0),
    replies: column(1),
    truth: () => right,
  };
}

export function defineLesson<R, F extends Finding>(old: Lesson<R, F>): now.Lesson<R, F> {
  const nothingYet = (): Figure => ({
    kind: 'table',
    title: old.title,
    note: '',
    head: [],
    rows: [],
  });
  const drawn = (figure: Figure): Figure =>
    ['tree', 'two-way'].includes(figure.kind)
      ? nothingYet()
      : figure.kind === 'grid'
        ? { ...figure, kind: 'crowd' }
        : figure;
  const picture = nothingYet;
  const taskOf = (question: any): any => ({
    ...question,
    key: String(question.truth?.() ?? Object.keys(question.options ?? { 0: 0 })[0]),
    hint: old.takeaway,
    working: [{ says: old.takeaway }],
  });
  return {
    ...old,
    minutes: 25,
    further: { view: old.onTree ? 'odds' : 'samples', settings: old.workbench },
    paper: { deck: [], blanks: [] },
    steps: [
      { heading: old.title, text: old.opening, picture, predict: old.predictions },
      ...old.scenes.map((scene): now.Step<R, F> => ({
        heading: scene.heading,
        text: scene.text,
        needsExact: scene.needsExact,
        picture: (seen) => drawn(scene.figure(seen)),
        task: scene.question && (() => taskOf(scene.question)),
        compare: old.predictions.filter((each) => each.scene === scene.id),
      })),
      ...old.observations.map((write) => ({ heading: old.title, text: [], picture, write })),
      ...old.explanations.map((part): now.Step<R, F> => ({
        heading: part.heading,
        text: [],
        explain: (seen) => part.text(seen).map((says) => ({ says, picture: picture() })),
      })),
      { heading: old.transfer.heading, text: [], picture, task: () => taskOf(old.transfer) },
    ],
  };
}
