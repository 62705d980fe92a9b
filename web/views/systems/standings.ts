import type { Outcome } from '../../../src/rules/coup.ts';
import { plansOf } from '../../../src/systems/contest.ts';
import type { Crowd } from '../../../src/systems/crowd.ts';
import type { Fan } from '../../../src/systems/fan.ts';
import { type Plan, type System, systemName } from '../../../src/systems/plan.ts';
import {
  type ContestReport,
  contestReport,
  type SystemReport,
} from '../../../src/systems/reports.ts';
import type { SystemTheory } from '../../../src/systems/theory.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import type { Comparison } from './comparison.ts';

/** All that the page knows of one system. */
export interface Standing {
  name: string;
  colour: SeriesColour;
  plan: Plan;
  crowd: Crowd;
  fan: Fan;
  /** Missing until it is worked out, and while a teacher hides exact values. */
  theory?: SystemTheory;
  /** Once a bettor has finished. */
  report?: SystemReport;
}

export interface Standings {
  each: Standing[];
  report?: ContestReport;
}

/** A plain bet keeps its hand's colour. Other systems take the spare colours while they last. */
export function coloursOf(systems: readonly System[]): SeriesColour[] {
  const spare: SeriesColour[] = ['other', 'amber', 'slate'];
  return systems.map(({ side, staking }) => {
    const own = (['banker', 'player', 'tie'] as Outcome[]).find((id) => id === side);
    return staking === 'flat' && own === side ? own : (spare.shift() ?? own ?? 'banker');
  });
}

export function standingsOf({ contest, run, values, theory, session }: Comparison): Standings {
  const known = theory.current;
  const report = known && run.bettors > 0 ? contestReport(values, known, run.crowds) : undefined;
  const colours = coloursOf(contest.systems);
  const each = plansOf(contest).map((plan, index) => ({
    name: systemName(contest.systems[index]),
    colour: colours[index],
    plan,
    crowd: run.crowds[index],
    fan: run.fans[index],
    theory: session.exactHidden ? undefined : known?.systems[index],
    report: report?.systems[index],
  }));
  return { each, report };
}
