import { normalSeed, randomSeed } from '../rules/seed.ts';
import { countSetting } from '../settings/kinds.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';

export const MAX_SEATS = 500;
export const FIRST_LEARNER = 1_000_000;
export const MAX_SEAT_COUPS = 1e6;
const LONGEST_CODE = 40;
/** Short enough to copy from a whiteboard. Two classes with one code only get the same cards. */
const SUGGESTED_CODE_LENGTH = 4;

/** A place in a class. Seats are numbered from 1, and a course page's students from `FIRST_LEARNER`. */
export interface Seat {
  code: string;
  number: number;
}

/** All that a student's machine and the teacher's need to share, to deal the same cards. */
export function seedOf({ code, number }: Seat): string {
  return `${code}/${number}`;
}

/** From seat 1. */
export function seedsOf(code: string, seats: number): string[] {
  return Array.from({ length: seats }, (_, index) => seedOf({ code, number: index + 1 }));
}

export const codeSetting: Setting<string> = {
  name: 'code',
  label: i18n._('Class code'),
  help: i18n._('Any short text. Capitals do not matter.'),
  accepts: i18n._('some text of at most {n} characters', { n: LONGEST_CODE }),
  placeholder: 'TEXT',
  initial: () => randomSeed().slice(0, SUGGESTED_CODE_LENGTH),
  parse: (text) => {
    // On a whiteboard, two spaces look like one.
    const code = normalSeed(text).replace(/\s+/g, ' ');
    return code && Array.from(code).length <= LONGEST_CODE ? code : new Refusal();
  },
  format: String,
};

export const seatsSetting: Setting<number> = countSetting({
  name: 'seats',
  label: i18n._('Seats'),
  help: i18n._('How many students there are.'),
  min: 1,
  max: MAX_SEATS,
  initial: 30,
});

export function seatAmong(seats: number): Setting<number> {
  return countSetting({
    name: 'seat',
    label: i18n._('Seat number'),
    help: i18n._('The number that your teacher gave you.'),
    min: 1,
    max: seats,
    initial: 1,
  });
}
