// What the `chemin` command and the library's function share.

import type { Tally } from '../rules/tally.ts';
import { coupsSetting } from '../settings/run.ts';
import { type Naming, schemaOf } from '../settings/schema.ts';
import { optional } from '../settings/setting.ts';
import { Run, type RunPool } from '../simulation/run.ts';
import type { Matchup } from './matchup.ts';
import { matchSettings, type MatchValues, mixes, shoeGame } from './settings.ts';
import type { CheminGame } from './shoe-loop.ts';

export const cheminSchema = schemaOf({
  ...matchSettings,
  coups: optional({ ...coupsSetting, help: 'Also simulate so many coups, such as 1e6.' }, 'none'),
});

/** The names of the settings that the user gave. */
type Given = ReadonlySet<string>;

/** With no strategy and no coups asked for, the game is solved. */
export function wantsSolution({ coups }: { coups: number | null }, given: Given): boolean {
  return coups === null && !given.has('player') && !given.has('banker');
}

/** What is wrong, if a chance was given to a side that does not mix. */
export function idleMix(values: MatchValues, given: Given, nameOf: Naming): string | undefined {
  const side = (['player', 'banker'] as const).find(
    (each) => given.has(`${each}-mix`) && !mixes(values[each]),
  );
  if (!side) return undefined;
  const mix = matchSettings[`${side}Mix`];
  const plan = matchSettings[side];
  return `${nameOf(mix)} needs ${nameOf(plan)} mix, not "${values[side]}".`;
}

export async function playMatch(
  pool: RunPool,
  values: MatchValues & { coups: number },
  { strategies }: Matchup,
  signal: AbortSignal,
  onProgress?: (coups: number) => void,
): Promise<Tally> {
  const game: CheminGame = { ...shoeGame(values), strategies };
  const run: Run = new Run(pool, {
    game,
    seed: values.seed,
    onProgress: () => onProgress?.(run.tally.coups),
  });
  await run.advanceTo(values.coups, signal);
  return run.tally;
}
