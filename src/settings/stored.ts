// The parts that stored games share.

import * as v from 'valibot';
import { DECK } from '../rules/cards.ts';
import { readSettings, type Schema } from './schema.ts';

export const whole = v.pipe(v.number(), v.safeInteger());
export const natural = v.pipe(whole, v.minValue(0));
export const storedHand = v.pipe(v.array(v.picklist(DECK)), v.minLength(1), v.maxLength(3));
export const storedCoup = v.object({ player: storedHand, banker: storedHand });

/** A sentence that version 1 stored, where later versions store events. It is shown as it is. */
export const sentenceEvent = v.object({ kind: v.literal('sentence'), text: v.string() });
export const storedSentences = v.array(
  v.pipe(
    v.string(),
    v.transform((text) => ({ kind: 'sentence' as const, text })),
  ),
);

/** Settings spelled as in a link. They must all be good, and name the seed that gives the cards. */
export function storedSettings<V>(schema: Schema<V>): v.GenericSchema<unknown, V> {
  return v.pipe(
    v.objectWithRest({ seed: v.string() }, v.string()),
    v.transform((texts) => readSettings(schema, texts)),
    v.check(({ problems }) => problems.length === 0),
    v.transform(({ values }) => values),
  );
}

/** One thing kept in the browser, as `{ version, data }`. */
export interface StoredFormat<T> {
  name: string;
  /** What it is, for messages: "the saved table". */
  label: string;
  version: number;
  /** Checks and migrates data of this version or an earlier one. Undefined means damaged. */
  read(data: unknown, version: number): T | undefined;
  /** Where the data differs from the value. */
  write?(value: T): unknown;
  /**
   * Joins what is kept with what a tab of an earlier release has stored since. Without it, the later
   * one replaces the other.
   */
  merge?(kept: T, later: T): T;
  /** Each seat has its own, which no other sees, and which "Finish on this machine" removes. */
  perSeat?: boolean;
  /** It is no loss if the browser forgets it. */
  preference?: boolean;
}

/** The format of each item of a list. Its data may be anything that IndexedDB holds. */
export interface ListFormat<T> extends Omit<StoredFormat<T>, 'merge'> {
  idOf(item: T): string;
}
