// The sets of bets that a user keeps. The one in use is taken by every view that has `betSettings`
// in its schema and is opened from the menu; `LinkedSettings` sees to that.

import { betSettings, type BetValues, USUAL_BETS } from '../../src/settings/bets.ts';
import { entriesOf, readSettings, type Schema, writeSettings } from '../../src/settings/schema.ts';
import { i18n } from '../../src/text/i18n.ts';
import { stored, type StoredFormat } from './storage.ts';

export interface BetSets {
  sets: readonly BetValues[];
  /** The name of the set in use. */
  inUse: string | null;
}

const schema = { settings: betSettings };

/** A set is stored as a link spells it, and checked as a link is. */
export function setTexts(values: BetValues): Record<string, string> {
  return writeSettings(schema, values);
}

export const BET_SETS: StoredFormat<BetSets> = {
  name: 'bets',
  label: i18n._('your sets of bets'),
  version: 1,
  perSeat: true,
  read(data) {
    const { sets, inUse } = data as { sets: Record<string, string>[]; inUse: string | null };
    const read = sets.map((texts) => readSettings(schema, texts));
    if (read.some(({ values, problems }) => problems.length > 0 || !values.setName)) return;
    return { sets: read.map(({ values }) => values), inUse };
  },
  write: ({ sets, inUse }) => ({ sets: sets.map(setTexts), inUse }),
  merge: (kept, later) => ({ sets: withSets(kept.sets, later.sets), inUse: later.inUse }),
};

/** Each added set takes the place of any with its name. */
export function withSets(sets: readonly BetValues[], added: readonly BetValues[]): BetValues[] {
  const names = added.map(({ setName }) => setName);
  return [...sets.filter(({ setName }) => !names.includes(setName)), ...added];
}

/** Every bet setting of the set in use, or of the usual bets, as text. Nothing if none apply. */
export function setInUse<V>({ settings }: Schema<V>): Record<string, string> {
  if (!('setName' in settings)) return {};
  const { sets, inUse } = stored(BET_SETS).value ?? {};
  const values = sets?.find(({ setName }) => setName === inUse) ?? USUAL_BETS;
  return Object.fromEntries(
    entriesOf(schema).map(([key, setting]) => [setting.name, setting.format(values[key])]),
  );
}
