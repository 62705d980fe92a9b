import { normalSeed, randomSeed } from '../rules/seed.ts';
import { countSetting } from '../settings/kinds.ts';
import { Refusal, type Setting } from '../settings/setting.ts';

export const MAX_SEATS = 500;
const LONGEST_CODE = 40;
/** Short enough to copy from a whiteboard. Two classes with one code only get the same cards. */
const SUGGESTED_CODE_LENGTH = 4;

/** A place in a class. Seats are numbered from 1. */
export interface Seat {
  code: string;
  number: number;
}

/** All that a student's machine and the teacher's need to share, to deal the same cards. */
export function seedOf({ code, number }: Seat): string {
  return `${code}/${number}`;
}

export const codeSetting: Setting<string> = {
  name: 'code',
  label: 'Class code',
  help: 'Any short text. Capitals do not matter.',
  accepts: `some text of at most ${LONGEST_CODE} characters`,
  placeholder: 'TEXT',
  initial: () => randomSeed().slice(0, SUGGESTED_CODE_LENGTH),
  parse: (text) => {
    // On a whiteboard, two spaces look like one.
    const code = normalSeed(text).replace(/\s+/g, ' ');
    return code && Array.from(code).length <= LONGEST_CODE ? code : new Refusal();
  },
  format: String,
};

export const seatSetting: Setting<number> = countSetting({
  name: 'seat',
  label: 'Seat number',
  help: 'The number that your teacher gave you.',
  min: 1,
  max: MAX_SEATS,
  initial: 1,
});
