// What a lesson is made of. In its text, <dfn>a word in these tags</dfn> is being defined, and
// <dfn-coup>one in these</dfn-coup> is a term of the glossary, which can be tapped.

import type { Lab } from '../experiments/lab.ts';
import type { Diagram } from '../questions/diagram.ts';
import type { Answers, Question } from '../questions/question.ts';
import type { Line, Task, Written } from '../questions/task.ts';
import type { Coup, Outcome } from '../rules/coup.ts';
import type { Chances } from '../systems/chances.ts';
import type { Cell } from '../text/csv.ts';
import type { Figure } from './figures.ts';

/** All that a task may depend on. The teacher's machine has both, and so can make the key again. */
export interface Given {
  seed: string;
  /** Only the locked predictions. Any of them may be absent. */
  answers: Answers;
}

/** One student's experiment, as far as they have got with it. */
export interface Seen<R> {
  /** The whole experiment. A picture shows only as much of it as `dealt` says. */
  result: R;
  /** Locked predictions are tidy. Anything else may be half typed. */
  answers: Answers;
  seed: string;
  /** The exact chances of the fair game. Absent while the teacher hides exact values. */
  theory?: Chances;
  /** How many items of this step's deal the student has dealt. */
  dealt: number;
  /** The item that is open, from 0: the last one dealt, unless another was chosen. */
  picked?: number;
  /** Where this step's dial stands. */
  dial: number;
  /** Whether this step's task is over, so that the picture may show its answer. */
  solved: boolean;
}

/** One item of an experiment, looked at closely. */
export interface Opened {
  text: string;
  cards?: Partial<Coup>;
  results?: readonly Outcome[];
  /** The places among its results that the text speaks of. */
  lit?: readonly number[];
}

/** Items that the student deals: one, then ten, then a hundred, and only then many. */
export interface Deal<R> {
  /** Steps that share a deal carry on from each other. */
  id: string;
  /** The words on the first button: "Deal one hand". */
  first: string;
  /** Rising, from 1. Up to the second, items can also be dealt one by one. */
  stops: readonly number[];
  /** "100 hands". */
  counted(items: number): string;
  /** Only so many of the first items can be opened. All can, unless this is given. */
  mostOpened?: number;
  open(seen: Seen<R>, index: number): Opened;
}

/** Something to move that changes the picture. It is never locked or handed in. */
export interface Dial {
  id: string;
  label: string;
  values: readonly number[];
  initial: number;
  inWords(value: number): string;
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

/** The few numbers that say how the predictions came out. They are stored, and worded when shown. */
export type Finding = Readonly<Record<string, number>>;

/** A guess, locked before the experiment. It is set beside what happened, and never scored. */
export type Prediction<F extends Finding = Finding> = Question & {
  /** Whether its result would give an exact value away. */
  needsExact?: boolean;
  /** What holds in the long run, for the class's chart: a choice's key, or a number. */
  truth?(): string | number;
  happened(found: F, answers: Answers): string;
};

/** One paragraph of an explanation, and the picture with the part that it speaks of lit. */
export interface Point extends Line {
  picture: Figure;
}

/** One screen. It has one idea, and asks for one thing. */
export interface Step<R = unknown, F extends Finding = Finding> {
  /** Neutral, until the student has written. */
  heading: string;
  text: readonly string[];
  /** Whether it would give an exact value away, and so waits while they are hidden. */
  needsExact?: boolean;
  /** Only an explanation, or a task with a diagram to fill in or mark, goes without. */
  picture?(seen: Seen<R>): Figure;
  predict?: readonly Prediction<F>[];
  /** The student works it out before the page shows it. Any deal waits until it is over. */
  task?(this: void, given: Given): Task;
  deal?: Deal<R>;
  /** The stop at which this step's dealing ends. The last, unless given. */
  until?: number;
  /** It appears once the step's task and deal are done, as do `says` and `compare`. */
  dial?: Dial;
  longRun?: LongRun;
  /** What happened here, in words that are true of any seed's result. */
  says?(seen: Seen<R>): string;
  compare?: readonly Prediction<F>[];
  write?: Written;
  /** It is never asked for while exact values are hidden. The topic is named from here on. */
  explain?(this: void, seen: Seen<R>): Point[];
}

/** Empty axes, to plot on by hand. */
export interface Axes {
  kind: 'axes';
  x: { title: string; ticks: readonly string[] };
  y: { title: string; ticks: readonly string[] };
}

/** The lesson's experiment with no screen. */
export interface Paper {
  /** How to get data from one real deck, step by step. */
  deck: readonly string[];
  /** Where to write or draw it. Leave a diagram's slots as empty text. */
  blanks: readonly { caption: string; blank: Diagram | Axes }[];
}

/** One figure of one seed's key. */
export interface KeyFigure {
  label: string;
  text: string;
  /** For the CSV, by English heading. The first of each figure's columns go before all the rest. */
  cells: Readonly<Record<string, Cell>>;
}

interface TeacherNotes<R> {
  aims: readonly string[];
  /** Only what the lesson has students do. */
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
  /** A question that does not hint at its answer. */
  title: string;
  /** The name that a syllabus gives it. A student sees it only from the explanation on. */
  topic: string;
  /** Without its practice. */
  minutes: number;
  /** Whether `without=bets` leaves it out. */
  aboutBets?: boolean;
  /** Whether all of it waits while exact values are hidden. */
  needsExact?: boolean;
  /** How many coups `run` reports. */
  coups: number;
  /** The whole experiment, which is dealt unseen as the lesson opens. */
  run(lab: Lab): Promise<R>;
  /** Its names are stored, so one that was released keeps its meaning. */
  find(seen: Pick<Seen<R>, 'result' | 'answers' | 'seed'>): F;
  steps: readonly Step<R, F>[];
  /** Released questions that are no longer asked. Their answers are still read and shown. */
  retired?: readonly (Question | Prediction<F>)[];
  /** The one sentence to remember. */
  takeaway: string;
  /** Where its experiment can be changed: a view, and settings by their names in a link. */
  further: {
    view: 'samples' | 'odds' | 'systems' | 'simulate';
    settings: Readonly<Record<string, string | number>>;
  };
  paper: Paper;
  teacher: TeacherNotes<R>;
}

/** Infers the types of a lesson's result and finding from `run` and `find`. */
export function defineLesson<R, F extends Finding>(lesson: Lesson<R, F>): Lesson<R, F> {
  return lesson;
}
