// What a course page's package says of its class, and who a student is there.

import { keyOf } from '../../reference/random.ts';
import { readSettings, writeSettings } from '../../settings/schema.ts';
import { classSchema, type ClassValues } from '../class.ts';
import { unpacked } from '../packed-work.ts';
import { pack, unpack } from '../packed.ts';
import { FIRST_LEARNER, type Seat } from '../seat.ts';

/** The id of the block of data that makes the single file a package. */
export const COURSE_BLOCK = 'course';
/** Above the longest questions and note. */
const MOST_BYTES = 200_000;

/** It has the teacher's right answers, for the score. Packing keeps them from a glance, and no more. */
export function writeCourse(values: ClassValues): string {
  return pack(JSON.stringify(writeSettings(classSchema, { ...values, form: '' })));
}

export function readCourse(text: string): ClassValues {
  const texts = JSON.parse(unpack(text, MOST_BYTES) ?? '{}') as Record<string, string>;
  return unpacked(readSettings(classSchema, texts).values);
}

/** With 49 bits, two of 10,000 students share a number in fewer than one school in ten million. */
const HIGH_BITS = 17;

/** The id gives a seat beyond any class's, and so a seed. It is released, and fixed for good. */
export function seatOfLearner(code: string, id: string): Seat {
  // A seed ignores capitals and accents, and an id does not.
  const [low, high] = keyOf(Array.from(id, (each) => each.codePointAt(0)).join());
  return { code, number: FIRST_LEARNER + (high >>> (32 - HIGH_BITS)) * 2 ** 32 + (low >>> 0) };
}
