// The command's JSON and the page's downloads. Other people's scripts read these fields: add to
// them freely, and never rename or drop one.

import { type DerivedRoad, derivedRoads } from '../roads/derived.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';
import type { System } from '../systems/plan.ts';
import type { Cell } from '../text/csv.ts';
import { inEnglish } from '../text/i18n.ts';
import { ALL_SYSTEMS, type Analysis, type Observed } from './analysis.ts';
import { type CheckId, CHECKS } from './measures.ts';
import type { Played } from './play.ts';
import { problemText } from './fault-words.ts';
import { understood } from './reading-words.ts';
import {
  kindsOf,
  type Named,
  outcomesOf,
  type Problem,
  type ProblemCounts,
  type ProblemKind,
  type Recording,
} from './recording.ts';
import type { AnalysisValues } from './settings.ts';
import type { Detectable, Standing } from './standing.ts';

export interface ProblemReport {
  row: number;
  message: string;
  /** The first of `kinds`. */
  kind: ProblemKind;
  counted: boolean;
  kinds: ProblemKind[];
  source?: string;
}

/** What can be told without any exact value. */
export interface ReadingReport {
  coups: number;
  outcomes: Record<Outcome, number>;
  shoes: {
    label: string;
    results: string;
    roads: Record<DerivedRoad, string>;
    tieless?: boolean;
  }[];
  problems: ProblemReport[];
  checked: number;
  understood: string[];
  problemCounts: ProblemCounts;
}

type Brief = Omit<Standing, 'counts'>;

export interface RecordsReport extends ReadingReport {
  settings: AnalysisValues;
  shares: Record<
    Outcome,
    { share: number; interval: Interval; exactShare: number; detectable: Detectable }
  >;
  fairRecords: number;
  checks: Record<CheckId, Brief>;
  overall: number;
  system: System & Played & { amongFair: Brief; expectedLoss: number; shoes?: Played[] };
  systems: (System & Played)[];
}

function problemReport(problem: Problem): ProblemReport {
  const { row, counted, source } = problem;
  const kinds = kindsOf(problem.faults);
  const message = inEnglish(() => problemText(problem));
  return { row, message, kind: kinds[0], counted, kinds, ...(source && { source }) };
}

export function readingReport(recording: Recording, { coups, measures }: Observed): ReadingReport {
  const { banker, player, tie } = measures;
  return {
    coups,
    outcomes: { banker, player, tie },
    shoes: recording.shoes.map(({ label, results, tieless }) => ({
      label,
      results,
      roads: derivedRoads(outcomesOf(results)),
      ...(tieless && { tieless }),
    })),
    problems: recording.problems.map(problemReport),
    checked: recording.checked,
    understood: inEnglish(() => understood(recording.notes)),
    problemCounts: recording.problemCounts,
  };
}

function brief({ observed, usual, asLow, asHigh, p }: Standing): Brief {
  return { observed, usual, asLow, asHigh, p };
}

export function recordsReport(recording: Recording, { observed, theory }: Analysis): RecordsReport {
  const { values, coups, measures, played, shoes, others } = observed;
  const shares = OUTCOMES.map((id) => {
    const { exact, detectable } = theory.shares[id];
    return [
      id,
      {
        share: measures[id] / coups,
        interval: wilson(measures[id], coups),
        exactShare: exact.mean,
        detectable,
      },
    ];
  });
  const checks = CHECKS.map((id) => [id, brief(theory.checks[id])]);
  const { side, staking } = values;
  return {
    ...readingReport(recording, observed),
    settings: values,
    shares: Object.fromEntries(shares) as RecordsReport['shares'],
    fairRecords: theory.fairRecords,
    checks: Object.fromEntries(checks) as RecordsReport['checks'],
    overall: theory.overall,
    system: {
      side,
      staking,
      ...played,
      amongFair: brief(theory.net),
      expectedLoss: theory.expectedLoss,
      ...(shoes && { shoes }),
    },
    systems: ALL_SYSTEMS.map((system, index) => ({ ...system, ...others[index] })),
  };
}

export function problemRows(records: readonly Named[]): Cell[][] {
  const rows = records.flatMap(({ name, recording }) =>
    recording.problems
      .map(problemReport)
      .map(({ row, kind, counted, message, source = '' }) => [
        name,
        row,
        kind,
        counted ? 'yes' : 'no',
        message,
        source,
      ]),
  );
  return [['source', 'row', 'kind', 'counted', 'message', 'sheet'], ...rows];
}
