// Reports without their theory, for a class that is not to see it yet.

import type { ContestReport, StreaksReport, SystemReport } from './reports.ts';

type Optional<T, K extends keyof T> = Omit<T, K> & Partial<Pick<T, K>>;
type Theoretical =
  'exactEdge' | 'expectedLoss' | 'expectedLossPerCoup' | 'expectedLossPerHour' | 'exact';
type Martingale = Optional<
  NonNullable<SystemReport['martingale']>,
  'exactBeaten' | 'exactSeriesFailure'
>;

/** A report that may lack its theory. */
export type ShownSystem = Optional<Omit<SystemReport, 'martingale'>, Theoretical> & {
  martingale: Martingale | null;
};
export type ShownContest = ShownSystem &
  Pick<ContestReport, 'seed' | 'settings' | 'ceiling'> & { systems: ShownSystem[] };
export type ShownStreaks = Optional<StreaksReport, 'exactBankerShare'>;

function observedSystem(report: SystemReport): ShownSystem {
  const { martingale } = report;
  const theory: Record<Theoretical, undefined> = {
    exactEdge: undefined,
    expectedLoss: undefined,
    expectedLossPerCoup: undefined,
    expectedLossPerHour: undefined,
    exact: undefined,
  };
  const met = martingale && { breakingRun: martingale.breakingRun, beaten: martingale.beaten };
  return { ...report, ...theory, martingale: met };
}

export function observedContest({ seed, settings, ceiling, systems }: ContestReport): ShownContest {
  const observed = systems.map(observedSystem);
  return { seed, ...observed[0], settings, ceiling, systems: observed };
}

export function observedStreaks({ seed, shoes, streaks }: StreaksReport): ShownStreaks {
  return { seed, shoes, streaks };
}
