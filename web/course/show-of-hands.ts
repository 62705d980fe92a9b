// What a class predicted, for the front of the room: as the teacher typed it, or as it was collected.

import * as v from 'valibot';
import { ALL, type Boxes, type Hands, readHands } from '../../src/classroom/hands.ts';
import type { Question } from '../../src/questions/question.ts';
import type { ClassSession } from '../kit/session.ts';

type Classes = typeof import('./saved-class.ts');

/** It is the tab's own: it lasts through a reload, and tomorrow's class starts afresh. */
const KEY = 'baccarat-lab:hands@1';

const polls = v.record(
  v.string(),
  v.object({ boxes: v.record(v.string(), v.string()), collected: v.boolean() }),
);
type Poll = { boxes: Boxes; collected: boolean };
const NO_POLL: Poll = { boxes: {}, collected: false };

function read(): Record<string, Poll | undefined> {
  try {
    return v.parse(polls, JSON.parse(sessionStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export class ShowOfHands {
  /** Whether the browser would not keep it. */
  refused = false;
  private polls = read();
  private classes?: Classes;
  private asked = false;

  constructor(
    private readonly session: ClassSession,
    private readonly changed: () => void,
  ) {}

  /** Collected work needs every problem, to mark it, so it is loaded only for a class's teacher. */
  watch(): void {
    if (this.asked || this.session.value.role !== 'teacher') return;
    this.asked = true;
    void import('./saved-class.ts').then((classes) => {
      this.classes = classes;
      classes.watchClasses(this.changed);
      this.changed();
    });
  }

  pollOn(lesson: string, question: Question): Poll {
    return this.polls[this.nameOf(lesson, question)] ?? NO_POLL;
  }

  collectedFor(lesson: string, { id }: Question): string[] {
    return this.classes?.taughtClass(this.session)?.answersTo(lesson, id) ?? [];
  }

  /** Whichever of the two the teacher chose. */
  handsFor(lesson: string, question: Question): Hands {
    const { boxes, collected } = this.pollOn(lesson, question);
    return collected
      ? { answers: this.collectedFor(lesson, question) }
      : readHands(question, boxes);
  }

  type(lesson: string, question: Question, text: string, box = ALL): void {
    const poll = this.pollOn(lesson, question);
    this.keep(lesson, question, { ...poll, boxes: { ...poll.boxes, [box]: text } });
  }

  useCollected(lesson: string, question: Question, collected: boolean): void {
    this.keep(lesson, question, { ...this.pollOn(lesson, question), collected });
  }

  private nameOf(lesson: string, { id }: Question): string {
    return `${lesson}/${id}/${this.session.code ?? ''}`;
  }

  private keep(lesson: string, question: Question, poll: Poll): void {
    this.polls = { ...this.polls, [this.nameOf(lesson, question)]: poll };
    try {
      sessionStorage.setItem(KEY, JSON.stringify(this.polls));
    } catch {
      this.refused = true;
    }
    this.changed();
  }
}
